// Workers import these files one by one, since `store` brings React with it.
export * from './message-of';
export * from './queue';
export * from './sleep';
export * from './store';
