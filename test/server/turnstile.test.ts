import { setImmediate as nextRound } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turnstile } from '../../src/server/turnstile';

test('a turnstile lets so many through in each round, first come first', async () => {
  const turnstile = new Turnstile(2);
  const through = [];
  const arrive = (name) => void turnstile.pass().then(() => through.push(name));
  [...'abc'].forEach(arrive);
  await nextRound();
  expect(through.join('')).toBe('ab');
  [...'de'].forEach(arrive);
  await nextRound();
  expect(through.join('')).toBe('abcd');
  await nextRound();
  arrive('f');
  await nextRound();
  expect(through.join('')).toBe('abcdef');
});
