import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import think from '../../src/server/bots/bot-worker';
import { PoolThinker } from '../../src/server/bots/thinker';
import { asks, BIDDING, Host, plainly, tempFolder, thinker } from './harness';

const BOTS = ['atreides', 'harkonnen', 'fremen'];
const botSteps = async (host) => (await host.steps('bot')).map((step) => step.input);
/** Two bots have yet to bid before the person does. */
const botsAreBidding = (game) => {
  const { order } = game.view(null);
  return (
    asks('bid')(game) &&
    order[(order.indexOf(game.waiting[0]) + 1) % order.length] !== 'guild' &&
    game.waiting[0] !== 'guild'
  );
};

test('bots think in the real pool, and play a game to its end', async () => {
  const host = await Host.boot({ thinker: undefined });
  const people = await host.game(['guild'], { paceMs: 0, options: { 'game-length': 1 } }, BOTS);
  await host.playUntil(people, (game) => game.result);
  expect((await botSteps(host)).length).toBeGreaterThan(10);
  expect(host.logged).toEqual([]);
  expect(host.sql('select status, due_at from rooms')).toEqual([{ status: 'over', due_at: null }]);
});

test('the pool stops a bot that never ends, and serves the next', async () => {
  const filename = join(tempFolder(), 'worker.mjs');
  writeFileSync(filename, 'export default ({ seed }) => { while (seed === "endless"); return { prompt: seed }; };');
  const pool = new PoolThinker({ filename, execArgv: [] }, 2500);
  onTestFinished(() => pool.close());
  const results = await Promise.allSettled(['endless', 'next'].map((seed) => pool.think({ seed })));
  expect(results).toMatchObject([{ status: 'rejected' }, { value: { prompt: 'next' } }]);
});

test("searches, however many, hold up no quick bot, nor a searching bot's quick decisions", async () => {
  const filename = join(tempFolder(), 'worker.mjs');
  writeFileSync(
    filename,
    'export default ({ seed }) => seed === "search" ? new Promise(() => setInterval(() => {}, 1000)) : { prompt: seed };',
  );
  const pool = new PoolThinker({ filename, execArgv: [] }, 60_000);
  onTestFinished(() => pool.close());
  const ask = (level, kind, seed) =>
    pool.think({ level, view: { prompt: { kind }, actions: [], awaited: null }, seed });
  const searches = Array.from({ length: 8 }, () => ask('brutal', 'ship', 'search').catch(() => 'stopped'));
  const quick = Promise.all([ask('medium', 'ship', 'suggestion'), ask('brutal', 'react', 'window')]);
  expect(await Promise.race([...searches, quick])).toEqual([{ prompt: 'suggestion' }, { prompt: 'window' }]);
});

test('while a bot thinks, the people in its room can look, talk and act', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const think = vi.fn((question) => held.then(() => plainly(question)));
  const host = await Host.boot({ thinker: { think, close: async () => release() } });
  const [a, b] = await host.position(BIDDING);
  // The harness would wait for the bot.
  vi.spyOn(host, 'advance').mockResolvedValue();
  await a.do('stand-in');
  await vi.waitUntil(() => think.mock.calls.length > 0);
  await b.do('say', { channel: 'table', text: 'Take your time.' });
  await b.act('bid-orders', { order: 'pass-all' });
  expect([(await b.see()).chat.length, await botSteps(host)]).toEqual([1, []]);
});

test('a bot gets its own view and a seed that is not the game’s', async () => {
  const questions = [];
  const host = await Host.boot({ thinker: thinker((question) => (questions.push(question), think(question))) });
  const game = await host.playUntil(await host.game(['guild'], { paceMs: 0 }, BOTS), asks('bid'));
  expect(new Set(questions.map(({ view }) => view.seat))).toEqual(new Set(BOTS));
  for (const { view, ...rest } of questions) {
    expect(view.factions.filter((each) => each.secrets).map((each) => each.id)).toEqual([view.seat]);
    expect(rest).toEqual({ level: 'medium', seed: expect.any(String) });
    expect(rest.seed).not.toBe(game.state.chance.seed);
  }
});

test.each([
  ['throws', () => Promise.reject(new Error('no idea'))],
  ['gives an illegal answer', ({ view }) => ({ prompt: view.prompt?.id, answer: { action: 'nonsense' } })],
  ['gives nothing', () => undefined],
])('a bot that %s falls back, and the game goes on', async (_, decide) => {
  const host = await Host.boot({ thinker: thinker(decide) });
  await host.playUntil(await host.game(['guild'], { paceMs: 0 }, BOTS), (game) => game.state.turn === 2);
  expect(host.logged[0].msg).toMatch(/^A bot/);
});

test('a bot that takes free actions for ever is made to answer its prompt', async () => {
  const dither = (question) => {
    const orders = question.view.actions.find((action) => action.kind === 'routine-orders');
    return orders && question.view.prompt?.kind === 'bid'
      ? { prompt: orders.id, answer: orders.fallback }
      : plainly(question);
  };
  const host = await Host.boot({ thinker: thinker(dither) });
  const people = await host.game(['guild'], { paceMs: 0 }, ['atreides']);
  await host.playUntil(people, (game) => game.state.answered['atreides/bid']);
  expect((await botSteps(host)).filter((step) => step.prompt.startsWith('routine-orders')).length).toBeGreaterThan(10);
});

test('a bot waits one pace after a visible move, and a change of pace counts at once', async () => {
  const host = await Host.boot({ thinker: thinker(plainly) });
  const people = await host.game(['guild'], { paceMs: 5000 }, BOTS);
  await host.playUntil(people, botsAreBidding);
  const count = (await botSteps(host)).length;
  const movedAt = (await host.steps()).at(-1).at;
  await host.advance(movedAt + 4999 - host.now);
  expect(await botSteps(host)).toHaveLength(count);
  await host.advance(1);
  expect(await botSteps(host)).toHaveLength(count + 1);
  await people[0].do('settings', { paceMs: 0 });
  expect((await botSteps(host)).length).toBeGreaterThan(count + 1);
});

test('bots answer windows and take private free actions at once, and those delay nothing', async () => {
  const ordered = new Set();
  const orderFirst = (question) => {
    const { seat, prompt, actions } = question.view;
    if (prompt?.kind !== 'bid' || ordered.has(seat)) return plainly(question);
    ordered.add(seat);
    const orders = actions.find((action) => action.kind === 'routine-orders');
    return { prompt: orders.id, answer: { charity: 'yes', revivals: 'yes' } };
  };
  const host = await Host.boot({ thinker: thinker(orderFirst) });
  await host.playUntil(
    await host.game(['guild'], { paceMs: 5000, windows: 'timed' }, BOTS),
    (game) => game.state.phase === 'revival' || game.state.phase === 'shipment',
  );
  const steps = await host.steps();
  const waits = (kind) =>
    steps.flatMap((step, index) =>
      step.cause === 'bot' && step.input.prompt.startsWith(kind) ? [step.at - steps[index - 1].at] : [],
    );
  expect(new Set(waits('react-'))).toEqual(new Set([0]));
  expect(new Set(waits('routine-orders-'))).toEqual(new Set([0]));
  expect(new Set(waits('bid-'))).toEqual(new Set([5000]));
});

test('bots carry on after a restart without anyone connecting, and after the disk comes back', async () => {
  const host = await Host.boot({ thinker: thinker(plainly) });
  await host.playUntil(await host.game(['guild'], { paceMs: 5000 }, BOTS), botsAreBidding);
  const count = (await botSteps(host)).length;
  await host.restart(60_000);
  expect(await botSteps(host)).toHaveLength(count + 1);
  host.sql("create trigger full before insert on steps begin select raise(abort, 'disk full'); end");
  await host.advance(7000);
  expect(await botSteps(host)).toHaveLength(count + 1);
  host.sql('drop trigger full');
  await host.advance(2000);
  expect(await botSteps(host)).toHaveLength(count + 2);
});
