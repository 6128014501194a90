import { expect, test } from 'vitest';
import { decideSensibly } from '../../src/bots/heuristics';
import { Mind } from '../../src/bots/heuristics/mind';
import { rankedMoves, rankedShipments } from '../../src/bots/heuristics/movement';
import { EMPTY_PLAN } from '../../src/bots/heuristics/opponent';
import { WEIGHTS } from '../../src/bots/heuristics/weights';
import { newChance, stream } from '../../src/engine';
import { table } from './table';

function answerIn(game, style = {}, weights = {}) {
  const view = game.view('emperor');
  const draw = stream(newChance('style'), 'bot');
  return decideSensibly(view, view.prompt, draw, { weights: { ...WEIGHTS, ...weights }, ...style }).answer;
}

const shipping = (forces = {}) =>
  table({ phase: 'shipment', factions: { emperor: { forces }, guild: { forces: { 'tueks-sietch': 5 } } } });

function battle() {
  const emperor = { forces: { carthag: 8 }, hand: ['shield', 'snooper'] };
  const guild = { forces: { carthag: 8 }, hand: ['baliset'] };
  return table({ phase: 'battle', factions: { emperor, guild } }).until('emperor', 'plan');
}

test('weights steer a decision', () => {
  const game = shipping().until('emperor', 'ship');
  expect(answerIn(game).action).toBe('ship');
  expect(answerIn(game, {}, { reserveReadiness: 100 }).action).toBe('pass');
});

test("a style's policy comes first, and the usual one decides when it has no opinion", () => {
  const game = shipping().until('emperor', 'ship');
  expect(answerIn(game, { policies: { ship: () => ({ action: 'pass' }) } }).action).toBe('pass');
  expect(answerIn(game, { policies: { ship: () => undefined } })).toEqual(answerIn(game));
});

test.each([
  ['chaumas', 'snooper'],
  ['crysknife', 'shield'],
])('believing in %s, in a hand or in a plan, it plays a %s', (weapon, defense) => {
  const game = battle();
  expect(answerIn(game, { beliefs: { imagineHand: () => [weapon] } }).defense).toBe(defense);
  const likelyPlans = () => [{ ...EMPTY_PLAN, leader: 'staban-tuek', weapon, dial: 3 }];
  expect(answerIn(game, { likelyPlans }).defense).toBe(defense);
});

test('it keeps back a leader whom it believes a traitor', () => {
  const game = battle();
  const usual = answerIn(game).leader;
  const traitorRisk = (_mind, id) => Number(id === usual);
  expect(answerIn(game, { beliefs: { traitorRisk } }).leader).not.toBe(usual);
});

test.each([
  ['ship', rankedShipments],
  ['move', rankedMoves],
])('the candidates to %s are legal and come best first, and the bot takes the first', (kind, ranked) => {
  const start = () => shipping({ arrakeen: 10 }).until('emperor', kind);
  const view = start().view('emperor');
  const candidates = ranked(new Mind(view, () => 0), view.prompt);
  const gains = candidates.map(({ gain }) => gain);
  expect(gains.length).toBeGreaterThan(5);
  expect(gains).toEqual(gains.toSorted((a, b) => b - a));
  expect(answerIn(start())).toMatchObject(candidates[0].answer);
  for (const { answer, after } of candidates.filter((_, at) => at % 7 === 0)) {
    const { stacks } = start().do('emperor', kind, answer).view('emperor');
    const sizes = (all) => Object.fromEntries(all.map(({ place, normal, elite }) => [place, [normal, elite]]));
    expect(sizes(after.stacks)).toEqual(sizes(stacks.filter(({ faction }) => faction === 'emperor')));
  }
});
