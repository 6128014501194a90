// What CHOAM's powers do not reach, and the Auditor's rarer deaths.
import { describe, expect, test } from 'vitest';
import { battle, dead } from '../../support/battles';
import { basic, factionSeen, fight, journey, ship, shipment, told } from '../../support/factions';
import { lying, reveal, SIETCH, TABR } from '../../support/moritani';
import { reviving } from '../../support/revivals';
import { finishBattle } from '../../support/skills';
import { triggered, waiting } from '../ecaz/support';
import { world, worlds } from '../homeworlds/support';

const ADVANCED = { rules: 'advanced' };
const SAND = 'meridian:2';

describe('CHOAM-23 into a territory that Baliset has closed', () => {
  test('the Guild Ambassador still sends forces, and the Fremen Ambassador moves none', () => {
    const visited = (name) => {
      const choam = { hand: ['baliset'], forces: { arrakeen: 1 } };
      const g = waiting(name, { moritani: {}, ecaz: { forces: { [TABR]: 2 } }, choam });
      g.do('choam', 'baliset', { territory: 'arrakeen', faction: 'ecaz' });
      return ship(g, 'moritani', 'carthag:11', 1).do('ecaz', 'trigger-ambassador', { action: 'trigger' });
    };
    const sent = visited('guild').do('ecaz', 'ambassador-send', shipment('arrakeen:10', 2, { action: 'send' }));
    expect(sent.forces('ecaz', 'arrakeen')).toBe(2);
    expect(visited('fremen').refusal('ecaz', 'ambassador-move', journey(TABR, 'arrakeen:10', 1))).toMatch(/Baliset/);
  });

  test('a Sneak Attack still arrives', () => {
    const g = basic(
      'shipment',
      { choam: { hand: ['baliset'], forces: { [SAND]: 1 } }, emperor: {}, moritani: {} },
      { memory: lying('sneak-attack', 'meridian') },
    );
    g.do('choam', 'baliset', { territory: 'meridian', faction: 'moritani' });
    reveal(ship(g, 'emperor', SAND, 1), 'sneak-attack').do(
      'moritani',
      'sneak-attack',
      shipment(SAND, 2, { action: 'send' }),
    );
    expect(g.forces('moritani', SAND)).toBe(2);
  });
});

describe('CHOAM-25 Jubba Cloak', () => {
  const choam = (place) => ({ hand: ['jubba-cloak'], forces: { [place]: 3 } });

  test('is no help against a worm', () => {
    const more = { wormTerritories: ['red-chasm'], spiceDeck: ['shai-hulud', 'old-gap'] };
    const g = basic('blow', { choam: choam('red-chasm'), guild: {} }, more);
    expect([g.forces('choam', 'tanks'), g.hand('choam')]).toEqual([3, ['jubba-cloak']]);
  });

  test('is no help against Family Atomics', () => {
    const guild = { hand: ['family-atomics'], forces: { 'imperial-basin:9': 1 } };
    const g = basic('storm', { choam: choam('shield-wall:8'), guild }, { storm: 1 });
    g.do('choam', 'storm-dial', { dial: 1 }).do('guild', 'storm-dial', { dial: 1 });
    g.do('guild', 'react', { action: 'family-atomics' });
    expect([g.forces('choam', 'tanks'), g.hand('choam')]).toEqual([3, ['jubba-cloak']]);
  });
});

describe('CHOAM-30 Kulon', () => {
  const hastened = (from, others = {}, more = {}) =>
    basic('shipment', { choam: { hand: ['kulon'], forces: { [from]: 2 } }, guild: {}, emperor: {}, ...others }, more)
      .until('choam', 'move')
      .do('choam', 'move', { action: 'kulon' });

  test('gives no way through the storm', () => {
    const trip = journey('old-gap:10', 'rock-outcroppings:13', 2);
    expect(hastened('old-gap:10').do('choam', 'move', trip).forces('choam', 'rock-outcroppings')).toBe(2);
    expect(hastened('old-gap:10', {}, { storm: 12 }).refusal('choam', 'move', trip)).toMatch(/storm/);
  });

  test('gives no way into a full stronghold', () => {
    const inside = { forces: { [SIETCH]: 1 } };
    const trip = journey('hagga-basin:13', TABR, 2);
    expect(hastened('hagga-basin:13', { guild: inside }).do('choam', 'move', trip).forces('choam', SIETCH)).toBe(2);
    const full = hastened('hagga-basin:13', { guild: inside, emperor: inside });
    expect(full.refusal('choam', 'move', trip)).toMatch(/Two other/);
  });
});

test("CHOAM-32 La La La leaves the Emperor's special Karama", () => {
  const g = reviving({ emperor: { tanks: 9, hand: ['karama'] }, choam: { hand: ['la-la-la'] } }, ADVANCED);
  g.do('choam', 'la-la-la', { faction: 'emperor' }).pass('emperor');
  g.do('emperor', 'special-karama', { revive: 'forces', forces: { normal: 3 } });
  expect([g.forces('emperor', 'tanks'), g.spice('emperor')]).toEqual([6, 20]);
});

test('CHOAM-31 CHOAM-32 La La La is not offered against the Tleilaxu Ambassador', () => {
  const g = triggered('tleilaxu', { moritani: {}, ecaz: { tanks: 6 }, choam: { hand: ['la-la-la'] } });
  g.do('ecaz', 'ambassador-revive', { revive: 'forces', forces: { normal: 4 } });
  expect([g.forces('ecaz', 'tanks'), g.asked]).toEqual([2, ['moritani:move']]);
});

test('CHOAM-33 RICH-63 a force that Trip to Gamont sends home can turn its world high', () => {
  const richese = { forces: { arrakeen: 11 } };
  const g = worlds('mentat', { choam: { hand: ['trip-to-gamont'] }, richese });
  expect(world(g.until('choam', 'react'), 'richese').side).toBe('low');
  g.do('choam', 'react', { action: 'trip-to-gamont', faction: 'richese', place: 'arrakeen:10' });
  expect(world(g, 'richese').side).toBe('high');
});

describe('the Auditor', () => {
  const HAND = ['stunner', 'snooper', 'hajr'];
  const seen = (g) => factionSeen(g, 'choam', 'guild').knownCards.filter((card) => HAND.includes(card));
  const audit = (g) => finishBattle(g.until('choam', 'audit').do('choam', 'audit', { confirm: 'yes' }));

  test('CHOAM-40 sees 1 card after dying as a traitor', () => {
    const g = battle({ choam: {}, guild: { hand: HAND, traitors: ['auditor'] } }, ADVANCED);
    fight(g, { choam: { leader: 'auditor' }, guild: { leader: 'staban-tuek' } });
    audit(g.do('guild', 'call-traitor', { confirm: 'yes' }));
    expect([dead(g), seen(g).length]).toEqual([['auditor'], 1]);
  });

  test('CHOAM-40 sees 1 card after dying in an explosion', () => {
    const g = battle({ choam: { hand: ['shield'] }, guild: { hand: [...HAND, 'lasgun'] } }, ADVANCED);
    audit(
      fight(g, { choam: { leader: 'auditor', defense: 'shield' }, guild: { leader: 'staban-tuek', weapon: 'lasgun' } }),
    );
    expect([dead(g), seen(g).length]).toEqual([['auditor', 'staban-tuek'], 1]);
  });

  test('CHOAM-54 is assassinated after a battle that another led, for 2 spice and no audit', () => {
    const g = battle({ choam: {}, moritani: { hand: HAND, traitors: ['auditor'] } }, ADVANCED);
    fight(g, { choam: { leader: 'lady-jalma', dial: 2 }, moritani: { leader: 'trin-kronos' } });
    finishBattle(
      g.until('moritani', 'assassinate').do('moritani', 'assassinate', { action: 'reveal', leader: 'auditor' }),
    );
    expect([dead(g), g.spice('moritani'), /audit /.test(told(g, 'choam'))]).toEqual([['auditor'], 12, false]);
  });
});
