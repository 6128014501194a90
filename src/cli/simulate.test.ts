import { Command } from 'commander';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { CLASSIC_FACTIONS, FACTION_IDS, Game, MODULE_IDS, OPTION_IDS, setupFault } from '../rules';
import { progressBar } from './progress';
import { registerSimulate, replayCommand } from './simulate';
import { dealSetup } from './simulate/deal';
import { playGame } from './simulate/play';
import { addSetupFlags } from './simulate/setup-flags';

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

const quiet = () => new Command().exitOverride().configureOutput({ writeErr: () => undefined });

async function simulate(line) {
  const printed = { out: '', err: '' };
  vi.spyOn(console, 'log').mockImplementation((text) => (printed.out += `${text}\n`));
  vi.spyOn(console, 'error').mockImplementation((text) => (printed.err += `${text}\n`));
  const program = quiet();
  registerSimulate(program);
  await program.parseAsync(['simulate', ...line.split(' ')], { from: 'user' });
  return printed;
}

const summaryOf = async (line) => ({ ...JSON.parse((await simulate(`${line} --json`)).out), seconds: 0 });
const flagsOf = (...words) => addSetupFlags(quiet()).parse(words, { from: 'user' }).opts();
const deals = (flags, count = 80) => Array.from({ length: count }, (_, game) => dealSetup(flags, String(game)));
const SHORT = '--bots random --players 3 --options game-length=2';

describe('set-up flags', () => {
  test('by default six factions play the Advanced game, with either kind of window', () => {
    const setups = deals(flagsOf());
    for (const setup of setups) expect([setup.rules, setup.seats.length, setup.options]).toEqual(['advanced', 6, {}]);
    expect(new Set(setups.map((each) => each.windows)).size).toBe(2);
  });

  test('ids come in any case or as printed names, and options as presets or with numbers', () => {
    const flags = flagsOf(
      '--rules',
      'BASIC',
      '--factions',
      'Bene Gesserit, Spacing Guild',
      '--options',
      'shield-wall-stronghold = 6,Online classic,Game length,NO-BRIBES',
    );
    expect(flags).toMatchObject({ rules: 'basic', factions: ['bene-gesserit', 'guild'] });
    expect(flags.options).toMatchObject({
      'shield-wall-stronghold': 6,
      'full-phase-karama': true,
      'game-length': 10,
      'no-bribes': true,
    });
  });

  test('a short list of factions is filled, at a table that is large enough for it', () => {
    const setups = deals(flagsOf('--players', 'random', '--factions', 'guild,fremen,emperor'));
    for (const { seats } of setups)
      expect(seats.map((each) => each.faction).slice(0, 3)).toEqual(['guild', 'fremen', 'emperor']);
    expect(new Set(setups.map((each) => each.seats.length))).toEqual(new Set([3, 4, 5, 6]));
  });

  test.each([
    ['classic', CLASSIC_FACTIONS],
    ['random', FACTION_IDS],
    ['guild', FACTION_IDS],
  ])('--factions %s deals from its own pool', (factions, pool) => {
    const seats = deals(flagsOf('--factions', factions)).flatMap((each) => each.seats);
    expect(new Set(seats.map((each) => each.faction))).toEqual(new Set(pool));
  });

  test.each([
    ['none', []],
    ['all', MODULE_IDS],
    ['Tech Tokens,sandtrout', ['sandtrout', 'tech-tokens']],
  ])('--modules %s is dealt, and dealt again by the replay command', (modules, expected) => {
    const flags = flagsOf('--modules', modules);
    const [, replayed] = /--modules (\S+)/.exec(replayCommand({ ...flags, seed: '1', bots: [] }, 1));
    for (const each of [flags, flagsOf('--modules', replayed)]) expect(dealSetup(each, 'x').modules).toEqual(expected);
  });

  test('random modules reach every combination', () => {
    const flags = flagsOf('--modules', 'random');
    const dealt = new Set<string>();
    for (let seed = 0; seed < 40_000 && dealt.size < 2 ** MODULE_IDS.length; seed++)
      dealt.add(dealSetup(flags, String(seed)).modules.join());
    expect(dealt.size).toBe(2 ** MODULE_IDS.length);
  });

  test('random options reach every option, and only at tables that allow it', () => {
    const setups = deals(flagsOf('--rules', 'random', '--players', 'random', '--options', 'random'), 150);
    expect(setups.filter((setup) => setupFault(setup))).toEqual([]);
    expect(setups.filter((each) => each.rules === 'basic' && each.options['fremen-enter-storm'])).toEqual([]);
    expect(new Set(setups.flatMap((each) => Object.keys(each.options)))).toEqual(new Set(OPTION_IDS));
  });

  test.each([
    ['--factions harkonen', 'Did you mean harkonnen?'],
    ['--factions clasic', 'Did you mean classic?'],
    ['--factions guild,Guild', 'names guild twice'],
    ['--factions guild,random', 'cannot be part of a list'],
    ['--factions guild,fremen,emperor --players 2', '3 factions for 2 players'],
    ['--players 7', 'from 2 to 6'],
    ['--rules advnced', 'Did you mean advanced?'],
    ['--options no-bribe', 'Did you mean no-bribes?'],
    ['--options game-length=21', 'from 1 to 20'],
    ['--options no-bribes=2', 'takes no number'],
    ['--options two-factions-each', '--players 4'],
    ['--modules tech-token', 'Did you mean tech-tokens?'],
    ['--modules sandtrout,all', 'cannot be part of a list'],
    ['--bots medum', 'Did you mean medium?'],
    ['--games 0', 'whole number'],
  ])('%s is refused: %s', async (line, reason) => {
    await expect(simulate(line)).rejects.toThrow(reason);
  });
});

describe('a run', () => {
  test('gives the same games whatever the workers, and others for another seed', async () => {
    const summary = await summaryOf(`--games 4 --seed a ${SHORT}`);
    expect(summary).toMatchObject({ games: 4, finished: 4, failures: [], turns: { 2: 4 } });
    expect(Object.values(summary.prompts).reduce((sum, count) => sum + count)).toBe(summary.inputs);
    expect(await summaryOf(`--games 4 --seed a ${SHORT} --workers 2 --check`)).toEqual(summary);
    expect(await summaryOf(`--games 4 --seed b ${SHORT}`)).not.toEqual(summary);
    expect(process.exitCode).toBeUndefined();
  });

  test('prints a table for people', async () => {
    const { out } = await simulate(`--games 2 --factions guild ${SHORT}`);
    expect(out).toMatch(/^2 of 2 games finished and 0 failed/);
    expect(out).toMatch(/^Guild +2 +\d +\d+%$/m);
  });

  test('goes on after a failed game, exits 1 and prints the command that replays it', async () => {
    const { submit } = Game.prototype;
    vi.spyOn(Game.prototype, 'submit').mockImplementation(function (input) {
      const events = submit.call(this, input);
      if (this.state.chance.seed === 'x/2' && this.state.phase === 'bidding')
        this.state.factions[input.seat].reserves.normal++;
      return events;
    });
    const { finished, failures } = await summaryOf(`--games 3 --seed x ${SHORT} --check`);
    expect([finished, failures.length, process.exitCode]).toEqual([2, 1, 1]);
    const { err } = await simulate(failures[0].replay.replace('kanly simulate ', ''));
    expect(err).toBe(`Game 2 failed: ${failures[0].error}\nReplay it with: ${failures[0].replay}\n`);
  });

  test('random bots take the free actions that only a seat without a prompt has', () => {
    const reached = (seed) =>
      playGame({ setup: dealSetup(flagsOf(), seed), seed, bots: ['random'], check: false }).prompts['rejoin-nexus'];
    expect(Array.from({ length: 60 }, (_, at) => String(at)).some(reached)).toBe(true);
  });

  test('counts a game that never ends, and a refused answer, as failures', () => {
    const match = { setup: dealSetup(flagsOf(), 'x'), seed: 'x', bots: ['random'], check: false };
    expect(playGame({ ...match, mostInputs: 20 }).failure.error).toContain('not over after 20 inputs');
    const { submit } = Game.prototype;
    vi.spyOn(Game.prototype, 'submit').mockImplementation(function (input) {
      return submit.call(this, { ...input, answer: { ...input.answer, extra: 1 } });
    });
    expect(playGame(match).failure.error).toContain('"extra" was not asked for');
  });

  test.each([
    [true, ['\r\x1b[K[###############---------------] 2/4']],
    [false, []],
  ])('draws its progress only on a terminal (%s)', (isTTY, expected) => {
    const written = [];
    progressBar(4, { isTTY, write: (text) => written.push(text) }).show(2);
    expect(written).toEqual(expected);
  });
});
