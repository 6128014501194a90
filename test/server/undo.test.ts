import { expect, test } from 'vitest';
import { MINUTE_MS, RESTART_GRACE_MS } from '../../src/server/play/timing';
import { asks, BIDDING, Host, inWindow, prompted } from './harness';

const free = async (person) => (await person.see()).mine.freeUndo.length > 0;
const undo = (person) => person.do('undo', { faction: person.faction });
const views = (people) => Promise.all(people.map((person) => person.view()));
const PASS = { action: 'pass' };

test('my last action is mine to take back until another acts, and the clock goes on from where it was', async () => {
  const host = await Host.boot();
  const people = await host.position(BIDDING, { timing: { mode: 'live', moveSeconds: 30, bankMinutes: 1 } });
  const [a, b] = people;
  const before = await views(people);
  await host.leap(40_000);
  await a.answer({ action: 'bid', amount: 3 });
  await b.fails('conflict', 'undo', { faction: b.faction });
  await host.restart(5000);
  await undo(a);
  expect(await views(people)).toEqual(before);
  expect((await b.log()).at(-1)).toBe('[[faction:harkonnen]] took back their last action.');
  expect((await b.room()).waits).toMatchObject([{ faction: a.faction, deadline: host.now + 50_000 }]);
  await a.fails('conflict', 'undo', { faction: a.faction });
  await a.answer({ action: 'bid', amount: 1 });
  await b.answer(PASS);
  await a.fails('conflict', 'undo', { faction: a.faction });
});

test("an action that deals a card, or draws out another's standing order, is not free to take back", async () => {
  const host = await Host.boot();
  const [a, b, c] = await host.position(BIDDING);
  await b.act('bid-orders', { order: 'pass-lot' });
  await a.answer({ action: 'bid', amount: 1 });
  expect(await free(a)).toBe(false);
  await c.answer(PASS);
  expect(await free(c)).toBe(false);
  await b.answer(PASS);
  expect(await free(b)).toBe(true);
});

test("another's private act neither ends my free undo nor is lost by it, and a private undo is seen by nobody", async () => {
  const host = await Host.boot();
  const [a, b, c] = await host.position(BIDDING);
  const orders = async (person) => (await person.view()).orders.claimCharity;
  await a.answer({ action: 'bid', amount: 2 });
  const seen = await a.see();
  for (const person of [b, c]) await person.act('routine-orders', { charity: 'yes' });
  const seenByC = await c.see();
  await undo(b);
  expect([await a.see(), await c.see()]).toEqual([seen, seenByC]);
  await undo(a);
  expect([(await a.view()).auction.bid, await orders(b), await orders(c)]).toEqual([null, false, true]);

  for (const person of [a, b]) await person.act('routine-orders', { charity: 'yes' });
  await undo(a);
  await undo(b);
  expect([await orders(a), await orders(b)]).toEqual([false, false]);
});

test('a sealed response is taken back in the middle of a flow, and moves no deadline', async () => {
  const host = await Host.boot();
  const people = await host.game(['atreides', 'harkonnen', 'emperor']);
  await host.playUntil(people, (game) => inWindow(game) && !game.atRest);
  const [a, b] = await prompted(people);
  await host.advance(500);
  const before = [await a.view(), await b.see()];
  await a.answer();
  await undo(a);
  expect([await a.view(), await b.see()]).toEqual(before);
});

test('a shipment and the first sealed plan are free to take back, and the plan that reveals both is not', async () => {
  const host = await Host.boot();
  const factions = { harkonnen: { forces: { arrakeen: 3 } }, emperor: { forces: { arrakeen: 3 } } };
  const people = await host.position({ phase: 'shipment', factions });
  const [a, b] = people;
  const before = await a.view();
  await a.answer({ action: 'ship', to: 'carthag:11', forces: { normal: 1 } });
  await undo(a);
  expect(await a.view()).toEqual(before);
  await host.playUntil(people, asks('plan'));
  await a.answer();
  expect(await free(a)).toBe(true);
  await b.answer();
  expect([await free(a), await free(b)]).toEqual([false, false]);
});

test('going further back needs every person, who is told what was revealed, and play stops meanwhile', async () => {
  const host = await Host.boot();
  const people = await host.position(BIDDING);
  const [a, b, c] = people;
  const before = await views(people);
  await a.answer({ action: 'bid', amount: 1 });
  const line = (await a.log()).length - 1;
  for (const person of [b, c]) await person.answer(PASS);
  await a.fails('illegal', 'propose-undo', { faction: a.faction, line: 0 });
  await a.fails('illegal', 'propose-undo', { faction: a.faction, line: 999 });
  await a.do('propose-undo', { faction: a.faction, line });
  await b.fails('conflict', 'input', await b.input());
  const asked = await b.see();
  expect(asked.room.vote.revealed).toContain('Treachery cards were drawn, seen or changed hands.');
  expect(asked.logs[0][asked.undoFrom[0]]).toEqual((await a.see()).logs[0][line]);
  expect((await b.get('/api/games')).rooms[0].yourMove).toBe(true);
  await b.do('vote', { vote: 1, agree: true });
  await host.restart();
  expect(await views(people)).not.toEqual(before);
  await c.do('vote', { vote: 1, agree: true });
  await host.restart();
  expect(await views(people)).toEqual(before);
  expect(await host.steps('undo')).toHaveLength(1);
  await a.answer(PASS);
});

test('one refusal or silence ends a proposal, which cannot be repeated until the game moves', async () => {
  const host = await Host.boot();
  const [a, b, c] = await host.position(BIDDING);
  for (const person of [a, b]) await person.answer(PASS);
  const before = await a.view();
  await a.do('propose-undo', { faction: a.faction });
  await c.do('vote', { vote: 1, agree: false });
  await a.fails('conflict', 'propose-undo', { faction: a.faction });
  await b.do('propose-undo', { faction: b.faction });
  await c.do('vote', { vote: 2, agree: true });
  await host.restart(5 * MINUTE_MS);
  await host.leap(RESTART_GRACE_MS);
  expect([(await a.room()).vote, await a.view()]).toEqual([null, before]);
  await c.answer(PASS);
});

test('a proposal that is withdrawn is no refusal, so its maker can ask again', async () => {
  const host = await Host.boot();
  const [a, b] = await host.position(BIDDING);
  await a.answer(PASS);
  await a.do('propose-undo', { faction: a.faction });
  await a.do('vote', { vote: 1, agree: false });
  expect((await b.log()).at(-1)).toBe('The request for an undo was withdrawn.');
  await a.do('propose-undo', { faction: a.faction });
});

test('the only person at a table of bots goes back without a vote', async () => {
  const host = await Host.boot();
  const [a, b, c] = await host.position(BIDDING, { paceMs: 0 });
  for (const person of [b, c]) await person.do('stand-in');
  const before = await a.view();
  await a.answer(PASS);
  await a.do('propose-undo', { faction: a.faction });
  expect(await a.view()).toEqual(before);
});

test("a private undo leaves another's snapshot the same to the byte, though patches do not keep the order of keys", async () => {
  const host = await Host.boot();
  const [a, b] = await host.position({ ...BIDDING, spice: { 'red-chasm:7': 8, 'old-gap:10': 6 } });
  const { state } = await host.peek(a.code);
  state.spice = Object.fromEntries(Object.entries(state.spice).reverse());
  for (const person of [a, b]) await person.act('routine-orders', { charity: 'yes' });
  const before = JSON.stringify(await a.see());
  await undo(b);
  expect(JSON.stringify(await a.see())).toBe(before);
});
