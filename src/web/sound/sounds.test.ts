import { expect, test } from 'vitest';
import { soundsBetween } from './sounds';

const [storm, worm, sale, battle] = ['storm', 'worm', 'sale', 'battle'].map((type) => ({ cue: { type } }));
const [march, shipment] = [{ cue: { type: 'forces' } }, { cue: { type: 'forces', shipped: true } }];
const QUIET = { seat: 'fremen', log: [storm], called: false, over: false, connected: true };

function heard(lines, now = {}, before = {}, inSight = true) {
  return soundsBetween({ ...QUIET, ...before }, { ...QUIET, log: [storm, ...lines], ...now }, inSight);
}

test('new public lines sound once each, and a march is silent', () => {
  expect(heard([])).toEqual([]);
  expect(heard([march, {}, shipment, shipment, sale])).toEqual(['shipment', 'sale']);
});

test('a private line is silent', () => {
  expect(heard([{ ...worm, private: true }])).toEqual([]);
});

test('my turn sounds when it comes, after two other sounds at most', () => {
  expect(heard([battle, storm, worm], { called: true })).toEqual(['battle', 'storm', 'turn']);
  expect(heard([], { called: true }, { called: true })).toEqual([]);
});

test('catching up, a hidden tab and a change of faction give only the call to move', () => {
  const called = { called: true };
  expect(heard([worm], called, { connected: false })).toEqual(['turn']);
  expect(heard(Array(41).fill(worm), called)).toEqual(['turn']);
  expect(heard([worm], called, {}, false)).toEqual(['turn']);
  expect(heard([worm], { ...called, seat: 'guild' })).toEqual(['turn']);
});

test('an undo is silent', () => {
  expect(heard([], {}, { log: [storm, worm] })).toEqual([]);
});

test('the end sounds once, though it opens every private line', () => {
  expect(heard([worm, sale], { over: true })).toEqual(['victory']);
  expect(heard([worm], { over: true }, { over: true })).toEqual([]);
});
