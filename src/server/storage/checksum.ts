import { crc32 } from 'node:zlib';
import { Damaged } from '../errors';

/** CRC-32, as the signed integer that both databases can hold. It finds accidents, not tampering. */
export function checksumOf(...parts: (string | number | null)[]): number {
  return parts.reduce<number>((sum, part) => crc32('\n', crc32(String(part), sum)), 0) | 0;
}

export function verify(what: string, stored: number, found: number): void {
  if (stored !== found) throw new Damaged(new Error(`${what} does not match its checksum.`));
}

/** A row that is gone has no checksum to fail. These runs of numbers must hold all after `known`, up to `total`. */
export function checkUnbroken(
  what: string,
  runs: readonly { first: number; last: number }[],
  known: number,
  total: number,
): void {
  const reached = runs.reduce((last, run) => (run.first <= last + 1 ? run.last : last), known);
  if (reached !== total) throw new Damaged(new Error(`The ${what} go to number ${reached}, and not to ${total}.`));
}
