import { type Fields, isFields, isSame } from '../engine';
import type { Edit } from '../protocol';

/** What an edit takes as JSON, beside its path and value. */
const EDIT_BYTES = 10;
/** No larger part is sent whole in place of its changes, which bounds the time spent on weighing. */
const MOST_WHOLE_BYTES = 1000;

/** About the length of a value's JSON. The count stops once it is over `most`. */
function bytesOf(value: unknown, most: number): number {
  if (typeof value === 'string') return value.length + 2;
  if (typeof value !== 'object' || value === null) return typeof value === 'number' ? 2 : 4;
  let bytes = 1;
  if (Array.isArray(value))
    for (let at = 0; at < value.length && bytes <= most; at++) bytes += 1 + bytesOf(value[at], most - bytes);
  else
    for (const key in value) {
      if (bytes > most) break;
      bytes += key.length + 4 + bytesOf((value as Fields)[key], most - bytes);
    }
  return bytes;
}

function pathTo(path: string, key: string): string {
  return `${path}/${/[~/]/.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;
}

/** The edits that have been worked out, by the part that they lead to. Much of what one seat is sent, all are. */
export type Worked = Map<unknown, { from: unknown; path: string; edits: Edit[]; bytes: number }>;

class Patch {
  readonly edits: Edit[] = [];
  private bytes = 0;

  constructor(private readonly worked?: Worked) {}

  /** For two values that are not one and the same. Two objects may still turn out alike. */
  change(from: unknown, to: unknown, path: string): void {
    const { worked } = this;
    if (!worked || typeof to !== 'object') return this.workOut(from, to, path);
    const known = worked.get(to);
    if (known && known.from === from && known.path === path) {
      for (const edit of known.edits) this.edits.push(edit);
      this.bytes += known.bytes;
      return;
    }
    const count = this.edits.length;
    const before = this.bytes;
    this.workOut(from, to, path);
    worked.set(to, { from, path, edits: this.edits.slice(count), bytes: this.bytes - before });
  }

  private workOut(from: unknown, to: unknown, path: string): void {
    const count = this.edits.length;
    const before = this.bytes;
    if (Array.isArray(from) && Array.isArray(to)) this.changeItems(from, to, path);
    else if (isFields(from) && isFields(to)) this.changeFields(from, to, path);
    else return this.push(['=', path, to]);

    if (path === '' || this.edits.length < count + 2) return;
    const room = Math.min(this.bytes - before - EDIT_BYTES - path.length, MOST_WHOLE_BYTES);
    if (bytesOf(to, room) > room) return;
    this.edits.length = count;
    this.bytes = before;
    this.push(['=', path, to]);
  }

  private changeItems(from: unknown[], to: unknown[], path: string): void {
    let fromEnd = from.length;
    let toEnd = to.length;
    // Otherwise an item that comes or goes would change every one after it.
    while (fromEnd !== toEnd && fromEnd > 0 && toEnd > 0 && isSame(from[fromEnd - 1], to[toEnd - 1])) {
      fromEnd--;
      toEnd--;
    }
    const both = Math.min(fromEnd, toEnd);
    for (let at = 0; at < both; at++) if (from[at] !== to[at]) this.change(from[at], to[at], `${path}/${at}`);
    for (let at = fromEnd - 1; at >= both; at--) this.push(['-', `${path}/${at}`]);
    for (let at = both; at < toEnd; at++) this.push(['+', `${path}/${at}`, to[at]]);
  }

  private changeFields(from: Fields, to: Fields, path: string): void {
    let gone = 0;
    for (const key in from) if (from[key] !== undefined) gone++;
    for (const key in to) {
      const value = to[key];
      if (value === undefined) continue;
      const was = from[key];
      if (was === undefined) this.push(['+', pathTo(path, key), value]);
      else gone--;
      if (was !== undefined && was !== value) this.change(was, value, pathTo(path, key));
    }
    if (gone === 0) return;
    for (const key in from) if (from[key] !== undefined && to[key] === undefined) this.push(['-', pathTo(path, key)]);
  }

  private push(edit: Edit): void {
    this.bytes += EDIT_BYTES + edit[1].length + bytesOf(edit[2], MOST_WHOLE_BYTES);
    this.edits.push(edit);
  }
}

/** A short patch from one mirror to another. Its values are parts of `to`. */
export function patchBetween(from: object, to: object, worked?: Worked): Edit[] {
  const patch = new Patch(worked);
  patch.change(from, to, '');
  return patch.edits;
}
