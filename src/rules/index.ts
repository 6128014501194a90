export * from './calculator';
export * from './game';
export * from './invariants';
export * from './reference';
export * from './scenario';
export * from './still';
