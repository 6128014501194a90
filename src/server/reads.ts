// Which fields of a game's state were read, or have changed, as one bit each. A piece of work need not be done again
// until the two sets meet.
import type { State } from './steps';

/** Small integers have this many. Further fields share a bit, which costs time and nothing else. */
const BITS = 30;
export const EVERYTHING = 2 ** BITS - 1;

/** Given out at the first reading, so that a field which nobody reads has none. */
const bits = new Map<PropertyKey, number>();

function bitOf(field: PropertyKey): number {
  let bit = bits.get(field);
  if (bit === undefined) bits.set(field, (bit = 1 << (bits.size % BITS)));
  return bit;
}

/** A stand-in for a state, which notes what is read of it. */
export class Reads implements ProxyHandler<State> {
  readonly standIn: State;
  private noted = 0;

  constructor(state: State) {
    this.standIn = new Proxy(state, this);
  }

  /** What has been read since the last time. */
  take(): number {
    const { noted } = this;
    this.noted = 0;
    return noted;
  }

  get(state: State, field: PropertyKey): unknown {
    this.noted |= bitOf(field);
    return state[field as keyof State];
  }
}

/** Between two mirrors. A field that they do not share counts as changed. */
export function changesBetween(from: State, to: State): number {
  let changes = 0;
  for (const [field, bit] of bits) if (from[field as keyof State] !== to[field as keyof State]) changes |= bit;
  return changes;
}
