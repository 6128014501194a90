import { expect, test } from 'vitest';
import { decide } from '../../src/bots';
import { explain } from '../../src/bots/explain';
import { findLesson, walkthrough } from '../../src/lessons';
import { FACTION_IDS, Game, MODULE_IDS, plainText, scenario, usualCircles } from '../../src/rules';

test.each([
  ['bidding', 0, { action: 'bid', amount: 1 }, 'Bid 1 spice. You have seen that it is Crysknife.'],
  ['bidding', 2, { action: 'pass' }, 'Pass. You have seen that it is Baliset, a Worthless card.'],
  [
    'shipment',
    0,
    { action: 'ship', to: 'carthag:11', forces: { normal: 4 } },
    'Ship 4 forces to Carthag. It is a stronghold, so it is worth a battle against 6 forces.',
  ],
  [
    'traitors',
    1,
    { leader: 'duncan-idaho', dial: '0' },
    'Dial 0 with Duncan Idaho. Feyd-Rautha leads them, and is your traitor.',
  ],
])('an answer in the lesson on %s is put into words, with its reason', (id, solved, answer, words) => {
  const lesson = findLesson(id);
  const game = scenario(lesson.position);
  for (const input of walkthrough(lesson, game, solved)) game.submit(input);
  const view = game.view('atreides');
  const { what, why } = explain(view, view.prompt, answer);
  expect(plainText(`${what} ${why}`)).toBe(words);
});

test('a bid that draws on a pledge is still one sentence', () => {
  const game = scenario({ phase: 'bidding', factions: { emperor: { ally: 'guild' }, guild: {}, harkonnen: {} } });
  const { id } = game.view('guild').actions.find(({ kind }) => kind === 'pledge');
  game.submit({ seat: 'guild', prompt: id, answer: { amount: 3 } });
  const view = game.view('emperor');
  const { what } = explain(view, view.prompt, { action: 'bid', amount: 2 });
  expect(plainText(what)).toBe("Bid 2 spice, using your ally's pledge first.");
});

test.each([0, 6])('with every module, a bot without free actions answers legally and in words (%i)', (first) => {
  const seats = usualCircles(6).map((circle, at) => ({ circle, faction: FACTION_IDS[first + at] }));
  const setup = { rules: 'advanced', options: { 'game-length': 1 }, modules: [...MODULE_IDS], windows: 'quick', seats };
  const game = Game.start(setup, `words-${first}`, { checkpoints: false });
  for (let inputs = 0; !game.result; inputs++) {
    const [seat] = game.waiting;
    const view = { ...game.view(seat), actions: [], awaited: null };
    const decision = decide('medium', view, `seed-${inputs}`);
    const { what, why } = explain(view, view.prompt, decision.answer);
    expect(plainText(`${what} ${why ?? ''}`)).not.toMatch(/undefined|\[object|NaN|\[\[|\w:\w|\/(normal|elite)/);
    game.submit({ seat, ...decision });
  }
});
