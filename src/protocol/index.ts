// All that crosses the wire. docs/api.md describes the routes.
export * from './admin';
export * from './basics';
export * from './commands';
export * from './feed';
export * from './learn';
export * from './lists';
export * from './replay';
export * from './room';
