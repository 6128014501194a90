import { expect, test } from 'vitest';
import { BOT_LEVELS, decide, randomAnswer } from '../../src/bots';
import { dealSetup } from '../../src/cli/simulate/deal';
import { playGame } from '../../src/cli/simulate/play';
import { checkAnswer, newChance, stream } from '../../src/engine';
import { table } from './table';

const ANY_TABLE = {
  rules: 'random',
  players: 'random',
  factions: 'random',
  modules: 'random',
  options: 'random',
  windows: 'random',
};

test.each([
  [['random'], 4],
  [['medium'], 2],
  [['medium', 'random'], 2],
])('%s bots finish games with the invariants intact', (bots, games) => {
  for (let game = 0; game < games; game++) {
    const seed = `${bots}-${game}`;
    const { failure, result } = playGame({ setup: dealSetup(ANY_TABLE, seed), seed, bots, check: true });
    expect(failure).toBeNull();
    expect(result.winners).not.toEqual([]);
  }
});

const shipping = () =>
  table({ phase: 'shipment', factions: { guild: { hand: ['karama'], forces: { 'tueks-sietch': 5 } }, emperor: {} } });

test.each(BOT_LEVELS)('the %s bot leaves its view alone, and decides alike from the same seed', (level) => {
  const view = shipping().view('guild');
  const sent = structuredClone(view);
  expect(decide(level, view, 'seed')).toEqual(decide(level, sent, 'seed'));
  expect(view).toEqual(shipping().view('guild'));
});

test('a seat with nothing to decide is an error', () => {
  expect(() => decide('medium', shipping().view('emperor'), 'seed')).toThrow('nothing to decide');
});

test('the medium bot gives the fallback to a kind of prompt that it does not know', () => {
  const view = shipping().view('guild');
  view.prompt.kind = 'new-power';
  expect(decide('medium', view, 'seed').answer).toEqual(view.prompt.fallback);
});

test('random answers are legal, and reach every open option', () => {
  const { fields } = shipping().game.prompt('guild');
  const draw = stream(newChance('seed'), 'answers');
  const answers = Array.from({ length: 200 }, () => randomAnswer(fields, draw));
  expect(answers.filter((answer) => !checkAnswer(fields, answer).ok)).toEqual([]);
  expect(new Set(answers.map((answer) => answer.action))).toEqual(new Set(fields[0].options.map((each) => each.id)));
});

test('the random bot takes a free action now and then', () => {
  const game = shipping();
  const kinds = Array.from({ length: 200 }, (_, seed) => game.wish('guild', String(seed), 'random').kind);
  expect(kinds).toContain('bribe');
  expect(kinds.filter((kind) => kind === 'ship').length).toBeGreaterThan(160);
});
