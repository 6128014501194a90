// What others can do about a Nexus card that has been played.
import { expect, test } from 'vitest';
import { battle, cancel, choices, FIELD } from '../../support/battles';
import { march, shipment } from '../../support/goes';
import { lying, TABR } from '../../support/moritani';
import { answerWith, cardOf, holding, playEffect, start } from '../../support/nexus-cards';

const advanced = { rules: 'advanced' };
const karama = { hand: ['karama'] };

test("NEXUS-19 NEXUS-25: one Karama cancels the Bene Gesserit's whole choice", () => {
  const advisors = { normal: 2, advisors: true };
  const factions = {
    'bene-gesserit': { forces: { carthag: advisors, arrakeen: advisors } },
    emperor: { ...karama, forces: { carthag: 1, arrakeen: 1 } },
  };
  const game = start('shipment', factions, { 'bene-gesserit': 'bene-gesserit' }, advanced);
  cancel(playEffect(game.until('bene-gesserit', 'ship'), 'bene-gesserit', 'rise-up'), 'emperor', 'rise-up');
  const stances = ['carthag', 'arrakeen'].map((area) => game.stacks('bene-gesserit', area)[0].advisors);
  expect([stances, cardOf(game, 'bene-gesserit')]).toEqual([[true, true], undefined]);
});

test("NEXUS-19: a Karama cancels the Emperor's stand-ins", () => {
  const game = battle({ emperor: {}, guild: karama }, holding({ emperor: 'emperor' }, advanced)).until(
    'emperor',
    'plan',
  );
  cancel(playEffect(game, 'emperor', 'stand-in-sardaukar'), 'guild', 'stand-in-sardaukar');
  expect(choices(game, 'emperor', 'dial').at(-1)).toBe('6');
});

test('NEXUS-19 NEXUS-39: a Karama cancels the distant ride, and kills nobody', () => {
  const more = { spiceDeck: ['shai-hulud', 'red-chasm'], wormTerritories: ['the-great-flat'] };
  const game = start(
    'blow',
    { fremen: { forces: { 'funeral-plain:15': 4 } }, guild: karama },
    { fremen: 'fremen' },
    more,
  );
  cancel(playEffect(game, 'fremen', 'distant-ride'), 'guild', 'distant-ride').passWhile(() => {
    expect(game.asked).not.toContain('fremen:distant-ride');
    return game.state.phase === 'blow';
  });
  expect(game.forces('fremen', 'funeral-plain')).toBe(4);
});

test("NEXUS-19 NEXUS-44: a Karama removes only the Guild's second shipment", () => {
  const game = start('shipment', { guild: { forces: { [FIELD]: 1 } }, emperor: karama }, { guild: 'guild' });
  cancel(answerWith(game, 'guild', 'second-shipment'), 'emperor', 'second-shipment');
  expect(game.asked).toEqual(['emperor:ship']);
});

test("NEXUS-19: no Karama answers the Ixians' Cunning", () => {
  const game = battle({ ixians: {}, guild: karama }, holding({ ixians: 'ixians' })).until('ixians', 'plan');
  expect(choices(playEffect(game, 'ixians', 'strong-suboids'), 'ixians', 'dial').at(-1)).toBe('6');
});

test.each(['guild', 'richese'])('NEXUS-96: a shipment by the %s card brings an advisor and Terror', (card) => {
  const factions = { emperor: {}, 'bene-gesserit': {}, moritani: {} };
  const game = start('shipment', factions, { emperor: card }, { memory: lying('robbery') });
  game.do('emperor', 'ship', shipment(TABR, 2, { action: 'nexus-ship' }));
  expect([game.game.waiting, game.pass().asked]).toEqual([['bene-gesserit'], ['moritani:terror']]);
});

test('NEXUS-63: any card buys Kull Wahad, though that card is not in the game', () => {
  const factions = { atreides: {}, guild: karama, choam: { hand: ['shield'], forces: {} } };
  const game = battle(factions, holding({ choam: 'choam' })).do('atreides', 'prescience', { element: 'dial' });
  cancel(game, 'guild', 'prescience').do('choam', 'react', { action: 'kull-wahad', card: 'shield' });
  game.until('guild', 'foresee');
  expect([game.hand('choam'), game.hand('guild'), cardOf(game, 'choam')]).toEqual([[], ['karama'], undefined]);
});

test('NEXUS-63: any card buys Baliset', () => {
  const factions = { guild: { forces: { arrakeen: 2 } }, choam: { hand: ['shield'], forces: { carthag: 1 } } };
  const game = start('shipment', factions, { choam: 'choam' }).until('guild', 'move');
  game.do('guild', 'move', march('arrakeen:10', 'carthag:11', 2));
  game.do('choam', 'react', { action: 'baliset', card: 'shield', territory: 'carthag' });
  expect([game.forces('guild', 'carthag'), game.hand('choam')]).toEqual([0, []]);
});

test('NEXUS-63: any card buys Jubba Cloak', () => {
  const choam = { hand: ['shield'], forces: { 'cielago-south:2': 3 } };
  const game = start('storm', { choam, guild: {} }, { choam: 'choam' }, { storm: 1 }).until('choam', 'react');
  game.do('choam', 'react', { action: 'jubba-cloak', card: 'shield' });
  expect([game.forces('choam', 'cielago-south'), game.hand('choam')]).toEqual([3, []]);
});

test('NEXUS-63: any card buys Kulon', () => {
  const choam = { hand: ['shield'], forces: { 'sietch-tabr': 3 } };
  const game = start('shipment', { choam, guild: {} }, { choam: 'choam' }).until('choam', 'move');
  game.do('choam', 'move', { action: 'kulon:shield' });
  game.do('choam', 'move', march('sietch-tabr:14', 'the-great-flat:15', 3));
  expect([game.forces('choam', 'the-great-flat'), game.hand('choam')]).toEqual([3, []]);
});

const semuta = { hand: ['semuta-drug'] };
const takeDiscard = (game) => game.do('richese', 'react', { action: choices(game, 'richese', 'action')[1] });

test('NEXUS-91 RCARD-39: Semuta Drug takes a replaced card before the one replacement is drawn', () => {
  const more = { cache: [], treacheryDeck: ['kulon', 'hajr', 'lasgun'] };
  const game = start('bidding', { guild: {}, richese: semuta }, { guild: 'ixians' }, more);
  answerWith(game.do('guild', 'bid', { action: 'bid', amount: 1 }), 'guild', 'replace-purchase');
  expect(game.hand('guild')).toEqual([]);
  takeDiscard(game).passWhile(() => !game.game.atRest);
  expect([game.hand('guild'), game.hand('richese')]).toEqual([['lasgun'], ['kulon']]);
});

test('NEXUS-91 RCARD-39: Semuta Drug takes a Worthless card that was sold, and the sale stands', () => {
  const game = start('collection', { guild: { hand: ['kulon'] }, richese: semuta }, { guild: 'choam' }, { cache: [] });
  takeDiscard(playEffect(game, 'guild', 'sell-worthless')).passWhile(() => !game.game.atRest);
  expect([game.spice('guild'), game.hand('richese')]).toEqual([7, ['kulon']]);
});
