export * from './demo';
export * from './ground';
export * from './odds';
export * from './squad';
