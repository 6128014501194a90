import { gunzipSync, gzipSync } from 'node:zlib';
import type { GameEvent } from '../rules';
import type { Told } from './steps';

/** Enough to compress well. */
const MOST_LOOSE = 40;

/** About one game's worth. More would outlast the young generation, and opening rooms would fill the old one. */
const PARTS_KEPT_READ = 8;

/** Gzipped JSON. */
type Packed = Uint8Array;

/** The parts that were read last, of whichever rooms, since one snapshot tends to follow another. */
const recent: { part: Packed; told: Told[] }[] = [];

function keep(part: Packed, told: Told[]): Told[] {
  if (recent.push({ part, told }) > PARTS_KEPT_READ) recent.shift();
  return told;
}

function unpacked(part: Packed): Told[] {
  return (
    recent.find((each) => each.part === part)?.told ?? keep(part, JSON.parse(gunzipSync(part).toString()) as Told[])
  );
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
      this.packed.push(new Uint8Array(gzipSync(JSON.stringify(this.loose), { level: 1 })));
      this.loose = [];
    }
    if (bytes) {
      this.packed.push(bytes);
      keep(bytes, told);
    } else this.loose = this.loose.concat(told);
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
