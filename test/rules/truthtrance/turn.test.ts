import { expect, test } from 'vitest';
import { cancel } from '../../support/battles';
import {
  and,
  bid,
  bids,
  bribes,
  composed,
  declare,
  holds,
  keep,
  moves,
  or,
  PASS,
  PROMISE,
  promise,
  put,
  revives,
  ship,
  ships,
  standings,
  table,
} from './support';

const YES_NO = ['yes', 'no'];
const pay = (amount, faction = 'fremen') => ({ faction, amount });
const march = (count, from, to, more = {}) => ({
  action: 'move',
  from: from.split(':')[0],
  to,
  forces: { [`${from}/normal`]: count },
  ...more,
});
const BASIN = 'imperial-basin:10';

test('TRUTH-EX3 TRUTH-20 TRUTH-28 TRUTH-39 TRUTH-40 a floor and a ceiling hold together, and the spice is reserved', () => {
  const game = promise(promise(table('shipment'), 'yes', ships(6)), 'no', ships(8));
  expect(game.refusal('emperor', 'ship', ship(5))).toMatch(/Yes to “Will you ship at least 6 forces to Carthag/);
  expect(game.refusal('emperor', 'ship', ship(8))).toMatch(/No to “Will you ship at least 8/);
  for (const answer of [PASS, ship(6, 'arrakeen:10')]) expect(game.refusal('emperor', 'ship', answer)).toMatch(PROMISE);
  expect(game.refusal('emperor', 'bribe', pay(5))).toMatch(PROMISE);
  game.do('emperor', 'bribe', pay(3)).do('emperor', 'ship', ship(7));
  expect([standings(game), game.spice('emperor')]).toEqual([['fulfilled', 'fulfilled'], 0]);
});

test('TRUTH-EX3 TRUTH-21 TRUTH-30 TRUTH-33 TRUTH-34 others may fill the stronghold, which releases the Yes for all to see', () => {
  const game = table('shipment', {}, { harkonnen: {}, atreides: { forces: { carthag: 1 } } });
  const late = table('shipment', { forces: { carthag: 1 } }, { atreides: {}, harkonnen: {} });
  expect(put(game, ships(6))).toEqual(YES_NO);
  promise(late, 'yes', ships(6), 'harkonnen').until('atreides', 'ship').do('atreides', 'ship', ship(1));
  expect([standings(late, 'harkonnen'), late.view(null).truths[0].released]).toEqual([['released'], true]);
  expect(late.log().join()).toMatch(/Harkonnen were released from their Yes/);
  expect(late.until('harkonnen', 'ship').do('harkonnen', 'ship', PASS).spice('harkonnen')).toBe(10);
});

test('TRUTH-EX4 TRUTH-22 TRUTH-29 TRUTH-31 Ghola and Karama count, must be used, and are suggested in turn', () => {
  const position = {
    spice: 3,
    tanks: 5,
    forces: { 'polar-sink': 14 },
    hand: ['karama', 'tleilaxu-ghola'],
    dead: ['caid'],
  };
  expect(put(table('shipment', { ...position, hand: ['karama'] }), ships(6))).toEqual(['no']);
  const game = promise(table('shipment', position), 'yes', ships(6));
  expect(game.refusal('emperor', 'ghola', { revive: 'leader', leader: 'caid' })).toMatch(PROMISE);
  expect(game.game.fallback('emperor').answer).toEqual({ revive: 'forces', forces: { normal: 5 } });
  keep(keep(game));
  expect([standings(game), game.forces('emperor', 'carthag'), game.hand('emperor')]).toEqual([['fulfilled'], 6, []]);
});

test('TRUTH-28 TRUTH-30 a Karama that a promise needs cannot cancel, and nobody is made to react', () => {
  const game = table('charity', { spice: 3, hand: ['karama'] }, { atreides: { spice: 0 } });
  promise(game, 'yes', ships(6)).until('emperor', 'react');
  expect(game.refusal('emperor', 'react', { action: 'cancel:auction-sight', card: 'karama' })).toMatch(PROMISE);
  expect(standings(game.do('emperor', 'react', PASS))).toEqual(['open']);
});

test('TRUTH-22 Charity still to come counts, and so does its own pledge, taken back', () => {
  const poor = () => table('charity', { spice: 0 });
  expect([put(poor(), ships(2)), put(poor(), ships(3))]).toEqual([YES_NO, ['no', 'unknown']]);
  const game = promise(table('shipment', { ally: 'guild' }, { guild: {} }), 'yes', ships(20));
  game.until('emperor', 'ship').do('emperor', 'pledge', { amount: 4 });
  expect(game.view('emperor').promises.next.answer).toEqual({ amount: 0 });
});

test('TRUTH-23 each spice serves once, and one action may meet several promises', () => {
  expect(put(table('shipment'), and(ships(6), bribes(5)))).toEqual(['no']);
  const game = promise(promise(table('shipment'), 'yes', ships(8)), 'yes', ships(6));
  expect(standings(game.do('emperor', 'ship', ship(8)))).toEqual(['fulfilled', 'fulfilled']);
});

test('TRUTH-24 TRUTH-25 "I don\'t know" is offered only while means may yet come', () => {
  expect(put(table('bidding'), ships(11))).toEqual(['no', 'unknown']);
  expect(put(table('shipment'), ships(11))).toEqual(['no']);
  expect(put(table('bidding'), ships(10))).toEqual(YES_NO);
  expect(put(promise(table('bidding'), 'no', ships(3)), ships(11))).toEqual(['no']);
  expect(put(promise(table('bidding'), 'yes', ships(3)), ships(2))).toEqual(['yes']);
});

test('TRUTH-6 TRUTH-24 a question whose time is over is refused, and costs nothing', () => {
  const game = declare(table('shipment', { forces: { carthag: 1 } }, { guild: {} }).do('emperor', 'ship', PASS));
  expect(game.refusal('fremen', 'question', composed('emperor', ships(1)))).toMatch(/time for that is over/);
  expect(game.refusal('fremen', 'question', composed('guild', revives(1)))).toMatch(/time for that is over/);
  expect(game.refusal('fremen', 'question', composed('guild', bribes(1, 'guild')))).toMatch(/Nobody bribes/);
  expect(put(game, ships(1), 'guild')).toEqual(YES_NO);
});

test('TRUTH-18 No to AND forbids only both, No to OR forbids each, and Yes to OR leaves the choice open', () => {
  const both = promise(table('shipment'), 'no', and(bribes(1), ships(1))).do('emperor', 'bribe', pay(1));
  expect(both.refusal('emperor', 'ship', ship(1))).toMatch(PROMISE);
  const each = promise(table('shipment'), 'no', or(bribes(1), ships(1)));
  expect([each.refusal('emperor', 'bribe', pay(1)), each.refusal('emperor', 'ship', ship(1))].join()).toMatch(PROMISE);
  const either = promise(table('shipment'), 'yes', or(bribes(9), ships(2))).do('emperor', 'bribe', pay(1));
  expect(either.refusal('emperor', 'ship', ship(3, 'arrakeen:10'))).toMatch(PROMISE);
  expect(standings(either.do('emperor', 'ship', PASS))).toEqual(['open']);
});

test('TRUTH-19 facts are fixed at the answer, and bind nothing if they decide it', () => {
  const rich = { kind: 'spice', compare: 'at-least', count: 10 };
  const game = promise(table('shipment'), 'no', and(rich, ships(1))).do('emperor', 'bribe', pay(5));
  expect(game.refusal('emperor', 'ship', ship(1))).toMatch(PROMISE);
  const decided = table('shipment');
  expect(put(decided, or(rich, ships(1)))).toEqual(['yes']);
  expect(standings(decided.do('emperor', 'reply', { reply: 'yes' }).do('emperor', 'ship', PASS))).toEqual([
    'fulfilled',
  ]);
});

test('TRUTH-16 TRUTH-24 TRUTH-31 nobody else learns which part decided it, what was offered, or how it stands', () => {
  const seen = (hand, spice) => {
    const game = table('shipment', { hand, spice });
    put(game, or(holds('lasgun'), ships(1)));
    const asked = game.view('fremen');
    return [asked, game.do('emperor', 'reply', { reply: 'yes' }).view('fremen'), game.log('fremen')];
  };
  expect(seen(['lasgun'], 0)).toEqual(seen(['kulon'], 5));
});

test('TRUTH-41 TRUTH-42 a move may rest on a shipment, whose cost is then reserved', () => {
  const game = promise(table('shipment', { spice: 4, forces: { [BASIN]: 2 } }), 'yes', moves(4, 'arrakeen'));
  expect(game.refusal('emperor', 'ship', PASS)).toMatch(PROMISE);
  expect(game.refusal('emperor', 'bribe', pay(1))).toMatch(PROMISE);
  expect(game.refusal('emperor', 'ship', ship(4, 'arrakeen:10'))).toMatch(PROMISE);
  game.do('emperor', 'ship', ship(2, BASIN));
  expect(game.refusal('emperor', 'move', march(3, BASIN, 'arrakeen:10'))).toMatch(PROMISE);
  expect([standings(keep(game)), game.forces('emperor', 'arrakeen')]).toEqual([['fulfilled'], 4]);
});

test('TRUTH-22 TRUTH-41 Hajr gives a second move, moves are not added up, and No covers each', () => {
  const position = { spice: 0, forces: { 'polar-sink': 4 } };
  expect(put(table('shipment', position), moves(4, 'arrakeen'))).toEqual(['no']);
  const far = promise(table('shipment', { ...position, hand: ['hajr'] }), 'yes', moves(4, 'arrakeen'));
  expect(standings(far.passWhile(() => standings(far)[0] === 'open'))).toEqual(['fulfilled']);

  const game = promise(table('shipment', { forces: { [BASIN]: 6 }, hand: ['hajr'] }), 'no', moves(3, 'arrakeen'));
  game
    .do('emperor', 'ship', PASS)
    .do('emperor', 'move', { action: 'hajr' })
    .do('emperor', 'move', march(2, BASIN, 'arrakeen:10'));
  expect(game.refusal('emperor', 'move', march(3, BASIN, 'arrakeen:10'))).toMatch(PROMISE);
  expect(standings(game.do('emperor', 'move', march(2, BASIN, 'arrakeen:10')))).toEqual(['fulfilled']);
});

test('TRUTH-42 a No to a shipment never stands in the way of a bid', () => {
  expect(standings(promise(table('bidding'), 'no', ships(1)).do('emperor', 'bid', bid(10)))).toEqual(['open']);
});

const revive = (count, then = 'done') => ({ action: 'revive', forces: { normal: count }, then });

test('TRUTH-43 TRUTH-44 revivals add up, and Ghola neither meets a promise nor may empty the Tanks', () => {
  const game = promise(table('revival', { tanks: 4, hand: ['tleilaxu-ghola'] }), 'yes', revives(3));
  expect(game.refusal('emperor', 'ghola', { revive: 'forces', forces: { normal: 2 } })).toMatch(PROMISE);
  expect(game.refusal('emperor', 'revive', revive(2))).toMatch(PROMISE);
  game.do('emperor', 'revive', revive(2, 'more')).do('emperor', 'ghola', { revive: 'forces', forces: { normal: 1 } });
  expect(standings(game)).toEqual(['open']);
  expect(standings(game.do('emperor', 'revive', revive(1)))).toEqual(['fulfilled']);
});

test('TRUTH-43 a leader is revived by the normal revival, at its price', () => {
  const dead = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];
  const caid = { kind: 'leader-revival', leader: 'caid' };
  expect(put(table('revival', { dead, spice: 2 }), caid)).toEqual(['no']);
  const game = promise(table('revival', { dead }), 'yes', caid);
  expect(game.refusal('emperor', 'revive', { action: 'revive', leader: 'burseg' })).toMatch(PROMISE);
  expect([standings(game.reach('shipment')), game.spice('emperor')]).toEqual([['fulfilled'], 7]);
});

test('TRUTH-26 TRUTH-27 only later revivals count, and one who had finished gets the phase back', () => {
  const start = () => table('revival', { tanks: 4 }, { fremen: { tanks: 1 } }).do('emperor', 'revive', revive(1));
  expect(put(start(), revives(3))).toEqual(['no']);
  const game = promise(start(), 'yes', revives(2));
  expect([standings(keep(game)), game.spice('emperor')]).toEqual([['fulfilled'], 6]);
});

test('TRUTH-EX11 TRUTH-35 TRUTH-45 No keeps the total of bribes below the number, until the next turn', () => {
  const game = promise(table('bidding', {}, { atreides: {} }), 'no', bribes(3, 'atreides'));
  game
    .do('emperor', 'bribe', pay(1, 'atreides'))
    .do('emperor', 'bribe', pay(1, 'atreides'))
    .do('emperor', 'bribe', pay(3));
  expect(game.refusal('emperor', 'bribe', pay(1, 'atreides'))).toMatch(PROMISE);
  const deal = { faction: 'atreides', payment: 'give', amount: 1, wording: 'Peace' };
  expect(game.refusal('emperor', 'propose-deal', deal)).toMatch(PROMISE);
  expect(game.reach('storm').do('emperor', 'bribe', pay(1, 'atreides')).view('emperor').promises).toBeNull();
});

test('TRUTH-46 bribes to one player overlap and to several add up, and the turn cannot end with one unpaid', () => {
  const start = () => promise(table('shipment', {}, { atreides: {} }), 'yes', bribes(6));
  expect([put(start(), bribes(8)), put(start(), bribes(5, 'atreides'))]).toEqual([YES_NO, ['no']]);
  const game = start().until('emperor', 'promised-bribe');
  expect(game.refusal('emperor', 'promised-bribe', pay(5, 'atreides'))).toMatch(PROMISE);
  expect(game.reach('storm').spice('emperor')).toBe(4);
});

test('TRUTH-46 nobody offers an alliance to one whom they owe a bribe', () => {
  const game = table('blow', {}, { atreides: {} }, { spiceDeck: ['shai-hulud'], wormTerritories: ['red-chasm'] });
  promise(game.until('emperor', 'nexus'), 'yes', bribes(2));
  expect(game.refusal('emperor', 'nexus', { action: 'offer', faction: 'fremen' })).toMatch(PROMISE);
  expect(game.do('emperor', 'nexus', { action: 'offer', faction: 'atreides' }).view(null).nexus.offers).toHaveLength(1);
});

const amal = (holder) =>
  table('bidding', { spice: 8, ...holder.emperor }, { guild: holder.guild ?? {} }, { modules: ['ix-cards'] });

test("TRUTH-EX13 TRUTH-33 TRUTH-70 after another's Amal the earlier promise is kept and the later released", () => {
  const game = promise(promise(amal({ guild: { hand: ['amal'] } }), 'yes', bribes(3)), 'yes', ships(5, 'tueks-sietch'));
  game.do('guild', 'amal-orders', { order: 'play', phase: 'revival' }).reach('shipment');
  expect([game.spice('emperor'), standings(game)]).toEqual([4, ['open', 'released']]);
});

test('TRUTH-70 its own Amal is refused', () => {
  const game = promise(amal({ emperor: { hand: ['amal'] } }), 'yes', bribes(5));
  game.do('emperor', 'amal-orders', { order: 'ask', phase: 'revival' }).until('emperor', 'react');
  expect(game.refusal('emperor', 'react', { action: 'amal' })).toMatch(PROMISE);
  game.do('emperor', 'amal-orders', { order: 'play', phase: 'shipment' }).until('emperor', 'ship');
  expect([game.spice('emperor'), standings(game)]).toEqual([8, ['open']]);
});

function guildShipping(spice) {
  const game = table('shipment', { hand: ['karama'] }, { guild: { spice } }).until('guild', 'ship');
  return game.do('guild', 'ship', ship(4));
}

test('TRUTH-32 TRUTH-69 a question may interrupt a declared shipment, which is supposed to succeed', () => {
  expect([put(guildShipping(4), ships(4), 'guild'), put(guildShipping(4), ships(5), 'guild')]).toEqual([
    ['yes'],
    ['no'],
  ]);
  expect([put(guildShipping(4), bribes(2), 'guild'), put(guildShipping(4), bribes(3), 'guild')]).toEqual([
    YES_NO,
    ['no'],
  ]);
  const game = promise(guildShipping(4), 'yes', ships(4), 'guild');
  expect(standings(game, 'guild')).toEqual(['open']);
  expect(standings(game.pass('emperor'), 'guild')).toEqual(['fulfilled']);
});

test('TRUTH-69 TRUTH-70 a promise survives a cancelled discount if the full price can be paid', () => {
  const after = (spice) => {
    const game = promise(guildShipping(spice), 'yes', ships(4), 'guild');
    const [, { id }] = game.game.prompt('emperor').fields[0].options;
    return standings(cancel(game, 'emperor', id.split(':')[1]), 'guild');
  };
  expect([after(4), after(3)]).toEqual([['open'], ['released']]);
});

test('TRUTH-71 a Worthless card is a Karama for the Bene Gesserit, and the Guild still chooses when to go', () => {
  const sisters = (rules) => table('bidding', {}, { 'bene-gesserit': { spice: 1, hand: ['kulon'] } }, { rules });
  expect([put(sisters('advanced'), bids(5), 'bene-gesserit'), put(sisters('basic'), bids(5), 'bene-gesserit')]).toEqual(
    [YES_NO, ['no']],
  );
  const game = promise(table('bidding', {}, { guild: {} }, { rules: 'advanced' }), 'yes', ships(2), 'guild');
  game.until('guild', 'go-timing').do('guild', 'go-timing', { action: 'wait' });
  expect([game.asked, standings(game, 'guild')]).toEqual([['emperor:ship'], ['open']]);
});

test('TRUTH-72 a No-Field token is no force, and a homeworld may be named', () => {
  const token = { action: 'ship-no-field', token: 5, to: 'carthag:11' };
  const start = () => table('shipment', {}, { richese: {} }).until('richese', 'ship');
  expect(promise(start(), 'yes', ships(1), 'richese').refusal('richese', 'ship', token)).toMatch(PROMISE);
  expect(standings(promise(start(), 'no', ships(1), 'richese').do('richese', 'ship', token), 'richese')).toEqual([
    'fulfilled',
  ]);
  const game = promise(
    table('shipment', {}, { atreides: {} }, { modules: ['homeworlds'] }),
    'yes',
    ships(2, 'homeworld:caladan'),
  );
  expect(standings(game.passWhile(() => standings(game)[0] === 'open'))).toEqual(['fulfilled']);
});
