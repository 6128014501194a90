import { expect, test } from 'vitest';
import { hear } from './feed';

const snapshot = { room: { status: 'playing' }, you: 'm1', views: [{ turn: 1 }], logs: [['first']], clock: null };
const opened = () => hear(null, { type: 'snapshot', seq: 1, snapshot }, 0);
const change = (seq, more = {}) => ({ type: 'change', seq, patch: [], lines: [[]], clock: null, ...more });

test('a change builds on the snapshot, and its clock becomes a local deadline', () => {
  const patch = [['=', '/views/0/turn', 2]];
  const heard = hear(opened(), change(2, { patch, lines: [['second']], clock: { remainingMs: 3000 } }), 500);
  expect(heard.snapshot).toMatchObject({ views: [{ turn: 2 }], logs: [['first', 'second']] });
  expect(heard.clock.deadline).toBe(3500);
  expect(hear(heard, { type: 'heartbeat' }, 900)).toBe(heard);
});

test('a preview has empty logs and chat until the snapshot replaces it', () => {
  const { logs: _logs, ...preview } = snapshot;
  const first = hear(null, { type: 'preview', preview }, 0);
  expect(first).toMatchObject({ seq: 0, snapshot: { views: [{ turn: 1 }], logs: [[]], chat: [] } });
  expect(hear(first, { type: 'snapshot', seq: 1, snapshot }, 0)).toEqual(opened());
});

test('a change is refused after a gap, twice, or before any snapshot', () => {
  expect(() => hear(opened(), change(3), 0)).toThrow(/missing/);
  expect(() => hear(opened(), change(1), 0)).toThrow(/missing/);
  expect(() => hear(null, change(1), 0)).toThrow(/missing/);
});
