// Which places in a game's state were read, or have changed, as one bit each. A piece of work need not be done again
// until the two sets meet.
import { type Fields, isFields } from '../engine';
import type { State } from './steps';

export type Places = bigint;

/** How many levels inside a field are told apart. These change at most moves, and most readers want little of them. */
const DEPTHS: Partial<Record<PropertyKey, number>> = {
  factions: 2,
  auction: 2,
  shipping: 2,
  battle: 2,
  nexus: 1,
  memory: 1,
  answered: 1,
} satisfies Partial<Record<keyof State, number>>;

/** Stands for all of an object, when its keys are listed or tried. */
const WHOLE = Symbol('whole');

let places = 0n;

/** The same for all games. Each is made at its first reading, so that a place which nobody reads has no bit. */
class Place {
  readonly bit = 1n << places++;
  readonly inner = new Map<PropertyKey, Place>();
  /** The last reading that noted it. */
  notedIn = 0;

  constructor(readonly depth: number) {}

  at(key: PropertyKey): Place {
    let place = this.inner.get(key);
    if (!place) this.inner.set(key, (place = new Place(this === ROOT ? (DEPTHS[key] ?? 0) : this.depth - 1)));
    return place;
  }
}

const ROOT: Place = new Place(Infinity);
let reading = 0;
let noted = 0n;

/** Stands in for an object of the state, and notes what is read of it. */
export class StandIn<T extends object> implements ProxyHandler<T> {
  readonly proxy: T;
  private inner?: Map<PropertyKey, StandIn<Fields>>;

  constructor(
    readonly target: T,
    private readonly place = ROOT,
  ) {
    this.proxy = new Proxy(target, this);
  }

  get(target: T, key: PropertyKey): unknown {
    const place = this.note(key);
    const value = target[key as keyof T];
    if (place.depth === 0 || !isFields(value)) return value;
    let inner = (this.inner ??= new Map<PropertyKey, StandIn<Fields>>()).get(key);
    if (inner?.target !== value) this.inner.set(key, (inner = new StandIn<Fields>(value, place)));
    return inner.proxy;
  }

  ownKeys(target: T): (string | symbol)[] {
    this.note(WHOLE);
    return Reflect.ownKeys(target);
  }

  has(target: T, key: PropertyKey): boolean {
    this.note(WHOLE);
    return key in target;
  }

  private note(key: PropertyKey): Place {
    const place = this.place.at(key);
    if (place.notedIn !== reading) noted |= place.bit;
    place.notedIn = reading;
    return place;
  }
}

/** What `read` reads through stand-ins. It must not itself call this. */
export function placesRead(read: () => void): Places {
  reading++;
  noted = 0n;
  read();
  return noted;
}

/** Between two different mirrors. A place that they do not share counts as changed. */
export function placesChanged(from: object, to: object, within = ROOT): Places {
  let changes = 0n;
  within.inner.forEach((place, key) => {
    const was: unknown = from[key as keyof object];
    const is: unknown = to[key as keyof object];
    if (was === is && key !== WHOLE) return;
    changes |= place.depth > 0 && isFields(was) && isFields(is) ? placesChanged(was, is, place) : place.bit;
  });
  return changes;
}
