import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { newChance, stream } from '../engine';
import { registerArena } from './arena';
import { pairingOf } from './arena/pairing';
import { estimate, shareOf } from './arena/score';
import { playGame } from './simulate/play';
import { thinkerFor } from './simulate/plug-ins';
import { addRunFlags } from './simulate/run';

const folder = mkdtempSync(join(tmpdir(), 'kanly-arena-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

const quiet = () => new Command().exitOverride().configureOutput({ writeErr: () => undefined });
const flagsOf = (line) => addRunFlags(quiet()).parse(line.split(' '), { from: 'user' }).opts();
const SHORT = '--players 2 --options game-length=1 --windows quick';

async function arena(line) {
  const printed = { out: '', err: '' };
  vi.spyOn(console, 'log').mockImplementation((text) => (printed.out += `${text}\n`));
  vi.spyOn(console, 'error').mockImplementation((text) => (printed.err += `${text}\n`));
  const program = quiet();
  registerArena(program);
  await program.parseAsync(['arena', ...line.split(' ')], { from: 'user' });
  return printed;
}

function moduleOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function playWith(path, line = SHORT) {
  const { setup, seed } = pairingOf(flagsOf(line), 1);
  return playGame({ setup, seed, bots: [path, 'medium'], check: true, think: await thinkerFor([path]) });
}

describe('pairing', () => {
  test('each deal is played twice, with three seats of each bot and every seat swapped', () => {
    const flags = flagsOf('--factions random --modules random');
    const games = Array.from({ length: 20 }, (_, at) => pairingOf(flags, at + 1));
    for (let at = 0; at < games.length; at += 2) {
      const [first, second] = games.slice(at);
      expect([second.setup, second.seed]).toEqual([first.setup, first.seed]);
      expect(first.seating.filter((who) => who === 'a')).toHaveLength(3);
      expect(second.seating).toEqual(first.seating.map((who) => (who === 'a' ? 'b' : 'a')));
    }
    expect(new Set(games.map(({ seed }) => seed)).size).toBe(10);
    expect(new Set(games.map(({ seating }) => seating.join())).size).toBeGreaterThan(6);
  });

  test('a shared win is split evenly among the winners', () => {
    const seats = ['atreides', 'fremen', 'guild'].map((faction) => ({ faction }));
    const pairing = { setup: { seats }, seating: ['a', 'b', 'a'] };
    const shares = [['atreides'], ['fremen'], ['fremen', 'guild'], ['guild', 'atreides']];
    expect(shares.map((winners) => shareOf(winners, pairing))).toEqual([1, 0, 0.5, 1]);
  });
});

describe('the interval', () => {
  test('a short sweep is not certain, and a long one nearly is', () => {
    expect(estimate([[1, 1]])).toMatchObject({ share: 1, high: 1, low: expect.toSatisfy((low) => low < 0.5) });
    expect(estimate(Array(200).fill([1, 1])).low).toBeGreaterThan(0.98);
  });

  test('it holds the true share 95 times in 100, also when the two games of a deal go alike', () => {
    const draw = stream(newChance('cover'), 'games');
    const runs = Array.from({ length: 400 }, () =>
      estimate(Array.from({ length: 40 }, () => Array(2).fill(draw(10) < 7 ? 1 : 0))),
    );
    const covered = runs.filter(({ low, high }) => low <= 0.7 && 0.7 <= high).length / runs.length;
    expect(covered).toBeGreaterThan(0.92);
    expect(covered).toBeLessThan(0.99);
  });
});

describe('kanly arena', () => {
  test('a level against itself takes exactly half, because a seed repeats', async () => {
    const { out } = await arena(`--a medium --b Medium --games 4 ${SHORT} --json`);
    const standing = JSON.parse(out);
    expect(standing).toMatchObject({ games: 4, share: 0.5, failures: [], faults: { a: 0, b: 0 } });
    expect(standing.thinkMs.p99).toBeGreaterThan(standing.thinkMs.p50);
  });

  test('people get a sentence and tables', async () => {
    const { out } = await arena(`--a medium --b random --games 2 ${SHORT}`);
    expect(out).toMatch(/^medium took \d+% of the wins from random in 2 games \(\d+% to \d+%, at 95%\)\./);
  });

  test.each([
    ['--a meduim --b random', 'Did you mean medium?'],
    ['--a ./nowhere.mjs --b random', 'There is no such file.'],
    ['--a medium', '--b <bot>'],
    [`--a medium --b ${moduleOf('empty.mjs', 'export const bot = 1;')}`, 'must export a function as its default'],
    [`--a medium --b ${moduleOf('broken.mjs', 'throw new Error("no spice");')}`, 'could not be loaded: no spice'],
  ])('%s is a wrong call', async (line, cause) => {
    await expect(arena(line)).rejects.toThrow(cause);
  });
});

describe('plug-ins', () => {
  test('the example plays a game without a fault', async () => {
    const played = await playWith('examples/thrifty-bot.mjs', '--players 2 --options game-length=3');
    expect(played).toMatchObject({ failure: null, faults: [], result: { winners: expect.any(Array) } });
  });

  test.each([
    ['throws', '() => { throw new Error("lost in the desert"); }', 'lost in the desert'],
    ['is late', 'async (view, { suggest }) => suggest()', 'not a promise'],
    ['is wrong', '(view, { prompt }) => ({ prompt: prompt.id, answer: { ...prompt.fallback, x: 1 } })', 'not asked'],
    ['names no prompt', '() => ({ prompt: "none", answer: {} })', 'not open to you'],
  ])('one that %s plays the fallback, and the game ends', async (name, bot, error) => {
    const played = await playWith(moduleOf(`${name.replaceAll(' ', '-')}.mjs`, `export default ${bot};`));
    expect(played.failure).toBeNull();
    expect(played.faults[0].error).toContain(error);
  });

  test('what one does to its view does not reach the game', async () => {
    const bot = (meddling) => `export default (view, { suggest }) => { const d = suggest(); ${meddling}; return d; };`;
    const meddling = 'for (const s of view.stacks) s.normal = 9; view.setup.seats.length = 0';
    const [fair, meddler] = await Promise.all(['', meddling].map((m, at) => playWith(moduleOf(`${at}.mjs`, bot(m)))));
    expect(meddler).toMatchObject({ failure: null, faults: [], result: fair.result, prompts: fair.prompts });
  });
});
