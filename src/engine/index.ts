export * from './answers';
export * from './flow';
export * from './hooks';
export * from './json';
export * from './machine';
export type * from './prompt';
export * from './random';
export * from './session';
