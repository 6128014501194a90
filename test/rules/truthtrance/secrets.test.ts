import { expect, test } from 'vitest';
import { bribes, holds, or, PROMISE, promise, revives, ships, table } from './support';

test('TRUTH-21 a refusal does not tell whether the card on sale would replace the Karama that buys it', () => {
  for (const top of ['karama', 'baliset']) {
    const game = table('bidding', { spice: 3, hand: ['karama'] }, {}, { treacheryDeck: [top] });
    promise(game, 'yes', ships(6));
    expect(game.refusal('emperor', 'bid', { action: 'karama', card: 'karama' })).toMatch(PROMISE);
  }
});

test("TRUTH-21 a refusal does not tell whether a rival could pay a deal's bribe", () => {
  for (const left of [0, 5]) {
    const game = promise(table('shipment', {}, { guild: { spice: 5 } }), 'yes', ships(2));
    const terms = { faction: 'emperor', term: 'they-stay-out', territory: 'carthag', payment: 'give', amount: 5 };
    game.do('guild', 'propose-deal', terms);
    if (left === 0) game.do('guild', 'bribe', { faction: 'fremen', amount: 5 });
    expect(game.refusal('emperor', 'answer-deal', { deal: 1, reply: 'accept' })).toMatch(PROMISE);
  }
});

test('TRUTH-28 TRUTH-46 nobody offers to stay out of where they have promised to go', () => {
  const terms = { faction: 'fremen', term: 'i-stay-out', territory: 'carthag' };
  expect(promise(table('shipment'), 'yes', ships(2)).refusal('emperor', 'propose-deal', terms)).toMatch(PROMISE);
});

test('TRUTH-16 TRUTH-27 getting Revival back does not tell which part decided the answer', () => {
  const [needed, needless] = ['kulon', 'lasgun'].map((card) => {
    const game = table('revival', { tanks: 5, hand: [card] }, { fremen: { tanks: 2 } });
    game.do('emperor', 'revive', { action: 'done' });
    return promise(game, 'yes', or(holds('lasgun'), revives(1))).view('fremen');
  });
  expect(needless).toEqual(needed);
});

test('TRUTH-16 the turn of a standing order does not tell whether a promise is still open', () => {
  const [open, fulfilled] = ['kulon', 'lasgun'].map((card) => {
    const factions = { emperor: { spice: 0 }, guild: { spice: 1, hand: [card] }, fremen: { hand: ['truthtrance'] } };
    const game = table('storm', {}, {}, { factions, turn: 2 });
    for (const seat of ['emperor', 'guild']) game.do(seat, 'routine-orders', { charity: 'yes' });
    return promise(game, 'yes', or(holds('lasgun'), bribes(1)), 'guild')
      .reach('bidding')
      .log('fremen');
  });
  expect(open.join()).toMatch(/Emperor claimed charity/);
  expect(fulfilled).toEqual(open);
});
