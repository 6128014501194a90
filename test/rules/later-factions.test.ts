// Clauses of the core, the classic factions and the first expansion that need a later faction or module.
import { describe, expect, test } from 'vitest';
import { advanced, basic, buy } from '../support/factions';
import { HMS, pointsAt } from '../support/ixians';
import { lying } from '../support/moritani';
import { embassy, posted, techTokens } from './ecaz/support';

const FLAT = 'the-great-flat:15';

describe('the core', () => {
  test('SETUP-10 the Fremen, Ecaz, the Bene Gesserit and Moritani place in that order, wherever they sit', () => {
    const g = advanced('setup', { moritani: {}, 'bene-gesserit': {}, ecaz: {}, fremen: {} });
    const placing = ['place-forces', 'spread-forces', 'place-advisor', 'deploy'];
    const asked: string[] = [];
    g.passWhile(() => {
      asked.push(...g.asked.filter((each) => placing.includes(each.split(':')[1]!)));
      return g.state.phase === 'setup';
    });
    expect(asked.map((each) => each.split(':')[0])).toEqual(['fremen', 'ecaz', 'bene-gesserit', 'moritani']);
  });

  test('SHIP-10 the ally that goes last by Juice of Sapho is the later one', () => {
    const forces = { 'polar-sink': 1, 'red-chasm': 2 };
    const g = basic('shipment', {
      emperor: { ally: 'richese', forces, hand: ['juice-of-sapho'] },
      richese: { forces },
      fremen: {},
    });
    g.do('emperor', 'react', { action: 'juice-of-sapho', effect: 'last' }).reach('battle');
    expect([g.forces('emperor', 'tanks'), g.forces('richese', 'tanks')]).toEqual([2, 0]);
  });
});

describe('the Bene Gesserit', () => {
  test('BG-34 an arriving advisor sets off no Ambassador, where a fighter does', () => {
    const arriving = (advisors: boolean) => {
      const factions = {
        'bene-gesserit': { forces: { 'imperial-basin:10': { normal: 1, advisors } } },
        guild: { forces: { 'imperial-basin:10': 1, carthag: 1 } },
        ecaz: {},
      };
      const g = advanced('shipment', factions, { memory: posted('emperor') }).until('bene-gesserit', 'move');
      const forces = { 'imperial-basin:10/normal': 1 };
      g.do('bene-gesserit', 'move', { action: 'move', from: 'imperial-basin', to: 'carthag:11', forces });
      g.passWhile(() => g.asked.includes('bene-gesserit:arrive-fighting'));
      return g.asked.includes('ecaz:trigger-ambassador');
    };
    expect([arriving(true), arriving(false)]).toEqual([false, true]);
  });

  test('BG-34 advisors may become fighters beside an allied Ecaz and one enemy', () => {
    const factions = {
      'bene-gesserit': { ally: 'ecaz', forces: { carthag: { normal: 2, advisors: true } } },
      ecaz: { forces: { carthag: 1 } },
      emperor: { forces: { carthag: 1 } },
    };
    const g = advanced('shipment', factions);
    g.do('bene-gesserit', 'raise-advisors', { action: 'flip', territory: 'carthag' });
    expect(g.stacks('bene-gesserit', 'carthag')[0]!.advisors).toBe(false);
  });

  test.each([
    ['double', 11],
    ['cancel', 7],
  ])('BG-35 Inflation on %s leaves their 7 spice at %i', (side, spice) => {
    const memory = { inflation: { side, turned: false } };
    const g = advanced('charity', { choam: {}, 'bene-gesserit': { spice: 7 } }, { memory });
    expect(g.reach('bidding', 2).spice('bene-gesserit')).toBe(spice);
  });

  test('BG-35 a prediction takes a win that rests on Tech Tokens', () => {
    const memory = {
      ...techTokens({ heighliners: 'emperor', 'axlotl-tanks': 'emperor', 'spice-production': 'emperor' }),
      prediction: { faction: 'emperor', turn: 2 },
    };
    const factions = { emperor: { forces: { arrakeen: 1, carthag: 1 } }, 'bene-gesserit': {}, guild: {} };
    expect(basic('mentat', factions, { modules: ['tech-tokens'], memory }).game.result!.winners).toEqual([
      'bene-gesserit',
    ]);
  });
});

describe('the Fremen and the Harkonnen', () => {
  test('FRE-23 a ride may end beside an allied Ecaz, and beside no other ally', () => {
    const riding = (ally: string) =>
      basic(
        'blow',
        { fremen: { ally, forces: { 'red-chasm': 3 } }, [ally]: { forces: { arrakeen: 1 } }, guild: {} },
        { wormTerritories: ['red-chasm'], spiceDeck: ['shai-hulud', 'old-gap'] },
      ).until('fremen', 'ride');
    const ride = { action: 'ride', to: 'arrakeen:10', forces: { 'red-chasm:7/normal': 3 } };
    expect(riding('ecaz').do('fremen', 'ride', ride).forces('fremen', 'arrakeen')).toBe(3);
    expect(riding('emperor').refusal('fremen', 'ride', ride)).toContain('ally');
  });

  test('HARK-19 the limit that Atomics has lowered stops the extra card', () => {
    const hand = ['shield', 'shield', 'snooper', 'snooper', 'lasgun', 'stunner'];
    const held = (memory) =>
      buy(
        basic('bidding', { harkonnen: { ally: 'moritani', hand }, moritani: {}, guild: {} }, { memory }),
        'harkonnen',
        1,
      ).hand('harkonnen').length;
    expect([held({}), held({ aftermath: 'carthag' })]).toEqual([8, 7]);
  });
});

describe('the Ixians and Tech Tokens', () => {
  const travelling = (factions, memory) =>
    basic(
      'storm',
      { ixians: { forces: { [HMS]: 2 } }, ...factions },
      { memory: { strongholdAt: FLAT, ...memory } },
    ).until('ixians', 'move-stronghold');

  test('IX-40 IX-41 a journey sets off nothing where it ends or passes, and an Ambassador inside travels along', () => {
    const memory = { ...lying('robbery'), ...posted('emperor', HMS) };
    const choam = { forces: { 'plastic-basin:14': 1 }, hand: ['baliset'] };
    const g = travelling({ choam, moritani: {}, ecaz: {} }, memory);
    g.do('ixians', 'move-stronghold', { action: 'move', to: 'plastic-basin:14' });
    expect([pointsAt(g), g.asked.filter((each) => !each.endsWith(':storm-dial'))]).toEqual(['plastic-basin:14', []]);
    expect(JSON.stringify(embassy(g))).toContain(HMS);
  });

  test('TECH-6 a turn in which Inflation cancels charity pays Spice Production nothing', () => {
    const earned = (more) => {
      const memory = { ...techTokens({ 'spice-production': 'guild' }), ...more };
      const g = basic(
        'charity',
        { choam: {}, emperor: { spice: 0 }, guild: { spice: 5 } },
        { modules: ['tech-tokens'], memory },
      );
      return g.reach('bidding', 2).spice('guild') - 5;
    };
    expect([earned({}), earned({ inflation: { side: 'cancel', turned: false } })]).toEqual([1, 0]);
  });
});
