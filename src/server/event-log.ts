import { gunzipSync, gzipSync } from 'node:zlib';
import type { GameEvent } from '../rules';
import type { Told } from './steps';

/** Enough to compress well. */
const MOST_LOOSE = 40;

interface Packed {
  /** Gzipped JSON. */
  bytes: Uint8Array;
  /** For the next snapshot, unless the memory is wanted first. */
  read?: WeakRef<Told[]>;
}

function unpacked(part: Packed): Told[] {
  const told = part.read?.deref() ?? (JSON.parse(gunzipSync(part.bytes).toString()) as Told[]);
  part.read = new WeakRef(told);
  return told;
}

/**
 * A game's events, each with the step that caused it. Steps count others' private acts too, so no player may see one.
 * A move needs only the latest events, and the rest are kept compressed, or they would be most of a room's memory.
 */
export class EventLog {
  length = 0;
  private packed: Packed[] = [];
  private loose: Told[] = [];

  /** `bytes` is the same list as a chapter stores it. */
  add(told: Told[], bytes?: Uint8Array): void {
    if (this.loose.length > (bytes ? 0 : MOST_LOOSE)) {
      // Copied, because zlib's answer holds on to a buffer many times its size.
      this.packed.push({ bytes: new Uint8Array(gzipSync(JSON.stringify(this.loose), { level: 1 })) });
      this.loose = [];
    }
    if (bytes) this.packed.push({ bytes, read: new WeakRef(told) });
    else this.loose = this.loose.concat(told);
    this.length += told.length;
  }

  /** All but the first `skipped`. */
  told(skipped = 0): Told[] {
    let [told, at] = [this.loose, this.packed.length];
    for (let part; told.length < this.length - skipped && (part = this.packed[--at]);)
      told = unpacked(part).concat(told);
    return told.slice(told.length - (this.length - skipped));
  }

  events(skipped = 0): GameEvent[] {
    return this.told(skipped).map(([, event]) => event);
  }

  /** The events of this step and those after it. */
  eventsFrom(step: number): GameEvent[] {
    return this.told().flatMap(([origin, event]) => (origin >= step ? [event] : []));
  }

  copy(): EventLog {
    return Object.assign(new EventLog(), { length: this.length, packed: [...this.packed], loose: this.loose });
  }
}
