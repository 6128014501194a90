import { expect, test } from 'vitest';
import type { Position, Scenario } from '../../src/rules';
import { cancel, choices, discards } from '../support/battles';
import { play } from '../support/play';

const ADVANCED = { rules: 'advanced' } as const;
const KARAMA: Position = { hand: ['karama'] };

function shipping(factions: Scenario['factions'], more: Partial<Scenario> = {}) {
  return play({ phase: 'shipment', factions, ...more });
}

function auction(factions: Scenario['factions'], more: Partial<Scenario> = {}) {
  return play({ phase: 'bidding', factions, treacheryDeck: ['lasgun', 'shield', 'snooper', 'stunner'], ...more });
}

function ship(action: string, to: string, count: number, more = {}) {
  return { action, to, forces: { normal: count }, ...more };
}

test.each([
  ['ship-karama', 'carthag:11', 3, 0],
  ['ship', 'carthag:11', 5, 5],
  ['ship-karama', 'hagga-basin:12', 5, 0],
  ['ship', 'hagga-basin:12', 10, 10],
])('KARAMA-10 KARAMA-EX1 %s of 5 forces to %s costs %i, of which the Guild get %i', (action, to, price, income) => {
  const game = shipping({ atreides: KARAMA, guild: { spice: 0 } }).do('atreides', 'ship', ship(action, to, 5));
  game.until('atreides', 'move');
  expect([game.forces('atreides', to), game.spice('atreides'), game.spice('guild')]).toEqual([5, 10 - price, income]);
  expect(discards(game)).toEqual(action === 'ship' ? [] : ['karama']);
});

test("KARAMA-10 the ally's share goes to the bank too", () => {
  const game = shipping({ emperor: { ...KARAMA, ally: 'harkonnen' }, harkonnen: {}, guild: { spice: 0 } });
  game
    .do('harkonnen', 'pledge', { amount: 2 })
    .do('emperor', 'ship', ship('ship-karama', 'carthag:11', 6, { pledge: 2 }));
  expect([game.spice('emperor'), game.spice('harkonnen'), game.spice('guild')]).toEqual([9, 8, 0]);
});

test('KARAMA-11 it gives no extra shipment and no new route', () => {
  const game = shipping({ emperor: { hand: ['karama', 'karama'], forces: { basin: 1 } }, fremen: {} });
  expect(choices(game, 'emperor', 'action')).toEqual(['ship', 'ship-karama', 'pass']);
  expect(game.do('emperor', 'ship', ship('ship-karama', 'carthag:11', 2)).asked).toEqual(['emperor:move']);
  expect(choices(shipping({ fremen: KARAMA, emperor: {} }), 'fremen', 'action')).toEqual(['ship', 'pass']);
});

test("KARAMA-11 it does not halve the Guild's half price again, and outlasts its cancellation", () => {
  const start = () => shipping({ emperor: { ...KARAMA, ally: 'guild' }, guild: {}, fremen: KARAMA });
  expect(
    start()
      .do('emperor', 'ship', ship('ship-karama', 'carthag:11', 8))
      .spice('emperor'),
  ).toBe(6);
  const game = cancel(start().do('emperor', 'ship', ship('ship', 'carthag:11', 8)), 'fremen', 'half-price');
  expect(game.do('emperor', 'ship', ship('ship-karama', 'carthag:11', 8)).spice('emperor')).toBe(6);
});

test("KARAMA-12 a Karama may be offered in public for anyone's shipment, which the shipper chooses and pays", () => {
  const game = shipping({ emperor: {}, harkonnen: KARAMA }).do('harkonnen', 'offer-karama');
  expect(game.log().at(-1)).toMatch(/offered Karama/);
  game.do('emperor', 'ship', ship('ship-karama', 'carthag:11', 6));
  expect([game.spice('emperor'), game.spice('harkonnen'), game.hand('harkonnen')]).toEqual([7, 10, []]);
});

test('KARAMA-12 an offer that is not taken up costs no card, and none can be made after the shipment', () => {
  for (const answer of [{ action: 'pass' }, ship('ship', 'carthag:11', 6)]) {
    const game = shipping({ emperor: { forces: { basin: 1 } }, harkonnen: KARAMA });
    game.do('harkonnen', 'offer-karama').do('emperor', 'ship', answer);
    expect([game.asked, game.offered('harkonnen', 'offer-karama')]).toEqual([['emperor:move'], undefined]);
    expect(choices(game.pass(), 'harkonnen', 'action')).toContain('ship-karama');
  }
});

test('CARD-3 KARAMA-12 a Karama cannot be offered for a shipment that has no price', () => {
  expect(shipping({ fremen: {}, emperor: KARAMA }).offered('emperor', 'offer-karama')).toBeUndefined();
  const allied = shipping({ fremen: { ally: 'guild' }, guild: {}, emperor: KARAMA });
  expect(allied.offered('emperor', 'offer-karama')).toBeDefined();
});

test('KARAMA-13 on its turn to bid a Karama takes the card at once, and nobody pays', () => {
  const game = auction({ guild: {}, fremen: KARAMA, emperor: {} });
  game.do('guild', 'bid', { action: 'bid', amount: 4 }).do('fremen', 'bid', { action: 'karama' });
  expect([game.hand('fremen'), discards(game)]).toEqual([['lasgun'], ['karama']]);
  expect([game.spice('guild'), game.spice('fremen'), game.spice('emperor')]).toEqual([5, 3, 10]);
  expect(game.view(null).auction).toMatchObject({ number: 2, opener: 'fremen', bid: null });
});

test('KARAMA-1 KARAMA-14 a held Karama allows any bid, which looks like any other and costs nothing if beaten', () => {
  const start = (fremen: Position) => auction({ fremen, emperor: { spice: 30 } });
  const bluff = start(KARAMA).do('fremen', 'bid', { action: 'overbid', amount: 20 });
  const rich = start({ hand: ['kulon'], spice: 20 }).do('fremen', 'bid', { action: 'bid', amount: 20 });
  for (const game of [bluff, rich]) game.do('emperor', 'bid', { action: 'bid', amount: 21 }).pass('fremen');
  expect(bluff.view('emperor')).toEqual(rich.view('emperor'));
  expect(bluff.log('emperor')).toEqual(rich.log('emperor'));
  expect(bluff.hand('fremen')).toEqual(['karama']);
  expect(start({}).refusal('fremen', 'bid', { action: 'overbid', amount: 20 })).toMatch(/not on offer/);
});

test('KARAMA-15 a winner who can pay chooses between spice and Karama, which earns the Emperor nothing', () => {
  const after = (pay: string) => {
    const game = auction({ guild: KARAMA, emperor: {} }).do('guild', 'bid', { action: 'bid', amount: 4, pay }).pass();
    game.until('emperor', 'bid');
    return [game.hand('guild'), game.spice('guild'), game.spice('emperor')];
  };
  expect(after('karama')).toEqual([['lasgun'], 5, 10]);
  expect(after('spice')).toEqual([['karama', 'lasgun'], 1, 14]);
});

test('KARAMA-15 KARAMA-17 KARAMA-EX2 a winner beyond its means must pay with Karama, and has still bought the card', () => {
  const game = auction({ harkonnen: { spice: 2, hand: ['karama', 'kulon', 'baliset'] }, emperor: {} });
  game.do('harkonnen', 'bid', { action: 'overbid', amount: 9 }).pass();
  expect(game.hand('harkonnen')).toEqual(['baliset', 'kulon', 'lasgun', 'snooper']);
  expect([game.spice('harkonnen'), game.spice('emperor')]).toEqual([2, 10]);
});

test('KARAMA-16 the Karama behind the highest bid cannot be used for anything else until it is beaten', () => {
  const game = auction({ guild: KARAMA, emperor: { ally: 'fremen' }, fremen: {} });
  game.do('guild', 'bid', { action: 'overbid', amount: 6 });
  expect(game.do('emperor', 'gift', { amount: 1 }).asked).toEqual(['emperor:bid']);
  game.do('emperor', 'bid', { action: 'bid', amount: 7 });
  expect(game.do('emperor', 'gift', { amount: 1 }).asked).toEqual(['guild:react']);
});

test('KARAMA-16 the Karama behind the highest bid cannot be taken', () => {
  const game = auction({ guild: { hand: ['karama', 'kulon'] }, harkonnen: { hand: ['karama', 'baliset'] } }, ADVANCED);
  game.do('guild', 'bid', { action: 'overbid', amount: 6 });
  game.do('harkonnen', 'special-karama', { faction: 'guild', amount: 2 });
  expect(game.hand('guild')).toEqual(['karama']);
});

test('KARAMA-17 a full hand can neither bid nor take a card with Karama', () => {
  const game = auction({ guild: { hand: ['karama', 'kulon', 'baliset', 'hajr'] }, fremen: {} });
  expect(game.asked).toEqual(['fremen:bid']);
  expect(game.do('fremen', 'bid', { action: 'bid', amount: 1 }).hand('fremen')).toEqual(['lasgun']);
});

test('KARAMA-17 a card taken with Karama brings the Harkonnen their extra card', () => {
  const game = auction({ harkonnen: KARAMA, guild: {} }).do('harkonnen', 'bid', { action: 'karama' });
  expect(game.hand('harkonnen')).toEqual(['lasgun', 'snooper']);
});

/** The Guild open with 1, the Bene Gesserit answer with a Worthless card, and the Guild cancel it. */
function worthlessCancelled(hand: Position['hand'], answer: Record<string, string | number>) {
  const game = auction({ guild: KARAMA, 'bene-gesserit': { hand } }, ADVANCED);
  game.do('guild', 'bid', { action: 'bid', amount: 1 }).do('bene-gesserit', 'bid', answer);
  return cancel(game.until('guild', 'react'), 'guild', 'worthless-karama');
}

test('KARAMA-18 if a Worthless card that would take the lot is cancelled, the lot goes on', () => {
  const game = worthlessCancelled(['kulon'], { action: 'karama' });
  expect(game.view(null).auction).toMatchObject({ number: 1, bid: { by: 'guild', amount: 1 } });
  expect(choices(game, 'bene-gesserit', 'action')).toEqual(['pass', 'bid']);
});

test('KARAMA-18 if one that would pay is cancelled, spice or another card must pay', () => {
  const bySpice = worthlessCancelled(['kulon'], { action: 'bid', amount: 4, pay: 'kulon' });
  expect([bySpice.hand('bene-gesserit'), bySpice.spice('bene-gesserit')]).toEqual([['lasgun'], 1]);
  const byCard = worthlessCancelled(['kulon', 'baliset'], { action: 'overbid', amount: 9, card: 'kulon' });
  expect([byCard.hand('bene-gesserit'), byCard.spice('bene-gesserit')]).toEqual([['lasgun'], 5]);
});

test('KARAMA-18 the winner chooses when both spice and another card could pay', () => {
  const paid = (means: string) => {
    const game = worthlessCancelled(['kulon', 'baliset'], { action: 'bid', amount: 4, pay: 'kulon' });
    expect(choices(game, 'bene-gesserit', 'with')).toEqual(['spice', 'baliset']);
    game.do('bene-gesserit', 'pay-bid', { with: means });
    return [game.hand('bene-gesserit'), game.spice('bene-gesserit')];
  };
  expect(paid('baliset')).toEqual([['lasgun'], 5]);
  expect(paid('spice')).toEqual([['baliset', 'lasgun'], 1]);
});

test('KARAMA-18 if nothing else can pay, the same lot starts again with the same opener', () => {
  const game = worthlessCancelled(['kulon'], { action: 'overbid', amount: 9 });
  expect(game.view(null).auction).toMatchObject({ number: 1, opener: 'guild', bid: null });
  game.do('guild', 'bid', { action: 'bid', amount: 1 }).pass();
  expect([game.hand('guild'), game.hand('bene-gesserit'), game.spice('bene-gesserit')]).toEqual([['lasgun'], [], 5]);
});
