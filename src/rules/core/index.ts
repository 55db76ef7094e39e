export * from './field-diagram';
export * from './grid-diagram';
export * from './moves';
export * from './play';
export * from './prompts';
export * from './report';
export * from './rulebook';
export * from './words';
