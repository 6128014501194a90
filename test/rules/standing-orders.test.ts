import { expect, test } from 'vitest';
import { newChance, stream } from '../../src/engine';
import { leadersOf } from '../../src/rules';
import { play } from '../support/play';

const THREE = { guild: { spice: 9 }, fremen: { spice: 9 }, 'bene-gesserit': { spice: 9 } };
const spiceDeck = ['habbanya-erg', 'funeral-plain', 'the-great-flat'];

const auction = (factions = THREE) =>
  play({ phase: 'bidding', spiceDeck, treacheryDeck: ['lasgun', 'hajr', 'stunner'], factions });
const bid = (game, seat, amount) => game.do(seat, 'bid', { action: 'bid', amount });
const order = (game, answer) => game.do('fremen', 'bid-orders', answer);
const shown = (game) => ['guild', null].map((viewer) => [game.view(viewer), game.log(viewer)]);
const routine = (factions, answer, more = {}) =>
  play({ phase: 'storm', spiceDeck, factions, ...more }).do('emperor', 'routine-orders', answer);

test('SECRET-11 PIT-12 a pass entered early is shown to nobody until the bidding reaches it', () => {
  const game = order(auction(), { order: 'pass-lot' });
  expect(shown(game)).toEqual(shown(auction()));
  expect(game.view('fremen').orders.lotLimit).toBe(0);
  bid(game, 'guild', 1);
  expect(shown(game)).toEqual(shown(bid(auction(), 'guild', 1).pass('fremen')));
});

test('SECRET-11 an order binds nothing before its moment: it can be taken back, and holds no spice', () => {
  const game = order(auction(), { order: 'limit', amount: 9 });
  game.do('fremen', 'bribe', { faction: 'guild', amount: 8 });
  expect(order(game, { order: 'none' }).pass('guild').asked).toEqual(['fremen:bid']);
});

test('SECRET-11 an order whose moment never comes is never shown', () => {
  const begin = () => auction({ ...THREE, guild: { hand: ['karama'] } });
  const [ordered, plain] = [order(begin(), { order: 'limit', amount: 7 }), begin()];
  for (const game of [ordered, plain]) game.do('guild', 'bid', { action: 'karama' });
  expect(ordered.asked).toEqual(['fremen:bid']);
  expect([shown(ordered), ordered.events]).toEqual([shown(plain), plain.events]);
});

test('a pass on this card lasts through every raise, and ends with the card', () => {
  const game = order(auction(), { order: 'pass-lot' });
  bid(bid(bid(game, 'guild', 1), 'bene-gesserit', 2), 'guild', 3).pass('bene-gesserit');
  expect([game.hand('guild'), game.asked]).toEqual([['lasgun'], ['fremen:bid']]);
});

test('a pass on all cards lasts for the phase, and not into the next turn', () => {
  const game = order(auction(), { order: 'pass-all' });
  bid(game, 'guild', 1).pass('bene-gesserit');
  expect(game.asked).toEqual(['bene-gesserit:bid']);
  game.reach('storm').reach('bidding');
  expect(game.asked).toEqual(['fremen:bid']);
});

test("an order given in the seat's own turn is carried out at once", () => {
  expect(order(auction().pass('guild'), { order: 'pass-lot' }).asked).toEqual(['bene-gesserit:bid']);
});

test('SECRET-11 a maximum bid raises by the least, looks like any bid, and passes beyond its limit', () => {
  const game = bid(order(auction(), { order: 'limit', amount: 4 }), 'guild', 1);
  expect(shown(game)).toEqual(shown(bid(bid(auction(), 'guild', 1), 'fremen', 2)));
  bid(game.pass('bene-gesserit'), 'guild', 3);
  expect(game.view(null).auction.bid).toEqual({ by: 'fremen', amount: 4 });
  bid(game, 'bene-gesserit', 5).pass('guild');
  expect([game.hand('bene-gesserit'), game.spice('fremen')]).toEqual([['lasgun'], 9]);
});

test('a maximum bid pays only what it took to win, and does not carry over to the next card', () => {
  const game = order(auction(), { order: 'limit', amount: 8 }).pass('guild', 'bene-gesserit', 'guild');
  expect([game.hand('fremen'), game.spice('fremen'), game.asked]).toEqual([['lasgun'], 8, ['fremen:bid']]);
});

test('an order that arrives after its card has gone is refused, and does not land on the next card', () => {
  const game = bid(auction(), 'guild', 1);
  const late = { seat: 'guild', prompt: game.offered('guild', 'bid-orders').id, answer: { order: 'limit', amount: 8 } };
  expect(game.pass('fremen').offered('guild', 'bid-orders').id).toBe(late.prompt);
  game.pass('bene-gesserit');
  expect(() => game.game.submit(late)).toThrow('not open to you now');
  expect(game.pass('fremen', 'bene-gesserit').asked).toEqual(['guild:bid']);
});

test("nor does a late offer of a Karama land on the next faction's shipment", () => {
  const game = play({ phase: 'shipment', factions: { emperor: {}, atreides: { hand: ['karama'] }, harkonnen: {} } });
  const late = { seat: 'atreides', prompt: game.offered('atreides', 'offer-karama').id, answer: {} };
  expect(game.until('harkonnen', 'ship').offered('atreides', 'offer-karama')).toBeDefined();
  expect(() => game.game.submit(late)).toThrow('not open to you now');
});

test('SECRET-11 whatever the limits and purses, the table sees the same auction as if all had bid by hand', () => {
  const draw = stream(newChance('orders'), 'limits');
  const seats = Object.keys(THREE);
  for (let round = 0; round < 25; round++) {
    const factions = Object.fromEntries(seats.map((seat) => [seat, { spice: draw(10) }]));
    const limits = Object.fromEntries(seats.map((seat) => [seat, 1 + draw(9)]));
    const [ordered, byHand] = [auction(factions), auction(factions)];
    for (const seat of seats.toReversed()) ordered.do(seat, 'bid-orders', { order: 'limit', amount: limits[seat] });
    while (byHand.view(null).auction?.number === 1) {
      const [seat] = byHand.game.waiting;
      const least = (byHand.view(null).auction.bid?.amount ?? 0) + 1;
      if (least <= Math.min(limits[seat], byHand.spice(seat))) bid(byHand, seat, least);
      else byHand.pass(seat);
    }
    expect([ordered.view(null), ordered.log()]).toEqual([byHand.view(null), byHand.log()]);
  }
});

test('a maximum bid stops at the spice and pledge at hand, and never stakes a Karama', () => {
  const game = auction({ ...THREE, fremen: { spice: 1, hand: ['karama'], ally: 'bene-gesserit' } });
  order(game.do('bene-gesserit', 'pledge', { amount: 2 }), { order: 'limit', amount: 20 });
  expect(bid(game, 'guild', 2).view(null).auction.bid).toEqual({ by: 'fremen', amount: 3 });
  bid(game.pass('bene-gesserit'), 'guild', 4).pass('bene-gesserit');
  expect([game.hand('guild'), game.hand('fremen')]).toEqual([['lasgun'], ['karama']]);
});

test('two maximum bids fight it out by themselves', () => {
  const game = order(auction({ guild: { spice: 9 }, fremen: { spice: 9 } }), { order: 'limit', amount: 8 });
  game.do('guild', 'bid-orders', { order: 'limit', amount: 5 });
  expect([game.hand('fremen'), game.spice('fremen'), game.spice('guild')]).toEqual([['lasgun'], 3, 9]);
});

test('SECRET-11 routine orders are shown to nobody else', () => {
  const factions = { emperor: { spice: 0, tanks: 2 }, guild: {} };
  const game = routine(factions, { charity: 'yes', revivals: 'yes' });
  expect(game.view('emperor').orders).toMatchObject({ claimCharity: true, takeFreeRevivals: true });
  expect(shown(game)).toEqual(shown(play({ phase: 'storm', spiceDeck, factions })));
});

test('an order to claim charity claims in every turn that allows it, until it is withdrawn', () => {
  const game = routine({ emperor: { spice: 1 }, guild: {} }, { charity: 'yes' }, { windows: 'timed' });
  const charity = () => [game.reach('charity').asked.toSorted(), game.spice('emperor')];
  expect(charity()).toEqual([['guild:charity'], 2]);
  expect(charity()).toEqual([['guild:charity'], 2]);
  game.do('emperor', 'bribe', { faction: 'guild', amount: 2 }).do('emperor', 'routine-orders', { charity: 'no' });
  expect(charity()).toEqual([['emperor:charity', 'guild:charity'], 0]);
});

test('an order to take free revivals spends nothing, prefers an elite, and leaves the rest to the player', () => {
  const emperor = { tanks: { normal: 3, elite: 2 }, dead: leadersOf('emperor') };
  const game = routine({ emperor, guild: {} }, { revivals: 'yes' }, { rules: 'advanced' }).reach('revival');
  expect([game.of('emperor').tanks, game.spice('emperor')]).toEqual([{ normal: 3, elite: 1 }, 10]);
  game.do('emperor', 'revive', { action: 'revive', leader: 'bashar', forces: { normal: 2 } });
  expect([game.forces('emperor', 'tanks'), game.spice('emperor')]).toEqual([2, 4]);
});

test('with nothing left after its free revivals, a faction with that order is not asked', () => {
  const game = routine({ emperor: { tanks: 1 }, guild: {} }, { revivals: 'yes' }).reach('revival');
  expect([game.state.phase, game.forces('emperor', 'tanks')]).toEqual(['shipment', 0]);
});

test("SECRET-11 when factions go in order, routine orders wait for the faction's go", () => {
  const game = routine(
    { guild: { circle: 5, spice: 0, tanks: 1 }, emperor: { spice: 0, tanks: 1 } },
    { charity: 'yes', revivals: 'yes' },
    { options: { 'ordered-charity-and-revival': true } },
  );
  expect([game.until('guild', 'charity').spice('emperor'), game.pass().spice('emperor')]).toEqual([0, 2]);
  expect(game.until('guild', 'revive').forces('emperor', 'tanks')).toBe(1);
  expect(game.pass().forces('emperor', 'tanks')).toBe(0);
});
