export * from './Choice';
export * from './ConfirmDelete';
export * from './Dialog';
export * from './FileButton';
export * from './Link';
export * from './Message';
export * from './Page';
export * from './Select';
