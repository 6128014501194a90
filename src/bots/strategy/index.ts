import { WEIGHTS, type Weights } from '../heuristics/weights';
import tuned from './weights.json';

/** `npm run tune` writes the numbers. */
export const TUNED_WEIGHTS: Weights = { ...WEIGHTS, ...tuned };
