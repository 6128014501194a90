// Copies of changing JSON that are themselves never changed. Each shares all that it can with the one before, so keeping
// one costs only what is new, and comparing two skips the rest.
import { isLasting } from './remember';

export type Fields = Record<string, unknown>;

const NO_ITEMS: readonly never[] = [];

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

/** It walks lists of keys and values, because looking keys up in objects of so many shapes is several times slower. */
function mirrorFields(live: Fields, earlier: unknown, fixed: unknown): unknown {
  const old = isFields(earlier) ? earlier : undefined;
  const shared = isFields(fixed) ? fixed : undefined;
  const keys = Object.keys(live);
  const values = Object.values(live);
  const oldKeys: readonly string[] = old ? Object.keys(old) : NO_ITEMS;
  const oldValues: readonly unknown[] = old ? Object.values(old) : NO_ITEMS;
  let isAlike = true;
  let count = 0;
  for (let at = 0; at < keys.length; at++) {
    const value = values[at];
    if (value === undefined) continue;
    const key = keys[at] as string;
    const isInPlace = count < oldKeys.length && oldKeys[count] === key;
    const was = isInPlace ? oldValues[count] : old?.[key];
    const field = value === was ? was : mirror(value, was, shared?.[key]);
    if (!isInPlace || field !== was) isAlike = false;
    values[at] = field;
    count++;
  }
  if (old && isAlike && count === oldKeys.length) return old;
  if (count < keys.length)
    return Object.fromEntries(keys.flatMap((key, at) => (values[at] === undefined ? [] : [[key, values[at]]])));
  const made = { ...live };
  for (let at = 0; at < count; at++) if (typeof values[at] === 'object') made[keys[at] as string] = values[at];
  return made;
}

/**
 * `live` as it would come back from JSON, made of parts of the `earlier` mirror wherever they are the same, to the order
 * of their keys. Parts that `live` has from the mirror `fixed`, in the same place, are not copied.
 */
export function mirror<T>(live: T, earlier?: unknown, fixed?: unknown): T {
  if (typeof live !== 'object' || live === null)
    return typeof live === 'number' && !Number.isFinite(live) ? (null as T) : live;
  if (live === earlier || live === fixed) return live;
  return (Array.isArray(live) ? mirrorItems(live, earlier, fixed) : mirrorFields(live as Fields, earlier, fixed)) as T;
}

/** A field whose JSON is longer is written part by part. */
const LONG_JSON = 3000;

/** Writes one mirror after another as JSON, and writes anew only the fields that have changed. */
export class Scribe {
  private readonly written = new Map<string, { value: unknown; json: string; scribe?: Scribe }>();

  json(mirrored: object): string {
    let fields = '';
    for (const key in mirrored) fields += (fields && ',') + this.field(key, (mirrored as Fields)[key]);
    return `{${fields}}`;
  }

  private field(key: string, value: unknown): string {
    const last = this.written.get(key);
    if (last && last.value === value) return last.json;
    const scribe = last && last.json.length > LONG_JSON && isFields(value) ? (last.scribe ?? new Scribe()) : undefined;
    const json = `${JSON.stringify(key)}:${scribe ? scribe.json(value as Fields) : JSON.stringify(value)}`;
    this.written.set(key, { value, json, scribe });
    return json;
  }
}
