import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digest, isSame } from './json';

const key = fc.constantFrom('a', 'b', '0');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    fc.constantFrom(null, 0, 1, '1', true),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(key, fc.option(tie('value'), { nil: undefined }), { maxKeys: 2, noNullPrototype: true }),
  ),
}));

const reread = (each) => JSON.parse(JSON.stringify(each));
const sorted = (each) => JSON.stringify(each, ['0', 'a', 'b']);

test('two values are the same exactly when they are written as the same JSON', () => {
  fc.assert(
    fc.property(value, value, (one, other) => {
      expect(isSame(one, reread(one))).toBe(true);
      expect(isSame(one, other)).toBe(sorted(one) === sorted(other));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a digest is the same in Node as in a browser, for any text', () => {
  for (const text of ['', 'spice', 'Muad’Dib 🏜', 'half a pair: \ud83c'])
    expect(digest(text)).toBe(bytesToHex(sha256(utf8ToBytes(text))));
});
