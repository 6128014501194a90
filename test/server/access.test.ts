import { expect, test } from 'vitest';
import { newRequestId } from '../../src/protocol';
import { BIDDING, Host } from './harness';

const NO = ['forbidden', 'forbidden', 'unauthenticated'];
const OWN = ['own', 'forbidden', 'unauthenticated'];
const OPEN = ['open', 'open', 'open'];
const all = (error) => [error, error, error];
const A = { faction: 'harkonnen' };

/**
 * For each route: a request aimed at A, who is the host and has the move, and what B, a spectator and a stranger with no
 * secret get. `own` acts on the caller's own seat and `open` is for anyone: neither may give or change anything of A's.
 */
const ATTEMPTS = {
  snapshot: [{}, OPEN],
  replay: [{ seat: 'harkonnen', line: '0' }, all('forbidden')],
  export: [{}, all('conflict')],
  'my-games': [{}, OPEN],
  tables: [{}, OPEN],
  'push-key': [{}, OPEN],
  health: [{}, OPEN],
  describe: [{}, OPEN],
  'create-room': [{ name: 'X' }, OPEN],
  'create-solo': [{ paceMs: 10_000, level: 'nobody' }, all('illegal')],
  'create-lesson': [{ lesson: 'storm' }, OPEN],
  'create-first-game': [{}, OPEN],
  suggestion: [A, NO],
  import: [{}, all('malformed')],
  join: [{ name: 'A' }, all('conflict')],
  leave: [{}, ['conflict', ...OWN.slice(1)]],
  pick: [A, ['conflict', ...OWN.slice(1)]],
  exchange: [{ take: 'harkonnen' }, ['conflict', ...OWN.slice(1)]],
  ready: [{ ready: false }, ['conflict', ...OWN.slice(1)]],
  settings: [{ paceMs: 0 }, NO],
  deal: [{}, NO],
  circle: [{ member: 'm1', circle: 2 }, NO],
  'add-bot': [{}, NO],
  'configure-bot': [{ member: 'm1' }, NO],
  remove: [{ member: 'm1' }, NO],
  start: [{}, NO],
  input: [{ ...A, prompt: 'bid-1', answer: { action: 'pass' } }, NO],
  hold: [{ ...A, held: true }, NO],
  undo: [A, NO],
  'propose-undo': [A, NO],
  'propose-bot': [{ member: 'm1' }, ['conflict', ...OWN.slice(1)]],
  vote: [{ vote: 1, agree: true }, ['stale', ...OWN.slice(1)]],
  claim: [{ key: 'A'.repeat(28) }, all('forbidden')],
  say: [{ channel: 'table', text: 'hello' }, OWN],
  pause: [{ paused: true }, OWN],
  'stand-in': [{}, OWN],
  reclaim: [{}, OWN],
  'recovery-key': [{}, OWN],
  'device-link': [{}, OWN],
  'hand-over': [{}, OWN],
  push: [{ subscription: null }, OWN],
  discord: [{ webhook: null }, OWN],
  notes: [{ text: 'mine' }, OWN],
  rematch: [{}, ['conflict', ...OWN.slice(1)]],
};

test('every route is tried as the wrong seat, a spectator and a stranger', async () => {
  const host = await Host.boot({ web: 'src/web/public' });
  const factions = { ...BIDDING.factions, harkonnen: { hand: ['lasgun'] } };
  const [a, b] = await host.position({ ...BIDDING, factions }, { public: true });
  await a.act('routine-orders', { charity: 'yes' });
  await a.do('discord', { webhook: 'https://discord.com/api/webhooks/1/secret-token' });
  await a.do('say', { channel: 'private', to: 'm3', text: 'a secret word' });
  const spectator = host.person(a.code);
  const seatOfA = async () => {
    const { views, mine, you, room } = await a.see();
    return [views, mine, you, room.members[0], room.host, room.settings];
  };
  const before = await seatOfA();

  // A route that is served but not in the table would escape this test. The three more are the socket, the page and its files.
  expect(host.app.printRoutes({ commonPrefix: false }).match(/\b(GET|POST|PUT|PATCH|DELETE)\b/g)).toHaveLength(
    host.routes.length + 3,
  );
  for (const { id, method, path } of host.routes) {
    const isAdmin = path.startsWith('/api/admin');
    const attempt = isAdmin ? [{}, NO] : ATTEMPTS[id];
    expect(attempt, `Add the route "${id}" to this test.`).toBeDefined();
    const [given, outcomes] = attempt;
    for (const [index, person] of [b, spectator, null].entries()) {
      const stored = host.dump();
      const response = await host.app.inject({
        method,
        url: path.replace(':code', a.code),
        headers: person ? { ...person.headers, ...(isAdmin && { 'x-admin-key': person.secret }) } : {},
        ...(method === 'GET' ? { query: given } : { payload: { requestId: newRequestId(), ...given } }),
      });
      const isAllowed = ['own', 'open'].includes(outcomes[index]);
      expect([id, index, response.json().error]).toEqual([id, index, isAllowed ? undefined : outcomes[index]]);
      expect(response.body).not.toMatch(/lasgun|secret-token|a secret word|seed-\d/);
      if (!isAllowed) expect(host.dump() === stored, id).toBe(true);
    }
    if (method === 'POST') {
      const headers = { cookie: `kanly=${a.secret}`, origin: 'http://other.test', 'x-admin-key': host.adminKey };
      const forged = await host.app.inject({ method, url: path.replace(':code', a.code), headers, payload: {} });
      expect([id, forged.statusCode]).toEqual([id, 403]);
    }
  }
  expect(await seatOfA()).toEqual(before);
  for (const headers of [b.headers, spectator.headers, {}])
    expect(JSON.stringify(await (await a.connect(headers)).received())).not.toMatch(
      /lasgun|secret-token|a secret word/,
    );
});

test('an address that guesses codes or keys is stopped, right guesses included, while its players play on', async () => {
  const host = await Host.boot({ limits: { missesPerMinute: 3 }, trustProxy: true });
  const [a] = await host.lobby(1);
  const guesser = host.person(a.code);
  await guesser.post('/api/rooms', { name: 'G', requestId: 'used-before' });
  expect((await host.person('22222222').see()).error).toBe('not-found');
  expect((await guesser.try('claim', { key: 'wrong' })).error).toBe('forbidden');
  expect((await host.admin('/log', undefined, 'wrong')).error).toBe('forbidden');
  for (const answer of [await host.person('33333333').see(), await guesser.see(), await host.admin('/log')])
    expect(answer.error).toBe('too-many');
  expect((await guesser.try('join', { name: 'G', requestId: 'used-before' })).error).toBe('too-many');
  expect(await (await guesser.connect()).closed).toBe(1013);
  await a.do('add-bot');
  const elsewhere = await host.app.inject({ url: `/api/rooms/${a.code}`, headers: { 'x-forwarded-for': '192.0.2.7' } });
  expect(elsewhere.statusCode).toBe(200);
});

test('one client can have only so many unfinished rooms, and a seat only so many devices', async () => {
  const host = await Host.boot({ limits: { unfinishedRooms: 1, devices: 1 } });
  const [a] = await host.lobby(1);
  expect(await a.post('/api/solo', {})).toMatchObject({ status: 429, message: expect.stringContaining('unfinished') });
  await host.person(a.code).fails('conflict', 'claim', { key: (await a.try('device-link')).key });
  await a.do('leave');
  await a.create('/api/rooms', { name: 'A' });
});
