import { expect, test } from 'vitest';
import { Game } from '../../src/rules';
import { DAY_MS, MINUTE_MS, RESTART_GRACE_MS } from '../../src/server/play/timing';
import { promise, ships, table } from '../rules/truthtrance/support';
import { BIDDING, Host, inWindow, prompted } from './harness';

const LIVE = { timing: { mode: 'live', moveSeconds: 30, bankMinutes: 1 } };
const DAYS = { timing: { mode: 'days', days: 2 } };
const timedOut = async (host) => (await host.steps('clock')).map((step) => step.input.seat);

test('a live decision draws on the bank after its free seconds, and then the fallback is played', async () => {
  const host = await Host.boot();
  const [a, b, c] = await host.position(BIDDING, LIVE);
  expect((await c.room()).waits).toEqual([
    { faction: 'harkonnen', member: 'm1', since: host.now, bankFrom: host.now + 30_000, deadline: host.now + 90_000 },
  ]);
  await host.leap(50_000);
  await a.answer({ action: 'bid', amount: 1 });
  await host.leap(29_000);
  await b.answer({ action: 'bid', amount: 2 });
  await c.answer({ action: 'pass' });
  expect((await c.room()).banks.map((bank) => bank.ms)).toEqual([40_000, 60_000, 60_000]);
  await host.leap(69_999);
  expect(await timedOut(host)).toEqual([]);
  await host.leap(1);
  expect(await timedOut(host)).toEqual(['harkonnen']);
  expect(await c.log()).toContain('[[faction:harkonnen]] ran out of time.');
  expect((await c.room()).banks[0].ms).toBe(0);
});

test('a clock of days outlives a restart, gives half a day if it ran out meanwhile, and fires once with two servers', async () => {
  const host = await Host.boot();
  const [a] = await host.position(BIDDING, DAYS);
  const { waits } = await a.room();
  await host.restart(DAY_MS);
  expect((await a.room()).waits).toEqual(waits);
  await host.restart(2 * DAY_MS);
  const deadline = host.now + DAY_MS / 2;
  expect((await a.get('/api/games')).rooms[0].waits).toMatchObject([{ deadline }]);
  await host.restart();
  const rival = await Host.boot({ data: host.data }, host.now);
  await host.leap(deadline - host.now - 1);
  expect(await timedOut(host)).toEqual([]);
  await Promise.all([host.leap(1), rival.leap(deadline - rival.now)]);
  await host.restart();
  await host.leap(RESTART_GRACE_MS);
  expect(await timedOut(host)).toEqual(['harkonnen']);
});

test('the time that the server was away is not taken from a bank', async () => {
  const host = await Host.boot();
  const [a] = await host.position(BIDDING, LIVE);
  await host.restart(10 * MINUTE_MS);
  expect((await a.room()).waits).toMatchObject([{ deadline: host.now + RESTART_GRACE_MS + MINUTE_MS }]);
});

test('a vote of a day that ran out while the server was away can still be cast', async () => {
  const host = await Host.boot();
  const [a, b] = await host.position(BIDDING, DAYS);
  await a.answer({ action: 'pass' });
  await a.do('propose-undo', { faction: a.faction });
  await host.restart(2 * DAY_MS);
  await host.leap(DAY_MS / 2 - 1);
  await b.do('vote', { vote: 1, agree: true });
});

test('a vote for a bot ends when time-outs put one in that seat', async () => {
  const host = await Host.boot();
  const people = await host.position(BIDDING, { ...DAYS, paceMs: 10_000 });
  const [a, b] = people;
  for (const proposes of [false, false, true]) {
    await host.playUntil(people, (game) => game.waiting.includes(a.faction));
    await host.leap(2 * DAY_MS - 1);
    if (proposes) await b.do('propose-bot', { member: 'm1' });
    await host.leap(1);
  }
  expect(await b.room()).toMatchObject({ vote: null, members: [{ standIn: 'timeouts' }, {}, {}] });
});

test('TRUTH-31 one time-out plays both the card that a promise needs and the move', async () => {
  const host = await Host.boot();
  const [a] = await host.game(['emperor', 'fremen'], DAYS);
  const emperor = { tanks: 5, forces: { 'polar-sink': 14 }, hand: ['tleilaxu-ghola'] };
  const { game } = promise(table('shipment', emperor), 'yes', ships(6));
  await host.service.rooms.change(a.code, (room) =>
    room.restate(Game.load(game.save()), { cause: 'start', events: [] }, host.now),
  );
  await host.leap(2 * DAY_MS);
  expect((await host.steps('clock')).map((step) => step.input.prompt)).toEqual(['ghola-1', 'ship-1']);
});

test('a slow game has quick windows, and its timing is fixed at the start', async () => {
  const host = await Host.boot();
  const [a] = await host.game(['guild', 'emperor'], DAYS);
  expect((await a.room()).windows).toBe('quick');
  await a.fails('conflict', 'settings', LIVE);
  await a.fails('malformed', 'settings', { timing: { mode: 'days', days: 0 } });
});

test('three time-outs in a row put a bot in the seat, an answer starts the count again, and the owner can return', async () => {
  const host = await Host.boot();
  const people = await host.position(BIDDING, { ...DAYS, paceMs: 10_000 });
  const [a] = people;
  const myTurn = () => host.playUntil(people, (game) => game.waiting.includes(a.faction));
  for (const answers of [false, false, true, false, false, false]) {
    await myTurn();
    expect((await a.room()).members[0].bot).toBeNull();
    await (answers ? a.answer() : host.leap(2 * DAY_MS));
  }
  expect((await a.room()).members[0]).toMatchObject({ bot: 'medium', standIn: 'timeouts' });
  await a.do('reclaim');
  await myTurn();
  await host.leap(2 * DAY_MS);
  expect((await a.room()).members[0]).toMatchObject({ bot: null, standIn: null });
});

test('a pause stops inputs, bots and clocks, across a restart too, and any player can end it', async () => {
  const host = await Host.boot();
  const [a, b, c] = await host.position({ ...BIDDING, options: { 'bid-clock': 20 } }, { ...LIVE, paceMs: 5000 });
  await host.leap(8000);
  await b.do('pause', { paused: true });
  await a.fails('conflict', 'input', await a.input());
  await a.fails('conflict', 'pause', { paused: true });
  await a.do('stand-in');
  await host.restart(DAY_MS);
  await host.leap(DAY_MS);
  expect([await host.steps('bot'), await timedOut(host), (await c.room()).pause]).toEqual([[], [], { by: 'm2' }]);
  await a.do('reclaim');
  await c.do('pause', { paused: false });
  expect((await a.clock()).remainingMs).toBe(12_000);
});

test('a pause costs nobody their time', async () => {
  const host = await Host.boot();
  const [a] = await host.position(BIDDING, LIVE);
  await host.leap(40_000);
  await a.do('pause', { paused: true });
  await host.leap(DAY_MS);
  await a.do('pause', { paused: false });
  expect((await a.room()).waits[0].deadline).toBe(host.now + 50_000);
});

test('someone who holds a window and leaves cannot stall the table, and no bank shows who it was', async () => {
  const host = await Host.boot();
  const people = await host.game(['atreides', 'harkonnen', 'emperor'], LIVE);
  await host.playUntil(people, inWindow);
  const [a] = await prompted(people);
  const before = await a.room();
  await a.do('hold', { faction: a.faction, held: true });
  await host.leap(30_000);
  expect([await a.room(), await a.clock()]).toMatchObject([before, { held: false, holdable: false }]);
  await a.fails('stale', 'hold', { faction: a.faction, held: true });
  await host.leap(MINUTE_MS / 20);
  expect(await timedOut(host)).toContain(a.faction);
});
