import { expect, test } from 'vitest';
import { leadersOf } from '../../../src/rules';
import { battle, dead } from '../../support/battles';
import { found } from '../../support/discoveries';
import { advanced, allow, basic, cancel, choices, fight, ship } from '../../support/factions';
import { lying, reveal, TABR } from '../../support/moritani';
import { forces, quoted, reviving } from '../../support/revivals';

const use = (g, power, more = {}) => g.do('choam', 'react', { action: power, ...more });
const showing = (side) => ({ inflation: { side, turned: true } });
const WORLDS = { modules: ['homeworlds'] };

test.each([
  [3, 2],
  [0, 0],
])('CHOAM-34 Trip to Gamont reveals the No-Field %i and leaves %i forces', (value, left) => {
  const factions = { choam: { hand: ['trip-to-gamont'] }, richese: { forces: { arrakeen: { noField: true } } } };
  const g = basic('mentat', factions, { memory: { noField: { value, revealed: false } } }).until('choam', 'react');
  use(g, 'trip-to-gamont', { faction: 'richese', place: 'arrakeen:10', kind: 'no-field' });
  expect([g.forces('richese', 'arrakeen'), g.forces('richese', 'reserves'), g.hand('choam')]).toEqual([
    left,
    20 - left,
    [],
  ]);
});

test('CHOAM-33 forces on a homeworld cannot be picked', () => {
  const g = basic('mentat', { choam: { hand: ['trip-to-gamont'] }, guild: {} }, WORLDS).pass('choam');
  expect([g.state.turn, g.hand('choam')]).toEqual([3, ['trip-to-gamont']]);
});

test('CHOAM-56 CHOAM-10 a low world adds 1 from the bank, undoubled, and not to the opening payment', () => {
  const factions = { choam: { spice: 0, tanks: 15 }, guild: { spice: 0, tanks: 18 } };
  const spice = (side) => {
    const g = basic('charity', factions, { ...WORLDS, memory: showing(side) }).reach('bidding', 2);
    return [g.spice('choam'), g.spice('guild')];
  };
  expect([spice('double'), spice('cancel')]).toEqual([
    [4, 5],
    [0, 0],
  ]);
});

test('CHOAM-57 a high Tupile bars selling Worthless cards, and nothing else', () => {
  const market = (tanks) =>
    advanced('charity', { choam: { hand: ['kulon', 'shield', 'shield', 'karama'], tanks }, guild: {} }, WORLDS).until(
      'choam',
      'trade',
    );
  const g = market(0);
  g.refusal('choam', 'trade', { action: 'sell', card: 'kulon' });
  g.do('choam', 'trade', { action: 'sell', card: 'shield' }).do('choam', 'special-karama', { cards: { kulon: 1 } });
  expect(g.spice('choam')).toBe(12);
  expect(market(15).do('choam', 'trade', { action: 'sell', card: 'kulon' }).spice('choam')).toBe(8);
});

test('CHOAM-32 La La La removes the free revival of a low world', () => {
  const g = reviving({ choam: { hand: ['la-la-la'] }, guild: { tanks: 18 } }, WORLDS).until('guild', 'revive');
  expect(g.do('choam', 'la-la-la', { faction: 'guild' }).do('guild', 'revive', forces(2)).spice('guild')).toBe(16);
});

test('CHOAM-36 HOLD-24 what the bank pays through Arrakeen counts for the income', () => {
  const there = { forces: { arrakeen: 6 } };
  const more = {
    rules: 'advanced',
    modules: ['stronghold-cards'],
    memory: { strongholdCards: { arrakeen: 'emperor' } },
  };
  const g = battle({ emperor: there, guild: there, choam: { forces: {} } }, more);
  fight(g, { emperor: { leader: 'caid', dial: 5, spice: 5 }, guild: { leader: 'guild-rep' } });
  g.passWhile(() => g.state.phase === 'battle');
  expect(g.log()).toContain('CHOAM received 2 spice of the support.');
});

test('RCARD-EX3 Semuta Drug takes a sold card after the bank has paid', () => {
  const fremen = { hand: ['semuta-drug', 'stunner', 'chaumas', 'hajr'] };
  const g = basic(
    'charity',
    { choam: { hand: ['shield', 'shield'] }, fremen, richese: {} },
    { memory: showing('cancel') },
  );
  g.until('choam', 'trade').do('choam', 'trade', { action: 'sell', card: 'shield' });
  expect(g.spice('choam')).toBe(5);
  g.do('fremen', 'react', { action: choices(g, 'fremen')[1] });
  expect([g.hand('fremen'), g.hand('choam')]).toEqual([['chaumas', 'hajr', 'shield', 'stunner'], ['shield']]);
});

test('RCARD-47 only the cards really discarded give Semuta Drug a chance, each before its effect', () => {
  const factions = {
    guild: { hand: ['karama', 'karama'] },
    choam: { hand: ['kull-wahad'] },
    richese: { hand: ['semuta-drug'] },
  };
  const g = basic('charity', factions, { modules: ['ix-cards'] });
  cancel(use(cancel(g, 'guild', 'charity-income'), 'kull-wahad'), 'guild', 'kull-wahad');
  expect([g.asked, g.state.treachery.discards]).toEqual([['richese:react'], ['karama']]);
  g.pass('richese');
  expect([g.asked, g.state.treachery.discards, g.state.cancelled]).toEqual([
    ['richese:react'],
    ['karama', 'karama'],
    [],
  ]);
  expect([allow(g).spice('choam'), g.hand('choam')]).toEqual([2, ['kull-wahad']]);
});

test('CHOAM-32 CHOAM-53 Recruits gives nothing free to CHOAM, or to a faction under La La La', () => {
  const factions = { choam: { hand: ['la-la-la'], tanks: 9 }, guild: { hand: ['recruits'], tanks: 9 } };
  const g = reviving(factions, { modules: ['ecaz-cards'] }).until('guild', 'revive');
  g.do('choam', 'la-la-la', { faction: 'guild' }).do('guild', 'recruits');
  expect([quoted(g, 'guild', forces(2)), quoted(g, 'choam', forces(9))]).toEqual([4, 9]);
});

test('CHOAM-27 a Truthtrance played through the Shrine stays in hand', () => {
  const guild = { hand: ['truthtrance'], forces: { 'site:shrine': 1 } };
  const more = { modules: ['ix-cards', 'discoveries'], memory: { discoveries: [found('shrine')] } };
  const g = basic('charity', { guild, choam: { hand: ['kull-wahad'] } }, more);
  use(cancel(g, 'guild', 'charity-income', 'truthtrance'), 'kull-wahad');
  expect([g.hand('guild'), g.spice('choam')]).toEqual([['truthtrance'], 6]);
});

test('CHOAM-54 an assassinated Auditor pays 2 and gives no audit', () => {
  const factions = { choam: { dead: leadersOf('choam') }, moritani: { hand: ['shield'] } };
  const g = advanced('shipment', factions, { memory: lying('assassination') });
  allow(reveal(ship(g, 'choam', TABR, 1), 'assassination'));
  expect([dead(g).includes('auditor'), g.spice('moritani'), g.asked]).toEqual([true, 14, ['choam:move']]);
});

test('CHOAM-46 the Auditor is offered no Leader Skill', () => {
  const g = advanced('setup', { choam: {}, guild: {} }, { modules: ['leader-skills'] });
  const offered = JSON.stringify(g.game.prompt('choam').fields);
  expect([offered.includes('lady-jalma'), offered.includes('auditor')]).toEqual([true, false]);
});

test('CHOAM-36 spice spent through the Spice Banker is left out', () => {
  const more = { rules: 'advanced', modules: ['leader-skills'], memory: { skills: { 'spice-banker': 'caid' } } };
  const g = battle({ emperor: {}, guild: {}, choam: { forces: {} } }, more);
  g.do('emperor', 'posture', { posture: 'conceal' });
  fight(g, { emperor: { leader: 'caid', dial: 2, spice: 2, stake: 3 }, guild: { leader: 'guild-rep' } });
  g.passWhile(() => g.state.phase === 'battle');
  expect(g.log()).toContain('CHOAM received 1 spice of the support.');
});
