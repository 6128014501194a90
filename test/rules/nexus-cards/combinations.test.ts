import { expect, test } from 'vitest';
import { FACTION_IDS } from '../../../src/rules/ids';
import { leadersOf } from '../../../src/rules/leaders';
import { battle, cancel, choices, FIELD, seal } from '../../support/battles';
import { march, shipment } from '../../support/goes';
import { answerWith, cardOf, holding, playEffect, start } from '../../support/nexus-cards';
import { forces } from '../../support/revivals';

const advanced = { rules: 'advanced' };
const worm = { spiceDeck: ['shai-hulud', 'red-chasm'] };
const trio = { emperor: { ally: 'guild' }, guild: {}, harkonnen: {} };

test('NEXUS-1: all twelve cards start in the deck', () => {
  const game = start('setup', { emperor: {}, guild: {} }, {});
  expect(game.state.memory.nexusDeck.toSorted()).toEqual(FACTION_IDS.toSorted());
  expect(game.view(null).pieces.nexusCards).toMatchObject({ deck: 12, hands: {} });
});

test('NEXUS-7 NEXUS-8: a card is exchanged, from the discards if the deck is empty', () => {
  const nexusDiscards = FACTION_IDS.slice(1).map((card) => ({ card, played: true }));
  const game = start('blow', trio, { harkonnen: 'atreides' }, { ...worm, memory: { nexusDiscards } });
  game.until('harkonnen', 'draw-nexus-card').do('harkonnen', 'draw-nexus-card', { action: 'draw' });
  expect(game.view(null).pieces.nexusCards).toEqual({ deck: 11, discards: 0, played: [], hands: { harkonnen: null } });
});

test('NEXUS-11 NEXUS-12 NEXUS-EX2: a card takes no place in the hand, and only one of its modes is open', () => {
  const open = (card, more) => {
    const game = start('shipment', { harkonnen: {}, emperor: {}, ...more }, { harkonnen: card });
    expect(game.view(null).factions[0].handSize).toBe(0);
    return game.offered('harkonnen', 'nexus-card')?.fields[0].options.map(({ id }) => id);
  };
  expect(open('harkonnen')).toEqual(['nexus:exchange-traitor']);
  expect(open('ecaz')).toEqual(['nexus:ask-traitors']);
  expect(open('ecaz', { ecaz: {} })).toBeUndefined();
});

test('NEXUS-16: a card of any time waits while another effect is half resolved', () => {
  const game = start('shipment', { emperor: {}, guild: {}, harkonnen: { hand: ['karama'] } }, { harkonnen: 'ecaz' });
  expect(game.offered('harkonnen', 'nexus-card')).toBeDefined();
  expect(game.do('emperor', 'ship', shipment('carthag:11', 1)).asked).toEqual(['harkonnen:react']);
  expect(game.offered('harkonnen', 'nexus-card')).toBeUndefined();
});

test('NEXUS-26: advisors cannot rise in a stronghold that two others occupy', () => {
  const there = { forces: { carthag: 1 } };
  const factions = {
    'bene-gesserit': { forces: { carthag: { normal: 3, advisors: true } } },
    emperor: there,
    harkonnen: there,
  };
  const game = start('shipment', factions, { 'bene-gesserit': 'bene-gesserit' }, advanced).until(
    'bene-gesserit',
    'ship',
  );
  expect(game.offered('bene-gesserit', 'nexus-card')).toBeUndefined();
});

test("NEXUS-34: Richese's special Karama costs no spice under the Emperor card", () => {
  const game = start(
    'shipment',
    { richese: { spice: 3, hand: ['karama'] }, guild: {} },
    { richese: 'emperor' },
    advanced,
  );
  playEffect(game.do('richese', 'special-karama', { wanted: 'distrans' }), 'richese', 'free-purchase');
  expect([game.spice('richese'), game.hand('richese')]).toEqual([3, ['distrans']]);
});

test("NEXUS-69: stopping Richese's special Karama leaves it the Karama, the spice and the power", () => {
  const game = start(
    'shipment',
    { richese: { spice: 3, hand: ['karama'] }, guild: {} },
    { guild: 'richese' },
    advanced,
  );
  playEffect(game.do('richese', 'special-karama', { wanted: 'distrans' }), 'guild', 'stop-purchase');
  expect(game.of('richese')).toMatchObject({ spice: 3, hand: ['karama'], usedSpecialKarama: false });
  expect(game.state.treachery.unseenDiscards).toEqual(['distrans']);
});

test('NEXUS-68: against an ordinary lot the card is wasted', () => {
  const game = start(
    'bidding',
    { richese: {}, guild: {} },
    { guild: 'richese' },
    { cache: [], treacheryDeck: ['hajr'] },
  );
  answerWith(game.do('richese', 'bid', { action: 'bid', amount: 1 }), 'guild', 'stop-purchase');
  expect([game.hand('richese'), cardOf(game, 'guild')]).toEqual([['hajr'], undefined]);
});

test('NEXUS-43: the holder takes back its own fare', () => {
  const game = start('shipment', { emperor: {}, guild: {} }, { emperor: 'guild' });
  playEffect(game.do('emperor', 'ship', shipment('carthag:11', 6)), 'emperor', 'take-fare');
  expect([game.spice('emperor'), game.spice('guild')]).toEqual([10, 5]);
});

test('NEXUS-45: Hajr moves the forces of the second shipment', () => {
  const game = start('shipment', { guild: { hand: ['hajr'] }, emperor: {} }, { guild: 'guild' });
  answerWith(game, 'guild', 'second-shipment').do('guild', 'ship', shipment('carthag:11', 2));
  game.do('guild', 'move', { action: 'hajr' }).do('guild', 'move', march('carthag:11', 'arrakeen:10', 2));
  expect(game.forces('guild', 'arrakeen')).toBe(2);
});

test('NEXUS-47: the Fremen ship anywhere at half price, which no Karama halves again', () => {
  const game = start('shipment', { fremen: { hand: ['karama'] }, emperor: {} }, { fremen: 'guild' });
  expect(choices(game, 'fremen', 'action').filter((id) => id.includes('karama'))).toEqual([]);
  expect(game.do('fremen', 'ship', shipment('arrakeen:10', 5, { action: 'nexus-lift' })).spice('fremen')).toBe(0);
});

test("NEXUS-74 NEXUS-96: the Guild's special Karama stops five at the price of one, and the card stays spent", () => {
  const game = start('shipment', { emperor: {}, guild: { hand: ['karama'] } }, { emperor: 'richese' }, advanced).until(
    'emperor',
    'ship',
  );
  game.refusal('emperor', 'ship', shipment('carthag:11', 6, { action: 'nexus-ship' }));
  game
    .do('emperor', 'ship', shipment('carthag:11', 5, { action: 'nexus-ship' }))
    .do('guild', 'react', { action: 'special-karama' });
  expect([game.forces('emperor', 'carthag'), cardOf(game, 'emperor')]).toEqual([0, undefined]);
});

test('NEXUS-52: the Tleilaxu may return only unrevealed Face Dancers', () => {
  const [shown, hidden, third, one, two] = leadersOf('guild');
  const edit = (state) => void (state.factions.tleilaxu.calledTraitors = [shown]);
  const game = start(
    'mentat',
    { tleilaxu: { traitors: [shown, hidden, third] }, guild: {} },
    { tleilaxu: 'harkonnen' },
    { edit, traitorDeck: [one, two] },
  );
  expect(choices(playEffect(game, 'tleilaxu', 'exchange-traitors'), 'tleilaxu', 'leader-1')).toEqual([
    hidden,
    third,
    one,
    two,
  ]);
  game.do('tleilaxu', 'return-traitors', { 'leader-1': hidden, 'leader-2': two });
  game.refusal('tleilaxu', 'swap-face-dancer', { action: 'swap', leader: hidden });
  game.do('tleilaxu', 'swap-face-dancer', { action: 'swap', leader: one });
});

test('NEXUS-54: Technology is cancelled for the turn', () => {
  const game = start('bidding', { ixians: { hand: ['kulon'] }, guild: {} }, { guild: 'ixians' }, advanced).until(
    'ixians',
    'technology',
  );
  playEffect(game.do('ixians', 'technology', { action: 'swap', card: 'kulon' }), 'guild', 'stop-technology');
  expect([game.hand('ixians'), game.asked]).toEqual([['kulon'], ['ixians:bid']]);
});

test('NEXUS-57: the new card brings the Harkonnen no second bonus', () => {
  const game = start('bidding', { harkonnen: {}, guild: {} }, { harkonnen: 'ixians' });
  answerWith(game.do('harkonnen', 'bid', { action: 'bid', amount: 1 }), 'harkonnen', 'replace-purchase');
  expect(game.hand('harkonnen')).toHaveLength(2);
});

test('NEXUS-83: a Karama leaves the token in supply, and the card spent', () => {
  const game = start('mentat', { guild: { hand: ['karama'] }, moritani: {} }, { moritani: 'moritani' });
  cancel(
    game.do('moritani', 'place-terror', { action: 'anywhere', token: 'robbery', to: 'the-great-flat' }),
    'guild',
    'place-terror',
  );
  expect([game.view(null).pieces.terror.placed, cardOf(game, 'moritani')]).toEqual([[], undefined]);
});

test("NEXUS-94 NEXUS-95: La La La spares the Emperor card's revival, which earns the Tleilaxu 1", () => {
  const game = start(
    'revival',
    { choam: { hand: ['la-la-la'] }, guild: { tanks: 5 }, tleilaxu: {} },
    { guild: 'emperor' },
  ).until('guild', 'revive');
  const before = game.spice('tleilaxu');
  playEffect(game.do('choam', 'la-la-la', { faction: 'guild' }), 'guild', 'extra-revival');
  expect([game.forces('guild', 'tanks'), game.spice('tleilaxu') - before]).toEqual([2, 1]);
});

test('NEXUS-93: the Emperor card revives only one starred force', () => {
  const game = start(
    'revival',
    { fremen: { tanks: { normal: 1, elite: 3 } }, guild: {} },
    { fremen: 'emperor' },
    advanced,
  );
  expect(playEffect(game, 'fremen', 'extra-revival').of('fremen').tanks).toEqual({ normal: 0, elite: 2 });
});

test('NEXUS-41: forces that were bought use none of the new free revivals, and the limit stays', () => {
  const game = start('revival', { guild: { tanks: 8, spice: 4 }, emperor: {} }, { guild: 'fremen' }).do(
    'guild',
    'revive',
    forces(2),
  );
  playEffect(game, 'guild', 'free-revival').refusal('guild', 'revive', forces(2));
  expect(game.do('guild', 'revive', forces(1)).spice('guild')).toBe(2);
});

test('NEXUS-98: stand-in Sardaukar need no support while Salusa Secundus is high', () => {
  const game = battle(
    { emperor: { spice: 0, forces: { [FIELD]: 5 } }, guild: {} },
    holding({ emperor: 'emperor' }, { ...advanced, modules: ['homeworlds'] }),
  );
  playEffect(game, 'emperor', 'stand-in-sardaukar');
  expect(
    seal(game, { emperor: { leader: leadersOf('emperor')[0], dial: 10 } }).view('emperor').battle.aggressor.plan.dial,
  ).toBe(10);
});
