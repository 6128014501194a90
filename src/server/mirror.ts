// Copies of changing JSON that are themselves never changed. Each shares all that it can with the one before, so keeping
// one costs only what is new, and comparing two skips the rest.
import { isLasting } from '../engine';

export type Fields = Record<string, unknown>;

const NO_ITEMS: readonly unknown[] = [];
const NO_FIELDS: Fields = Object.create(null) as Fields;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function mirrorItems(live: unknown[], earlier: unknown, fixed: unknown): unknown {
  if (isLasting(live)) return live;
  const old: readonly unknown[] = Array.isArray(earlier) ? earlier : NO_ITEMS;
  const shared: readonly unknown[] = Array.isArray(fixed) ? fixed : NO_ITEMS;
  let made = old === earlier && old.length === live.length ? null : Array<unknown>(live.length);
  for (let at = 0; at < live.length; at++) {
    const was = at < old.length ? old[at] : undefined;
    const item = mirror(live[at] ?? null, was, at < shared.length ? shared[at] : undefined);
    if (item !== was) made ??= [...old];
    if (made) made[at] = item;
  }
  return made ?? old;
}

function mirrorFields(live: Fields, earlier: unknown, fixed: unknown): unknown {
  const old = isFields(earlier) ? earlier : NO_FIELDS;
  const shared = isFields(fixed) ? fixed : undefined;
  let made: Fields | null = old === earlier ? null : {};
  let unmatched = 0;
  for (const key in live) {
    const value = live[key];
    if (value === undefined) continue;
    const was = old[key];
    const field = value === was ? was : mirror(value, was, shared?.[key]);
    if (field !== was) made ??= fieldsBefore(key, live, old);
    if (made) made[key] = field;
    unmatched++;
  }
  if (made) return made;
  for (const _key in old) unmatched--;
  return unmatched === 0 ? old : fieldsBefore(null, live, old);
}

/** What `old` has under the keys that come before `end` in `live`. */
function fieldsBefore(end: string | null, live: Fields, old: Fields): Fields {
  const made: Fields = {};
  for (const key in live) {
    if (key === end) break;
    if (live[key] !== undefined) made[key] = old[key];
  }
  return made;
}

/**
 * `live` as it would come back from JSON, made of parts of the `earlier` mirror wherever only the order of keys differs.
 * Parts that `live` has from the mirror `fixed`, in the same place, are not copied.
 */
export function mirror<T>(live: T, earlier?: unknown, fixed?: unknown): T {
  if (typeof live !== 'object' || live === null)
    return typeof live === 'number' && !Number.isFinite(live) ? (null as T) : live;
  if (live === earlier || live === fixed) return live;
  return (Array.isArray(live) ? mirrorItems(live, earlier, fixed) : mirrorFields(live as Fields, earlier, fixed)) as T;
}
