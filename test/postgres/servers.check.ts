// Two servers in this process. Their clocks stand still unless told, so what arrives by itself came as news.
import { expect, test, vi } from 'vitest';
import { PRESENT_DELAY_MS } from '../../src/server/notify/courier';
import { NOTICE_DELAY_MS } from '../../src/server/notify/summons';
import { LIFE_MS } from '../../src/server/storage/roll';
import { asks, BIDDING, Host, plainly, thinker } from '../server/harness';
import { CLUSTER, query } from './database';

const PASS = { action: 'pass' };
const LISTENERS = "from pg_stat_activity where datname = current_database() and query like 'listen%'";
const soon = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

async function pair(options = {}) {
  const first = await Host.boot(options);
  const second = await first.rival();
  await soon(async () => expect(await first.sql(`select pid ${LISTENERS}`)).toHaveLength(2));
  const together = async (ms) => {
    for (let passed = 0; passed < ms; passed += 1000) await Promise.all([first.advance(1000), second.advance(1000)]);
  };
  await together(1000);
  return { first, second, together };
}

/** It stops as if killed: it does no more, and tells nobody. */
async function kill(host) {
  vi.spyOn(host.service.store.roll, 'leave').mockResolvedValue();
  vi.spyOn(host.service.store.roll, 'report').mockResolvedValue();
  await host.app.close();
}

test('a move on one server reaches a socket on the other at once, also after the listeners were cut off', async () => {
  const { first, second } = await pair();
  const [a, b, c] = await first.position(BIDDING);
  const wire = await second.guest(c).connect();
  const hears = () => soon(async () => expect((await wire.picture()).views).toEqual((await c.see()).views));
  await a.answer(PASS);
  await hears();

  const cut = await first.sql(`select pid, pg_terminate_backend(pid) ${LISTENERS}`);
  await soon(async () =>
    expect(
      await first.sql(
        `select pid ${LISTENERS} and pid <> all(?)`,
        cut.map(({ pid }) => pid),
      ),
    ).toHaveLength(2),
  );
  await b.answer(PASS);
  await hears();
});

test('a server that has had no news still answers from the latest state', async () => {
  const { first, second } = await pair();
  vi.spyOn(first.service.store.database.news, 'announce').mockResolvedValue();
  const [a, b] = await first.position(BIDDING);
  await second.guest(b).connect();
  await second.advance(0);
  await a.answer(PASS);
  await second.guest(b).do('input', await b.input(PASS));
  expect(await second.guest(a).see()).toEqual(await a.see());
});

test('presence counts the sockets of every server, until they close or their server dies', async () => {
  const { first, second } = await pair();
  const [a, b] = await first.position(BIDDING);
  const wire = await a.connect();
  const shows = (members, spectators) =>
    soon(async () => expect((await wire.picture()).presence).toEqual({ members, spectators }));
  await second.guest(b).connect();
  const spectator = await second.person(a.code).connect();
  await shows(['m1', 'm2'], 1);
  expect((await second.guest(b).see()).presence).toEqual({ members: ['m1', 'm2'], spectators: 1 });
  spectator.socket.close();
  await shows(['m1', 'm2'], 0);

  // As if the second had been cut off for so long that it was forgotten.
  await first.sql('delete from servers where id = ?', second.service.store.id);
  await first.advance(1000);
  await shows(['m1'], 0);
  await second.advance(1000);
  await shows(['m1', 'm2'], 0);

  await kill(second);
  await first.advance(LIFE_MS);
  await shows(['m1'], 0);
});

test('someone who is connected to either server is told later, and once', async () => {
  const posts = [];
  const transport = async (url) => (posts.push(url), new Response(null, { status: 204 }));
  const { first, second, together } = await pair({ transport });
  const [a] = await first.position(BIDDING);
  await a.do('discord', { webhook: 'https://discord.com/api/webhooks/1/token' });
  await second.guest(a).connect();
  // Only the server that has no socket of theirs gets to the notice.
  const due = vi.spyOn(second.service.store.outbox, 'due').mockResolvedValue([]);
  await together(NOTICE_DELAY_MS + 3000);
  expect(posts).toEqual([]);
  due.mockRestore();
  await Promise.all([first.leap(PRESENT_DELAY_MS), second.leap(PRESENT_DELAY_MS)]);
  await together(3000);
  expect(posts).toHaveLength(1);
});

test('a clock fires once, and on the other server once its keeper has died', async () => {
  const { first, second, together } = await pair();
  const [a, b] = await first.position(BIDDING, { timing: { mode: 'live', moveSeconds: 10, bankMinutes: 0 } });
  await second.guest(a).connect();
  const late = async () => (await second.steps('clock')).map(({ input }) => input.seat);
  await together(11_000);
  expect(await late()).toEqual([a.faction]);
  await kill(first);
  await second.advance(10_000);
  expect(await late()).toEqual([a.faction, b.faction]);
});

test.each([
  ['is killed', kill, LIFE_MS + 2000],
  ['stops', (host) => host.app.close(), 2000],
])('only one server thinks for the bots, and the other takes over when it %s', async (_how, end, takeoverMs) => {
  const thoughts = [vi.fn(plainly), vi.fn(plainly)];
  const first = await Host.boot({ thinker: thinker(thoughts[0]) });
  const second = await first.rival({ thinker: thinker(thoughts[1]) });
  await first.advance(1000);
  await second.advance(1000);
  const people = await first.game(['guild'], { paceMs: 1000 }, ['atreides', 'harkonnen', 'emperor', 'fremen']);
  await first.playUntil(people, asks('bid'));
  await first.playUntil(people, (game) => asks('bid')(game) && !game.waiting.includes('guild'));
  await people[0].do('stand-in');
  await second.leap(first.now - second.now);
  await second.guest(people[0]).connect();
  for (let seconds = 0; seconds < 3; seconds++) await Promise.all([first.advance(1000), second.advance(1000)]);
  expect(thoughts[1]).not.toHaveBeenCalled();

  await end(first);
  const played = (await second.steps('bot')).length;
  await second.advance(takeoverMs);
  expect((await second.steps('bot')).length).toBeGreaterThan(played);
});

test('while the database refuses connections no clock runs out, and play then resumes', async () => {
  const host = await Host.boot();
  const [a] = await host.position(BIDDING, { timing: { mode: 'live', moveSeconds: 20, bankMinutes: 0 } });
  const input = await a.input(PASS);
  const name = new URL(host.databaseUrl).pathname.slice(1);
  await query(CLUSTER, `alter database ${name} allow_connections false`);
  await query(CLUSTER, 'select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = ?', name);
  await host.advance(18_000);
  expect(await a.get('/api/games')).toMatchObject({ status: 503, error: 'unavailable' });
  await query(CLUSTER, `alter database ${name} allow_connections true`);
  await host.advance(8000);
  await a.do('input', input);
  expect(await host.steps('clock')).toEqual([]);
});
