import { randomBytes } from 'node:crypto';
import type { Metrics } from './metrics';

export interface Time {
  now(): number;
  /** Gives a function that cancels the call. */
  after(ms: number, call: () => void): () => void;
}

export interface Log {
  warn(details: object, message: string): void;
  error(details: object, message: string): void;
}

/** What the rooms take from outside, so that a test can supply its own. */
export interface World {
  time: Time;
  log: Log;
  metrics: Metrics;
  seed(): string;
}

export const realTime: Time = {
  now: () => Date.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  },
};

export function randomSeed(): string {
  return randomBytes(32).toString('hex');
}
