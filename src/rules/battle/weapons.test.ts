import { expect, test } from 'vitest';
import { newChance, pick, shuffled, stream } from '../../engine';
import { treacheryDeck } from '../decks';
import { planCards, resolveBattle } from './resolve';
import { cardPairs } from './slots';

test('IXCARD-3 with any cards, sides are treated alike and each played card is either lost or may be kept', () => {
  const draw = stream(newChance('weapons'), 'test');
  for (let round = 0; round < 300; round++) {
    const deck = shuffled(draw, treacheryDeck({ modules: ['ix-cards'] }));
    const [one, other] = ['zoal', 'stilgar'].map((leader) => ({
      troops: [{ type: 'normal', count: 5, strength: 1, needsSupport: false }],
      plan: { leader, hero: null, escort: null, dial: draw(6), spice: 0, ...pick(draw, cardPairs(deck.splice(0, 8))) },
      callsTraitor: draw(10) === 0,
    }));
    const [outcome, mirrored] = [resolveBattle(one, other), resolveBattle(other, one)];
    expect([...outcome.aggressor.discards, ...outcome.aggressor.mayKeep].sort()).toEqual(planCards(one.plan).sort());
    if (outcome.decidedBy === 'tie') expect([outcome.winner, mirrored.winner]).toEqual(['aggressor', 'aggressor']);
    else expect([mirrored.defender, mirrored.aggressor]).toEqual([outcome.aggressor, outcome.defender]);
  }
});
