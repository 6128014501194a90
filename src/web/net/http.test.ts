import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { commandsFor, createSolo, heldUp, makeKey } from './http';

const CODE = '7GQ2MZKD';
const done = () => Response.json({ code: CODE });
const refusal = (status, error, more = {}) => Response.json({ error, message: `It is ${error}.`, ...more }, { status });

/** A null answer, and any after the last, is a lost connection. */
function serve(...answers) {
  const sent = [];
  vi.stubGlobal('fetch', async (path, { body }) => {
    sent.push({ path, ...JSON.parse(body) });
    return answers.shift() ?? Promise.reject(new TypeError('Failed to fetch'));
  });
  return sent;
}

async function outcome(request) {
  const settled = request.catch((error) => error.message);
  await vi.runAllTimersAsync();
  return settled;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a request with an unknown outcome goes again under the same id, and `repeated` is success', async () => {
  const gateway = new Response('<h1>Bad Gateway</h1>', { status: 502 });
  const sent = serve(null, gateway, refusal(503, 'unavailable'), refusal(409, 'repeated', { code: CODE }));
  expect(await outcome(createSolo({ faction: 'fremen' }))).toBe(CODE);
  expect(sent).toEqual(Array(4).fill({ path: '/api/solo', faction: 'fremen', requestId: sent[0].requestId }));
});

test.each([
  [409, 'stale'],
  [422, 'illegal'],
  [500, 'fault'],
  [500, 'damaged'],
])("a %i %s is final, and has the server's message", async (status, error) => {
  const sent = serve(refusal(status, error), done());
  expect(await outcome(createSolo({}))).toBe(`It is ${error}.`);
  expect(sent).toHaveLength(1);
});

test('a server that stays away ends in a message for the player', async () => {
  serve();
  expect(await outcome(createSolo({}))).toMatch(/not answering/);
});

test('a request waits minutes for the storage, and the page is told for as long as it does', async () => {
  const away = (times) => Array.from({ length: times }, () => refusal(503, 'unavailable'));
  serve(...away(60), done());
  const made = createSolo({});
  await vi.advanceTimersByTimeAsync(200_000);
  expect(heldUp.getState()).toBe(1);
  expect([await outcome(made), heldUp.getState()]).toEqual([CODE, 0]);
  serve(...away(200));
  expect([await outcome(createSolo({})), heldUp.getState()]).toEqual(['It is unavailable.', 0]);
});

test('a later command waits for the retries of an earlier one, and goes even if that one is refused', async () => {
  const sent = serve(null, refusal(409, 'conflict'), done());
  const command = commandsFor(CODE);
  const results = [command('ready', { ready: true }), command('ready', { ready: false })];
  expect(await Promise.all(results.map(outcome))).toEqual(['It is conflict.', undefined]);
  expect(sent.map(({ ready }) => ready)).toEqual([true, true, false]);
  expect(sent[2].requestId).not.toBe(sent[0].requestId);
});

test('a key whose answer was lost is asked for again under a new id', async () => {
  const sent = serve(null, refusal(409, 'repeated', { code: CODE }), Response.json({ code: CODE, key: 'NEW-KEY' }));
  expect(await outcome(makeKey(commandsFor(CODE), 'recovery-key'))).toBe('NEW-KEY');
  expect(new Set(sent.map(({ requestId }) => requestId)).size).toBe(2);
});
