import { expect, test } from 'vitest';
import { announce, AROUND, cacheLot, FULL, offerCard, seal, SILENT } from '../richese/sales';
import {
  bid,
  bids,
  bribes,
  composed,
  declare,
  keep,
  PASS,
  PROMISE,
  promise,
  put,
  ships,
  standings,
  table,
} from './support';

const YES_NO = ['yes', 'no'];
const phase = (count) => bids(count, 'phase-bid');
const single = (count) => bids(count, 'richese-bid');
const early = (count) => bids(count, 'early-cache-bid');
/** The Guild opens the first of three lots, and the Emperor is next. */
const auction = (emperor = {}, more = {}) =>
  table('bidding', { circle: 8, ...emperor }, { guild: { circle: 2, spice: 20 }, fremen: { circle: 14 } }, more);
const richese = (at, emperor = {}, others = {}, more = {}) =>
  table(at, emperor, { richese: { spice: 10 }, guild: { spice: 20 }, ...others }, more);
/** Stops at the first decision of the Charity phase. */
const beforehand = (emperor = {}, others = {}) => richese('charity', emperor, { fremen: { spice: 0 }, ...others });

test('TRUTH-EX5 TRUTH-49 spice that another promise needs is not there for a bid', () => {
  const game = promise(table('bidding'), 'yes', ships(9, 'arrakeen'));
  expect(put(game, bids(4))).toEqual(['no']);
  expect(game.do('emperor', 'reply', { reply: 'no' }).refusal('emperor', 'bid', bid(2))).toMatch(PROMISE);
  expect(game.do('emperor', 'bid', bid(1)).pass('fremen').hand('emperor')).toHaveLength(1);
});

test('TRUTH-EX6 TRUTH-35 TRUTH-47 TRUTH-48 TRUTH-53 a floor and a ceiling on one lot, and none on the next', () => {
  const game = promise(promise(table('bidding', {}, { guild: {} }), 'no', bids(6)), 'yes', bids(4));
  for (const answer of [bid(3), bid(6)]) expect(game.refusal('emperor', 'bid', answer)).toMatch(PROMISE);
  game.do('emperor', 'bid', bid(4)).do('guild', 'bid', bid(5)).pass('fremen');
  expect([standings(game), game.refusal('emperor', 'bid', bid(6))]).toEqual([
    ['open', 'fulfilled'],
    expect.stringMatching(PROMISE),
  ]);
  game.pass('emperor').until('emperor', 'bid').do('emperor', 'bid', bid(9));
  expect(standings(game)).toEqual(['fulfilled', 'fulfilled']);
});

test('TRUTH-EX7 TRUTH-49 TRUTH-53 a bid that cannot be beaten releases the Yes, unless a Karama can beat it', () => {
  const raised = (hand) => promise(auction({ hand }), 'yes', bids(8)).do('guild', 'bid', bid(10));
  expect(standings(raised([]))).toEqual(['released']);
  expect(raised(['karama']).game.prompt('emperor').fallback).toEqual({ action: 'overbid', amount: 11, card: 'karama' });
});

test("TRUTH-49 an ally's pledge covers a bid", () => {
  const start = () => auction({ spice: 1, ally: 'guild' });
  expect([put(start(), bids(4)), put(start().do('guild', 'pledge', { amount: 3 }), bids(4))]).toEqual([['no'], YES_NO]);
});

test('TRUTH-51 the highest bidder, one who has passed and a full hand cannot be asked about the lot', () => {
  const [led, passed] = [auction().do('guild', 'bid', bid(1)), auction().pass('guild')];
  for (const [game, seat] of [
    [led, 'guild'],
    [passed, 'guild'],
    [auction({ hand: FULL }), 'emperor'],
  ])
    expect(declare(game).refusal('fremen', 'question', composed(seat, bids(2)))).toMatch(/not waiting to bid/);
});

test('TRUTH-52 after Yes it cannot pass, bid less or take the card with Karama', () => {
  const game = promise(table('bidding', { hand: ['karama'] }), 'yes', bids(4));
  for (const answer of [PASS, bid(3), { action: 'karama' }])
    expect(game.refusal('emperor', 'bid', answer)).toMatch(PROMISE);
});

test('TRUTH-58 TRUTH-31 BID-11 an expired clock and a standing order to pass both make the lowest bid that keeps a Yes', () => {
  const start = () => promise(auction({}, { options: { 'bid-clock': 10 } }), 'yes', bids(4));
  expect(start().do('guild', 'bid', bid(5)).pass('emperor').view(null).auction.bid).toEqual({
    by: 'emperor',
    amount: 6,
  });
  const ordered = start().do('emperor', 'bid-orders', { order: 'pass-all' }).pass('guild');
  expect(ordered.view(null).auction.bid).toEqual({ by: 'emperor', amount: 4 });
  expect(start().pass('guild').view('emperor').promises.next.label).toBe('Bid, [[spice:4]]');
});

test('TRUTH-EX8 TRUTH-54 TRUTH-56 a Yes for the phase allows a pass only while a later lot is assured', () => {
  const start = () => promise(auction({ spice: 5 }), 'yes', phase(3));
  const alone = start().pass('guild');
  expect(alone.refusal('emperor', 'bid', PASS)).toMatch(PROMISE);
  expect(standings(alone.do('emperor', 'bid', bid(2)))).toEqual(['open']);
  const game = start().do('guild', 'bid', bid(1)).do('emperor', 'bid', PASS).pass('fremen');
  game.do('emperor', 'bid', bid(1)).do('fremen', 'bid', bid(2)).pass('guild').do('emperor', 'bid', PASS);
  game.do('fremen', 'bid', bid(1)).pass('guild');
  for (const answer of [PASS, bid(2)]) expect(game.refusal('emperor', 'bid', answer)).toMatch(PROMISE);
});

test('TRUTH-54 No caps every ordinary bid, and no bid on a cache lot', () => {
  const game = cacheLot(promise(beforehand(), 'no', phase(3)), SILENT);
  seal(game, { emperor: 4 }).until('emperor', 'bid');
  expect(game.refusal('emperor', 'bid', bid(3))).toMatch(PROMISE);
});

test('TRUTH-55 before the phase a Yes needs the funds now, and an ordinary lot to come', () => {
  expect(put(beforehand({ spice: 1 }), phase(2))).toEqual(['no', 'unknown']);
  expect(put(promise(beforehand(), 'yes', bribes(8)), phase(3))).toEqual(['no', 'unknown']);
  const full = { richese: { hand: FULL }, guild: { hand: ['stunner', 'chaumas', 'lasgun', 'hajr'] } };
  const crowded = { ...full, fremen: { spice: 0, hand: ['truthtrance', 'crysknife', 'slip-tip', 'gom-jabbar'] } };
  expect(put(beforehand({}, crowded), phase(2))).toEqual(YES_NO);
});

test('TRUTH-57 a bid on a Richese lot must leave a Yes for the phase keepable', () => {
  const game = cacheLot(promise(beforehand(), 'yes', phase(6)), SILENT);
  expect(game.refusal('emperor', 'silent-bid', { amount: 5 })).toMatch(PROMISE);
  expect(standings(seal(game, { emperor: 4 }))).toEqual(['open']);
});

test('TRUTH-59 TRUTH-60 TRUTH-61 Once Around: Yes needs the bid, and Richese can give one only over a bid', () => {
  const start = () => cacheLot(richese('bidding'), AROUND);
  expect(put(start(), single(2), 'richese')).toEqual(['no']);
  expect(put(start().do('guild', 'bid', bid(1)), single(2), 'richese')).toEqual(YES_NO);
  expect(declare(start().pass('guild')).refusal('fremen', 'question', composed('guild', single(2)))).toMatch(
    /not waiting/,
  );
  const game = promise(start(), 'yes', single(4)).until('emperor', 'bid');
  expect(game.refusal('emperor', 'bid', PASS)).toMatch(PROMISE);
  expect(standings(promise(start(), 'yes', single(4)).do('guild', 'bid', bid(10)))).toEqual(['released']);
});

test('TRUTH-EX10 TRUTH-62 a sealed bid fulfils a Yes although it loses', () => {
  const game = promise(cacheLot(richese('bidding', { spice: 7 }), SILENT), 'yes', single(5));
  expect(game.refusal('emperor', 'silent-bid', { amount: 4 })).toMatch(PROMISE);
  seal(game, { emperor: 5, guild: 6 });
  expect([standings(game), game.spice('emperor')]).toEqual([['fulfilled'], 7]);
});

test('TRUTH-34 TRUTH-63 a hand that fills releases a Yes, which the others learn only at the reveal', () => {
  const start = richese('bidding', { hand: FULL.slice(1), ally: 'richese' }, { richese: { hand: ['distrans'] } });
  const game = promise(cacheLot(start, SILENT), 'yes', single(5));
  const gift = game.game.actions('richese').find(({ rule }) => /^RICH-(49|50)/.test(rule ?? ''));
  game.do('richese', gift.kind, gift.fallback);
  expect([standings(game), game.view('guild').truths[0].released]).toEqual([['released'], undefined]);
  expect(seal(game, { guild: 1 }).view('guild').truths[0].released).toBe(true);
});

test('TRUTH-64 TRUTH-65 a promise about the cache auction needs its own spice now, and attaches to the lot', () => {
  expect([put(beforehand({ spice: 3 }), early(4)), put(beforehand({ hand: FULL }), early(4))]).toEqual([
    ['no', 'unknown'],
    ['no', 'unknown'],
  ]);
  const game = cacheLot(promise(beforehand(), 'yes', early(4)), SILENT);
  expect(game.refusal('emperor', 'silent-bid', { amount: 3 })).toMatch(PROMISE);
  expect(standings(keep(game))).toEqual(['fulfilled']);
});

test('TRUTH-EX9 TRUTH-50 TRUTH-66 a waiting Yes keeps its spice and a place in the hand, and Harkonnen wins take two', () => {
  const start = (hand) => {
    const game = promise(beforehand({}, { harkonnen: { hand } }), 'yes', early(4), 'harkonnen');
    return announce(game, 'last').until('harkonnen', 'bid');
  };
  const five = [...FULL, 'stunner'];
  expect(start([...five, 'chaumas']).refusal('harkonnen', 'bid', bid(1))).toMatch(PROMISE);
  expect(start(five).refusal('harkonnen', 'bid', bid(7))).toMatch(PROMISE);
  expect(standings(start(five).do('harkonnen', 'bid', bid(6)), 'harkonnen')).toEqual(['open']);
});

test('TRUTH-67 a cancelled cache auction releases a Yes and fulfils a No', () => {
  const game = promise(promise(beforehand({}, { guild: { hand: ['karama'] } }), 'yes', early(4)), 'no', early(6));
  announce(game, 'first').do('guild', 'react', { action: 'cancel:cache-auction' });
  expect(standings(game)).toEqual(['released', 'fulfilled']);
});

test('TRUTH-68 Richese may choose Once Around after a Yes, and are released if all the others pass', () => {
  const game = cacheLot(promise(beforehand(), 'yes', early(4), 'richese'), AROUND);
  expect(standings(game, 'richese')).toEqual(['open']);
  expect(standings(game.until('richese', 'unsold-card').pass(), 'richese')).toEqual(['released']);
});

test('TRUTH-73 a Black Market lot takes the questions of its method, with no help from Karama', () => {
  const start = (terms) => {
    const game = richese('bidding', { hand: ['karama'] }, { richese: { hand: ['lasgun'] } }, { rules: 'advanced' });
    return offerCard(game, 'lasgun', terms).passWhile(() => !game.state.auction.lot);
  };
  expect([put(start({ method: 'normal' }), bids(10)), put(start({ method: 'normal' }), bids(11))]).toEqual([
    YES_NO,
    ['no'],
  ]);
  expect(put(start(SILENT), single(10))).toEqual(YES_NO);
  expect(declare(start(SILENT)).refusal('fremen', 'question', composed('emperor', bids(1)))).toMatch(
    /No lot with normal/,
  );
});
