import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** A deep copy of plain JSON. Several times faster than `structuredClone`. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  // Filled key by key, a large object would become a hash table, which is slow to read and to write as JSON.
  const result = { ...value } as Record<string, unknown>;
  for (const key in result) {
    const field = result[key];
    if (typeof field === 'object' && field !== null) result[key] = copy(field);
  }
  return result as T;
}

/** Whether two values would be written as the same JSON, apart from the order of keys. It skips what they share. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || one === null || other === null) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
    for (let at = 0; at < one.length; at++) if (!isSame(one[at], other[at])) return false;
    return true;
  }
  const [left, right] = [one as Record<string, unknown>, other as Record<string, unknown>];
  let unmatched = 0;
  for (const key in left) {
    if (left[key] === undefined) continue;
    if (!isSame(left[key], right[key])) return false;
    unmatched++;
  }
  for (const key in right) if (right[key] !== undefined) unmatched--;
  return unmatched === 0;
}

interface Hasher {
  hash: (algorithm: string, text: string) => string;
}

// The library's types are built without Node's.
declare const process: { getBuiltinModule?: (name: 'node:crypto') => Hasher } | undefined;

/** Node's is ten times as fast. A browser has none that answers at once. */
const native = typeof process === 'undefined' ? undefined : process.getBuiltinModule?.('node:crypto');

/** The SHA-256 of a text, in hexadecimal. */
export function digest(text: string): string {
  return native ? native.hash('sha256', text) : bytesToHex(sha256(utf8ToBytes(text)));
}
