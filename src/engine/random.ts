import { sha256 } from '@noble/hashes/sha2.js';

/**
 * SHA-256 in counter mode. Each named stream counts its own draws, so a secret draw on one stream never shifts
 * what another will give.
 */
export interface Chance {
  seed: string;
  drawn: Record<string, number>;
}

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Draw = (bound: number) => number;

const WORD = 2 ** 32;

const encoder = new TextEncoder();
// Allocating these for each draw would cost more than the hash.
const [blank, hasher] = [sha256.create(), sha256.create()];
const buffer = new Uint8Array(256);
const hash = new Uint8Array(sha256.outputLen);
const words = new DataView(hash.buffer);

/** The first 32 bits of the text's hash. */
function wordOf(text: string): number {
  const { read, written } = encoder.encodeInto(text, buffer);
  const bytes = read === text.length ? buffer.subarray(0, written) : encoder.encode(text);
  blank._cloneInto(hasher).update(bytes).digestInto(hash);
  return words.getUint32(0);
}

export function newChance(seed: string): Chance {
  return { seed, drawn: {} };
}

export function stream(chance: Chance, name: string): Draw {
  return (bound) => {
    // Words past the last whole multiple of the bound would favour low numbers.
    const limit = WORD - (WORD % bound);
    for (;;) {
      const count = chance.drawn[name] ?? 0;
      chance.drawn[name] = count + 1;
      const word = wordOf(`${chance.seed}:${name}:${count}`);
      if (word < limit) return word % bound;
    }
  };
}

export function shuffled<T>(draw: Draw, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = draw(last + 1);
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}

export function pick<T>(draw: Draw, items: readonly T[]): T {
  if (items.length === 0) throw new Error('There is nothing to pick from.');
  return items[draw(items.length)] as T;
}
