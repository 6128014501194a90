import { expect, test } from 'vitest';
import { leadersOf } from '../../../src/rules/leaders';
import { GREAT_MAKER } from '../../../src/rules/reference';
import { battle, choices, seal } from '../../support/battles';
import { shipment } from '../../support/goes';
import { answerWith, cardOf, holding, playEffect, start } from '../../support/nexus-cards';
import { forces } from '../../support/revivals';

const worlds = { modules: ['homeworlds'] };

test('NEXUS-97 HOME-108: the Guild card halves an invasion, and opens no route from Arrakis to a foreign world', () => {
  const game = start(
    'shipment',
    { harkonnen: { forces: { carthag: 2 } }, atreides: {} },
    { harkonnen: 'guild' },
    worlds,
  );
  expect(
    choices(game, 'harkonnen', 'action')
      .filter((id) => id.startsWith('nexus-'))
      .sort(),
  ).toEqual(['nexus-cross', 'nexus-invade', 'nexus-return', 'nexus-ship']);
  expect(
    game.do('harkonnen', 'ship', shipment('homeworld:caladan', 6, { action: 'nexus-invade' })).spice('harkonnen'),
  ).toBe(7);
});

test('HOME-108: the Betrayal takes the whole payment, though Junction is low', () => {
  const game = start('shipment', { harkonnen: {}, guild: { tanks: 18 }, atreides: {} }, { atreides: 'guild' }, worlds);
  playEffect(game.do('harkonnen', 'ship', shipment('carthag:11', 6)), 'atreides', 'take-fare');
  expect([game.spice('atreides'), game.spice('guild')]).toEqual([16, 5]);
});

test("NEXUS-99: Grumman's token goes anywhere, for the same 4 spice", () => {
  const memory = { terror: [{ token: 'robbery', area: 'carthag' }] };
  const game = start(
    'collection',
    { moritani: { spice: 0 }, guild: {} },
    { moritani: 'moritani' },
    { ...worlds, memory },
  );
  game.do('moritani', 'grumman-terror', { action: 'anywhere', token: 'sabotage', to: 'red-chasm' });
  expect([game.spice('moritani'), game.state.memory.terror[1].area, game.asked]).toEqual([
    4,
    'red-chasm',
    ['moritani:place-terror'],
  ]);
});

test('NEXUS-76: a No-Field token goes home unrevealed, even under the storm', () => {
  const factions = {
    ecaz: { ally: 'richese', forces: { carthag: 1 } },
    richese: { forces: { carthag: { normal: 2, noField: true } } },
    guild: {},
  };
  const game = start(
    'bidding',
    factions,
    { guild: 'ecaz' },
    { storm: 11, memory: { noField: { value: 5, revealed: false } } },
  );
  playEffect(game, 'guild', 'send-ally-home');
  expect([game.forces('richese', 'reserves'), game.view(null).pieces.noField]).toEqual([
    20,
    { value: null, revealed: false },
  ]);
});

test('NEXUS-89: the Richese Betrayal comes first, and stays spent when the price is then waived', () => {
  const game = start(
    'bidding',
    { richese: { spice: 5 }, guild: { spice: 5 }, fremen: {} },
    { fremen: 'richese', guild: 'emperor' },
  );
  game
    .do('richese', 'cache-timing', { when: 'first' })
    .do('richese', 'cache-lot', { card: 'distrans', method: 'silent' });
  playEffect(
    answerWith(game.do('guild', 'silent-bid', { amount: 3 }), 'fremen', 'divert-takings'),
    'guild',
    'free-purchase',
  );
  expect([game.spice('richese'), game.spice('guild'), cardOf(game, 'fremen')]).toEqual([5, 5, undefined]);
});

test('NEXUS-91: Semuta Drug takes a card that CHOAM was made to discard', () => {
  const game = start(
    'shipment',
    { guild: {}, choam: { hand: ['lasgun'] }, richese: { hand: ['semuta-drug'] } },
    { guild: 'choam' },
  );
  expect(playEffect(game, 'guild', 'force-discard').game.waiting).toEqual(['richese']);
  game.do('richese', 'react', { action: choices(game, 'richese', 'action')[1] }).passWhile(() => !game.game.atRest);
  expect(game.hand('richese')).toEqual(['lasgun']);
});

test('NEXUS-92: a cancelled traitor leaves CHOAM its share of the support', () => {
  const [own, theirs] = [leadersOf('harkonnen')[0], leadersOf('guild')[0]];
  const game = battle(
    { harkonnen: { traitors: [theirs] }, guild: {}, choam: { forces: {} } },
    holding({ guild: 'harkonnen' }, { rules: 'advanced' }),
  );
  seal(game, { harkonnen: { leader: own }, guild: { leader: theirs, dial: 6, spice: 6 } }).do(
    'harkonnen',
    'call-traitor',
    { confirm: 'yes' },
  );
  playEffect(game, 'guild', 'stop-traitor');
  expect(game.log().filter((line) => /^CHOAM received 3 spice/.test(line))).toHaveLength(1);
});

test('NEXUS-94: La La La takes away the free revival of the Fremen card', () => {
  const game = start('revival', { choam: { hand: ['la-la-la'] }, guild: { tanks: 5, spice: 2 } }, { guild: 'fremen' });
  playEffect(game, 'guild', 'free-revival').do('choam', 'la-la-la', { faction: 'guild' });
  expect(game.do('guild', 'revive', forces(1)).spice('guild')).toBe(0);
});

test('NEXUS-95 TECH-7: Axlotl Tanks pays for a revival by the Emperor card', () => {
  const game = start(
    'setup',
    { tleilaxu: {}, guild: { tanks: 3 } },
    { guild: 'emperor' },
    { modules: ['tech-tokens'] },
  ).until('guild', 'revive');
  playEffect(game, 'guild', 'extra-revival').reach('shipment');
  expect(game.log().some((line) => /Axlotl Tanks/.test(line) && /spice/.test(line))).toBe(true);
});

test('NEXUS-100 SKILL-38: a fare that the Guild Betrayal takes is a payment that the Bureaucrat can trim', () => {
  const more = { modules: ['leader-skills'], memory: { skills: { bureaucrat: leadersOf('fremen')[0] } } };
  const game = start('shipment', { harkonnen: {}, guild: {}, emperor: {}, fremen: {} }, { emperor: 'guild' }, more);
  playEffect(game.do('harkonnen', 'ship', shipment('carthag:11', 6)), 'emperor', 'take-fare');
  expect(game.do('fremen', 'divert-payment', { confirm: 'yes' }).spice('emperor')).toBe(14);
});

test('NEXUS-100 SKILL-19: a leader revived by the Tleilaxu card may be offered a skill', () => {
  const [leader] = leadersOf('emperor');
  const game = start(
    'revival',
    { emperor: { dead: [leader] }, guild: {} },
    { emperor: 'tleilaxu' },
    { modules: ['leader-skills'] },
  );
  expect(playEffect(game, 'emperor', 'cheap-revival', { leader }).asked).toEqual(['emperor:draw-skills']);
});

test('NEXUS-36 DISC-47: the Betrayal forbids the ride of the Great Maker too', () => {
  const more = { modules: ['discoveries'], spiceDeck: [GREAT_MAKER, 'red-chasm'] };
  const game = start('blow', { fremen: {}, guild: {} }, { guild: 'fremen' }, more).until('fremen', 'ride-great-maker');
  game.do('fremen', 'ride-great-maker', { action: 'ride', to: 'arrakeen:10', forces: { normal: 3 } });
  expect(playEffect(game, 'guild', 'stop-rides').forces('fremen', 'arrakeen')).toBe(0);
});

test("NEXUS-14: shipping as the Guild brings neither an ally nor the Guild's income", () => {
  const game = start('shipment', { harkonnen: {}, atreides: {} }, { harkonnen: 'guild' });
  game.do('harkonnen', 'ship', shipment('carthag:11', 2, { action: 'nexus-ship' })).until('atreides', 'ship');
  game.do('atreides', 'ship', shipment('arrakeen:10', 4));
  expect(game.of('harkonnen')).toMatchObject({ spice: 9, ally: null });
});

test('NEXUS-90: a faction under Kull Wahad still plays its Nexus card', () => {
  const memory = { lastingPowers: [{ power: 'kull-wahad', faction: 'guild' }] };
  const game = start('shipment', { guild: {}, choam: { hand: ['shield'] } }, { guild: 'choam' }, { memory });
  expect(playEffect(game, 'guild', 'force-discard').hand('choam')).toEqual([]);
});
