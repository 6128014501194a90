export * from './calculator';
export * from './formats';
export * from './game';
export * from './invariants';
export * from './reference';
export * from './scenario';
export * from './still';
export { type Looker, VIEW_PARTS, type ViewPart } from './view/view';
