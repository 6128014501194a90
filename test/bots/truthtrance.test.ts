import { expect, test } from 'vitest';
import { BOT_LEVELS } from '../../src/bots';
import { bribes, plans, promise, put, SEER, ships, standings } from '../rules/truthtrance/support';
import { table } from './table';

const ARMY = { forces: { carthag: 6 } };
const POISON = plans('weapon', { by: 'category', category: 'poison-weapon' });

function duel(enemy, hand) {
  const factions = {
    emperor: { ...ARMY, hand: ['truthtrance', 'shield', 'snooper'], traitors: ['hasimir-fenring'] },
    [enemy]: { ...ARMY, hand },
  };
  return table({ phase: 'battle', factions });
}

test.each([
  ['chaumas', 'snooper'],
  ['crysknife', 'shield'],
])('the bot asks about the weapon before it plans, and meets %s with a %s', (weapon, defense) => {
  const game = duel('guild', [weapon, 'kulon', 'baliset']).bot('emperor').bot('emperor');
  expect(game.story()).toMatch(/Emperor asked Guild: Will you play a (poison|projectile) weapon/);
  game.bot('guild');
  expect(game.wishes('emperor').map((plan) => plan.defense)).toEqual(Array(5).fill(defense));
});

test('it waits for the Voice before it asks', () => {
  const game = duel('bene-gesserit', ['chaumas', 'kulon', 'baliset']);
  game.botsWhile(['emperor', 'bene-gesserit'], () => game.state.truths.length === 0 && game.state.phase === 'battle');
  expect(game.made.slice(0, 2)).toEqual(['bene-gesserit:voice', 'emperor:truthtrance']);
});

test.each(BOT_LEVELS)('TRUTH-9 the %s bot answers a built question with an answer that is open', (level) => {
  const game = table({ phase: 'shipment', factions: { emperor: {}, fremen: SEER } });
  expect(put(game, ships(11))).toEqual(['no']);
  expect(game.wish('emperor', 'seed', level).answer).toEqual({ reply: 'no' });
});

test('TRUTH-9 the bot keeps its promises', () => {
  const game = table({ phase: 'shipment', factions: { emperor: {}, fremen: SEER } });
  promise(promise(game, 'yes', ships(2, 'red-chasm')), 'yes', bribes(3));
  game.botsWhile(['emperor'], () => game.state.turn === 2);
  expect(game.story('emperor').match(/fulfilled their Yes/g)).toHaveLength(2);

  const fight = promise(
    table({ phase: 'battle', factions: { emperor: { ...ARMY, hand: ['chaumas'] }, guild: ARMY, fremen: SEER } }),
    'yes',
    POISON,
  );
  expect(standings(fight.bot('emperor'))).toEqual(['fulfilled']);
});
