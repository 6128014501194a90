import { expect, test } from 'vitest';
import { leadersOf } from '../../../src/rules/leaders';
import { cancel } from '../../support/battles';
import { march, shipment } from '../../support/goes';
import { answerWith, cardOf, playEffect, start } from '../../support/nexus-cards';
import { forces } from '../../support/revivals';

const SAND = 'the-great-flat:15';
const worm = { spiceDeck: ['shai-hulud', 'red-chasm'], wormTerritories: ['the-great-flat'] };
const trio = { emperor: { ally: 'guild' }, guild: {}, harkonnen: {} };
const win = (game, seat, amount) => game.until(seat, 'bid').do(seat, 'bid', { action: 'bid', amount });

test('NEXUS-2 NEXUS-4 NEXUS-5 NEXUS-6 NEXUS-EX1: after a Nexus the unallied draw, and may pass over their own card', () => {
  const game = start('blow', trio, {}, { ...worm, memory: { nexusDeck: ['harkonnen', 'ecaz'] } }).until(
    'harkonnen',
    'draw-nexus-card',
  );
  game.do('harkonnen', 'draw-nexus-card', { action: 'draw', own: 'redraw' });
  expect(cardOf(game, 'harkonnen')).toBe('ecaz');
  expect(game.view(null).pieces.nexusCards).toEqual({ deck: 11, discards: 0, played: [], hands: { harkonnen: null } });
});

test.each([
  ['no Nexus', trio, { spiceDeck: ['red-chasm'] }],
  ['no alliance', { ...trio, emperor: {} }, worm],
])('NEXUS-3 PIT-33: with %s nobody draws', (_, factions, more) => {
  expect(start('blow', factions, {}, more).reach('bidding').view(null).pieces.nexusCards.hands).toEqual({});
});

test('NEXUS-10: an alliance costs the card', () => {
  const game = start('blow', { ...trio, emperor: {} }, { guild: 'ecaz' }, worm);
  game.do('guild', 'nexus', { action: 'offer', faction: 'emperor' });
  expect(cardOf(game, 'guild')).toBe('ecaz');
  expect(cardOf(game.do('emperor', 'nexus', { action: 'accept', faction: 'guild' }), 'guild')).toBeUndefined();
});

test('NEXUS-40: the forces survive the worm, and the spice does not', () => {
  const game = start(
    'blow',
    { emperor: { forces: { [SAND]: 4 } }, guild: {} },
    { emperor: 'fremen' },
    { ...worm, spice: { [SAND]: 5 } },
  );
  playEffect(game, 'emperor', 'survive-worm');
  expect([game.forces('emperor', SAND), game.state.spice[SAND]]).toEqual([4, undefined]);
});

test('NEXUS-36: a ride is forbidden as it is declared', () => {
  const game = start('blow', { fremen: { forces: { [SAND]: 4 } }, guild: {} }, { guild: 'fremen' }, worm);
  game.do('fremen', 'ride', { action: 'ride', to: 'arrakeen:10', forces: { [`${SAND}/normal`]: 4 } });
  expect(playEffect(game, 'guild', 'stop-rides').forces('fremen', SAND)).toBe(4);
});

test('NEXUS-38 NEXUS-39: the Fremen ride a worm that appeared where nobody was', () => {
  const from = 'funeral-plain:15';
  const game = start('blow', { fremen: { forces: { [from]: 4 } }, guild: {} }, { fremen: 'fremen' }, worm);
  playEffect(game, 'fremen', 'distant-ride');
  game.do('fremen', 'distant-ride', {
    action: 'ride',
    from: 'funeral-plain',
    to: 'arrakeen:10',
    forces: { [`${from}/normal`]: 3 },
  });
  expect(game.forces('fremen', 'arrakeen')).toBe(3);
});

test('NEXUS-33 NEXUS-EX3: the buyer keeps the price', () => {
  const game = answerWith(
    win(start('bidding', { guild: { spice: 7 }, fremen: {} }, { guild: 'emperor' }), 'guild', 6),
    'guild',
    'free-purchase',
  );
  expect([game.spice('guild'), game.hand('guild').length]).toEqual([7, 1]);
});

test.each([
  [10, 10, 6],
  [1, 4, 3],
])('NEXUS-28 NEXUS-29 NEXUS-EX4: an Emperor with %i pays for its ally', (spice, left, allyLeft) => {
  const game = start(
    'bidding',
    { ...trio, emperor: { ally: 'guild', spice }, guild: { spice: 6 } },
    { harkonnen: 'emperor' },
  );
  answerWith(win(game, 'guild', 4), 'harkonnen', 'emperor-pays');
  expect([game.spice('emperor'), game.spice('guild')]).toEqual([left, allyLeft]);
});

test('NEXUS-56: a bought card is replaced unseen', () => {
  const game = start(
    'bidding',
    { guild: {}, fremen: {} },
    { guild: 'ixians' },
    { treacheryDeck: ['kulon', 'hajr', 'lasgun'] },
  );
  answerWith(win(game, 'guild', 1), 'guild', 'replace-purchase');
  expect([game.hand('guild'), game.state.treachery.unseenDiscards]).toEqual([['lasgun'], ['kulon']]);
});

test('NEXUS-53: the Ixians do not inspect the auction', () => {
  const game = playEffect(start('bidding', { ixians: {}, guild: {} }, { guild: 'ixians' }), 'guild', 'stop-inspection');
  expect([game.asked, game.view('ixians').pieces.inspection]).toEqual([['ixians:bid'], undefined]);
});

test.each([
  ['richese', 'stop-purchase', [5, 5], 0],
  ['guild', 'divert-takings', [5, 2], 1],
])('NEXUS-67 NEXUS-70: %s win a cache lot against %s', (buyer, effect, spice, cards) => {
  const game = start('bidding', { richese: { spice: 5 }, guild: { spice: 5 }, emperor: {} }, { emperor: 'richese' });
  game
    .do('richese', 'cache-timing', { when: 'first' })
    .do('richese', 'cache-lot', { card: 'distrans', method: 'silent' });
  answerWith(game.do(buyer, 'silent-bid', { amount: 3 }), 'emperor', effect);
  expect([[game.spice('richese'), game.spice('guild')], game.hand(buyer).length, game.spice('emperor')]).toEqual([
    spice,
    cards,
    10,
  ]);
});

test('NEXUS-35 NEXUS-EX6: three more forces come free, beyond the limit', () => {
  const game = start('revival', { atreides: { tanks: 8, spice: 2 }, guild: {} }, { atreides: 'emperor' });
  playEffect(game, 'atreides', 'extra-revival').do('atreides', 'revive', forces(3));
  expect([game.forces('atreides', 'tanks'), game.spice('atreides')]).toEqual([2, 0]);
});

test('NEXUS-41: the free revival becomes 3', () => {
  const game = start('revival', { guild: { tanks: 8, spice: 0 }, emperor: {} }, { guild: 'fremen' });
  expect(playEffect(game, 'guild', 'free-revival').do('guild', 'revive', forces(3)).forces('guild', 'tanks')).toBe(5);
});

test('NEXUS-60 NEXUS-61 NEXUS-EX12: a leader and five forces cost 5, and the usual revival is still open', () => {
  const [leader] = leadersOf('emperor');
  const game = start(
    'revival',
    { emperor: { tanks: 9, spice: 9, dead: [leader] }, guild: {} },
    { emperor: 'tleilaxu' },
  );
  playEffect(game, 'emperor', 'cheap-revival', { leader, forces: { normal: 5 } }).do('emperor', 'revive', forces(3));
  expect([game.forces('emperor', 'tanks'), game.spice('emperor'), game.state.leaders[leader].dead]).toEqual([
    1,
    0,
    false,
  ]);
});

test('NEXUS-42 NEXUS-EX7: the holder takes the whole payment', () => {
  const game = start('shipment', { harkonnen: {}, guild: {}, emperor: {} }, { emperor: 'guild' });
  playEffect(game.do('harkonnen', 'ship', shipment(SAND, 4)), 'emperor', 'take-fare');
  expect(['harkonnen', 'guild', 'emperor'].map((id) => game.spice(id))).toEqual([2, 5, 18]);
});

test('NEXUS-44 NEXUS-45: the Guild ships again, and no move follows', () => {
  const game = start('shipment', { guild: {}, emperor: {} }, { guild: 'guild' }).do(
    'guild',
    'ship',
    shipment('carthag:11', 2),
  );
  answerWith(game, 'guild', 'second-shipment').do('guild', 'ship', shipment('arrakeen:10', 2));
  expect([game.forces('guild', 'arrakeen'), game.spice('guild'), game.asked]).toEqual([2, 3, ['emperor:ship']]);
});

test.each([
  ['guild', { action: 'nexus-ship', to: 'arrakeen:10', forces: { normal: 5 } }, 3],
  ['guild', { action: 'nexus-ship', to: SAND, forces: { normal: 5 } }, 5],
  ['guild', { action: 'nexus-return', from: 'carthag', forces: { 'carthag:11/normal': 5 } }, 3],
  ['richese', { action: 'nexus-ship', to: 'arrakeen:10', forces: { normal: 5 } }, 1],
  ['richese', { action: 'nexus-ship', to: SAND, forces: { normal: 5 } }, 2],
])('NEXUS-46 NEXUS-73 NEXUS-EX8 NEXUS-EX9: by the %s card %j costs %i', (card, answer, price) => {
  const game = start('shipment', { emperor: { forces: { carthag: 5 } }, fremen: {} }, { emperor: card }).do(
    'emperor',
    'ship',
    answer,
  );
  expect([10 - game.spice('emperor'), cardOf(game, 'emperor')]).toEqual([price, undefined]);
});

test('NEXUS-71 NEXUS-72 NEXUS-EX10: two tokens land for 1 spice', () => {
  const game = start(
    'shipment',
    { richese: { tanks: 13, spice: 1 }, fremen: {} },
    { richese: 'richese' },
    { memory: { noField: { value: 0, revealed: true } } },
  );
  const answer = { action: 'nexus-ship-no-field', token: '3', shown: '5', to: 'arrakeen:10' };
  game.refusal('richese', 'ship', { ...answer, shown: '0' });
  expect(game.do('richese', 'ship', answer).stacks('richese', 'arrakeen')).toMatchObject([
    { normal: 6, noField: true },
  ]);
  expect(game.do('richese', 'reveal-no-field').forces('richese', 'arrakeen')).toBe(7);
});

test('NEXUS-37: a two-territory move is withdrawn, and not used up', () => {
  const game = start('shipment', { fremen: { forces: { 'sietch-tabr': 3 } }, guild: {} }, { guild: 'fremen' }).until(
    'fremen',
    'move',
  );
  const far = march('sietch-tabr:14', SAND, 3);
  playEffect(game.do('fremen', 'move', far), 'guild', 'stop-long-march');
  expect(game.refusal('fremen', 'move', far)).toMatch(/range/);
});

test('NEXUS-25: advisors become fighters in their own go', () => {
  const factions = {
    'bene-gesserit': { forces: { carthag: { normal: 3, advisors: true } } },
    emperor: { forces: { carthag: 1 } },
  };
  const game = start('shipment', factions, { 'bene-gesserit': 'bene-gesserit' }, { rules: 'advanced' }).until(
    'bene-gesserit',
    'ship',
  );
  expect(playEffect(game, 'bene-gesserit', 'rise-up').stacks('bene-gesserit', 'carthag')).toMatchObject([
    { advisors: false },
  ]);
});

test('NEXUS-63 NEXUS-64: any card buys a power, and a Karama leaves CHOAM that card but not the Nexus card', () => {
  const game = start(
    'revival',
    { choam: { hand: ['shield'] }, fremen: { tanks: 3, hand: ['karama'] } },
    { choam: 'choam' },
  );
  cancel(game.do('choam', 'la-la-la', { faction: 'fremen', card: 'shield' }), 'fremen', 'la-la-la');
  expect([game.hand('choam'), cardOf(game, 'choam')]).toEqual([['shield'], undefined]);
});

test('NEXUS-65: a Worthless card is sold for 2', () => {
  const game = playEffect(
    start('collection', { guild: { hand: ['kulon'] }, fremen: {} }, { guild: 'choam' }),
    'guild',
    'sell-worthless',
  );
  expect([game.hand('guild'), game.spice('guild')]).toEqual([[], 7]);
});

test("NEXUS-75 NEXUS-EX13: Ecaz's ally goes home", () => {
  const factions = {
    ecaz: { ally: 'fremen', forces: { 'sietch-tabr': 3 } },
    fremen: { forces: { 'sietch-tabr': 6 } },
    guild: {},
  };
  const game = playEffect(start('bidding', factions, { guild: 'ecaz' }), 'guild', 'send-ally-home');
  expect([game.forces('fremen', 'reserves'), game.forces('ecaz', 'sietch-tabr')]).toEqual([20, 3]);
});

test('NEXUS-51: two Traitor cards are drawn, and any two returned', () => {
  const [old, one, two] = leadersOf('fremen');
  const game = start(
    'mentat',
    { guild: { traitors: [old] }, fremen: {} },
    { guild: 'harkonnen' },
    { traitorDeck: [one, two] },
  );
  playEffect(game, 'guild', 'exchange-traitors').do('guild', 'return-traitors', { 'leader-1': old, 'leader-2': two });
  expect(game.of('guild').traitors).toEqual([one]);
});

test('NEXUS-82 NEXUS-84: Terror placed in the sand is set off by an entry', () => {
  const game = start('mentat', { guild: {}, moritani: {} }, { moritani: 'moritani' }, { spiceDeck: ['red-chasm'] });
  game.do('moritani', 'place-terror', { action: 'anywhere', token: 'robbery', to: 'the-great-flat' });
  expect(game.until('guild', 'ship').do('guild', 'ship', shipment(SAND, 1)).asked).toEqual(['moritani:terror']);
});

test('NEXUS-81: a Terror token goes back unseen', () => {
  const game = start(
    'shipment',
    { guild: {}, moritani: {} },
    { guild: 'moritani' },
    { memory: { terror: [{ token: 'robbery', area: 'carthag' }] } },
  );
  expect(playEffect(game, 'guild', 'remove-terror').view(null).pieces.terror).toMatchObject({
    placed: [],
    revealed: [],
  });
});
