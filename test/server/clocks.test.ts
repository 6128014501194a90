import { expect, test } from 'vitest';
import { scenario } from '../../src/rules';
import { RESTART_GRACE_MS } from '../../src/server/play/timing';
import { asks, Host, inWindow, prompted } from './harness';

const THREE = ['atreides', 'harkonnen', 'emperor'];
const timeouts = async (host) => (await host.steps('clock')).map((step) => step.input);

async function reach(wanted, settings = {}) {
  const host = await Host.boot();
  const people = await host.game(THREE, settings);
  await host.playUntil(people, wanted);
  return { host, people, asked: await prompted(people) };
}

const bidding = (options) => reach(asks('bid'), { windows: 'quick', options });

test('BID-11 bidding has no clock unless the host sets one', async () => {
  const { host, asked } = await bidding({});
  const before = await asked[0].see();
  await host.advance(200_000);
  expect(before.clock).toBeNull();
  expect(await asked[0].see()).toEqual(before);
});

test('BID-11 OPT-20 a silent bidder passes after the set seconds, and the next gets a whole turn', async () => {
  const { host, asked } = await bidding({ 'bid-clock': 7 });
  const [a] = asked;
  await a.fails('stale', 'hold', { faction: a.faction, held: true });
  await host.advance(6999);
  expect(await a.clock()).toMatchObject({ remainingMs: 1, totalMs: 7000, holdable: false });
  await host.advance(1);
  expect(await timeouts(host)).toMatchObject([{ seat: a.faction, answer: { action: 'pass' } }]);
  expect((await a.view()).auction.passed).toEqual([a.faction]);
  expect((await a.clock()).remainingMs).toBe(7000);
});

test('BID-11 the clock stops while another decision is open, and resumes with the time that it had', async () => {
  const { host, people } = await bidding({ 'bid-clock': 10 });
  const position = scenario({
    phase: 'bidding',
    options: { 'bid-clock': 10 },
    factions: { atreides: {}, harkonnen: {}, emperor: { hand: ['truthtrance'] } },
  });
  await host.restart(0, () => {
    host.sql('update rooms set game = ?', JSON.stringify(position.save()));
    return host.reseal();
  });
  await people[0].answer({ action: 'pass' });

  await host.advance(4000);
  await people[2].act('truthtrance', {});
  await host.advance(60_000);
  expect([await people[0].clock(), await timeouts(host)]).toEqual([null, []]);
  await host.playUntil(people, asks('bid'));
  expect((await people[0].clock()).remainingMs).toBe(6000);
  await host.advance(6000);
  expect(await timeouts(host)).toHaveLength(1);
});

test('ALLY-5 OPT-21 a Nexus ends after the set minutes, however much is said, and open offers lapse', async () => {
  const { host, people } = await reach(asks('nexus'), { windows: 'quick', options: { 'nexus-clock': 2 } });
  const [a] = people;
  await host.advance(100_000);
  await a.answer({ action: 'offer', faction: 'emperor' });
  await host.advance(19_999);
  expect((await a.view()).nexus.offers).toHaveLength(1);
  await host.advance(1);
  const view = await a.view();
  expect([view.nexus, ...view.factions.map((each) => each.ally)]).toEqual([null, null, null, null]);
  expect((await timeouts(host)).map((input) => input.seat).sort()).toEqual([...THREE].sort());
});

test('ALLY-5 a Nexus has no time limit unless the host sets one', async () => {
  const { people } = await reach(asks('nexus'), { windows: 'quick' });
  expect(await people[0].clock()).toBeNull();
});

test('a timed window passes for the silent at a deadline that an answer does not move', async () => {
  const { host, asked } = await reach(inWindow);
  const { totalMs } = await asked[0].clock();
  await host.advance(500);
  await asked[0].answer();
  await host.advance(totalMs - 501);
  expect(await timeouts(host)).toEqual([]);
  await host.advance(1);
  expect((await timeouts(host)).map((input) => input.seat).sort()).toEqual(
    asked
      .slice(1)
      .map((each) => each.faction)
      .sort(),
  );
});

test('a window stays held, across a restart too, until every holder has answered or released it', async () => {
  const { host, asked } = await reach(inWindow);
  const [a, b] = asked;
  const { totalMs } = await a.clock();
  await host.advance(500);
  await a.fails('stale', 'hold', { faction: a.faction, held: true, prompt: 'react-0' });
  await a.fails('forbidden', 'hold', { faction: b.faction, held: true });
  await a.do('hold', { faction: a.faction, held: true, prompt: (await a.input()).prompt });
  expect(await b.clock()).toEqual({ remainingMs: totalMs - 500, totalMs, holdable: true, held: true, holding: [] });
  await b.do('hold', { faction: b.faction, held: true });
  await host.restart(60_000);
  await a.answer();
  await host.advance(60_000);
  expect(await b.clock()).toMatchObject({ held: true, holding: [b.faction] });
  await b.do('hold', { faction: b.faction, held: false });
  await host.advance(totalMs - 501);
  expect(await timeouts(host)).toEqual([]);
  await host.advance(1);
  expect((await timeouts(host)).map((input) => input.seat)).toContain(b.faction);
});

test('an order to stop holds the next such window from its opening, until it is released', async () => {
  const { host, people, asked } = await reach(inWindow);
  const [a] = asked;
  const [topic] = (await a.view()).prompt.reacting.topics;
  await a.act('window-orders', { topic, stance: 'stop' });
  expect((await a.clock()).held).toBe(false);
  await a.answer();
  await host.playUntil(people, (game) => game.prompt(a.faction)?.reacting?.stance === 'stop');
  await host.advance(60_000);
  expect(await a.clock()).toMatchObject({ held: true, holding: [a.faction] });
  await a.do('hold', { faction: a.faction, held: false });
  await host.advance((await a.clock()).remainingMs);
  expect((await timeouts(host)).map((input) => input.seat)).toContain(a.faction);
});

test('after a restart people have time to reconnect, and then the clock fires though nobody has', async () => {
  const { host } = await bidding({ 'bid-clock': 10 });
  await host.restart(3_600_000);
  await host.advance(RESTART_GRACE_MS - 1);
  expect(await timeouts(host)).toEqual([]);
  await host.advance(1);
  expect(await timeouts(host)).toHaveLength(1);
});
