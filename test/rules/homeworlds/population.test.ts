import { describe, expect, test } from 'vitest';
import { readFileSync } from 'node:fs';
import { WORLDS } from '../../../src/rules/reference';
import { shipment } from '../../support/goes';
import { ADVANCED, at, on, visitors, world, worlds } from './support';

describe('worlds and population', () => {
  test('HOME-1 HOME-2 HOME-10 HOME-11 the seated factions start on high worlds that hold their reserves', () => {
    const start = (more = {}) =>
      worlds('setup', { atreides: {}, emperor: {}, 'bene-gesserit': {} }, more)
        .reach('storm')
        .view(null)
        .pieces.homeworlds!.map(({ id, side, natives, threshold, bonus }) => [id, side, natives, threshold, bonus]);
    expect(start()).toEqual([
      ['caladan', 'high', { normal: 10, elite: 0 }, 6, 2],
      ['wallach-ix', 'high', { normal: 19, elite: 0 }, 11, 3],
      ['kaitain', 'high', { normal: 20, elite: 0 }, 5, 2],
    ]);
    expect(start(ADVANCED).slice(2)).toEqual([
      ['kaitain', 'high', { normal: 15, elite: 0 }, 5, 2],
      ['salusa-secundus', 'high', { normal: 0, elite: 5 }, 2, 3],
    ]);
  });

  test("HOME-1 the cards' numbers are those of the rules page", () => {
    const rows = readFileSync('docs/rules/homeworlds.md', 'utf8')
      .match(/^\| `.*/gm)!
      .map((row) => row.split('|').map((cell) => cell.trim()));
    expect(
      Object.entries(WORLDS).map(([id, each]) => [
        `\`${id}\``,
        each.native,
        each.threshold,
        each.bonus.high,
        each.bonus.low,
        each.spice,
      ]),
    ).toEqual(
      rows.map(([, id, , native, from, , ...numbers]) => [
        id,
        native,
        ...[from!, ...numbers.slice(0, 3)].map((cell) => parseInt(cell)),
      ]),
    );
  });

  test('HOME-3 HOME-4 visitors are public, are neither reserves nor population, cannot march and hold no stronghold', () => {
    const game = worlds('shipment', {
      emperor: on('caladan', 4),
      atreides: { tanks: 15 },
      fremen: on('caladan', 1),
      guild: on('caladan', 1),
    });
    expect(world(game, 'caladan')).toMatchObject({ population: 5, side: 'low', occupier: null });
    expect(visitors(game, 'caladan')).toEqual({ emperor: 4, fremen: 1, guild: 1 });
    expect(game.forces('emperor', 'reserves')).toBe(16);
    expect(game.view(null).factions.flatMap((each) => each.strongholds)).toEqual([]);
    expect(game.pass('emperor').asked).toEqual(['atreides:ship']);
  });

  test('HOME-5 a world turns as the transfer is made, and the log says so', () => {
    const ship = (count: number) =>
      worlds('shipment', { atreides: { tanks: 10 }, guild: {} }).do('atreides', 'ship', shipment('arrakeen:10', count));
    expect(world(ship(4), 'caladan').side).toBe('high');
    expect(world(ship(5), 'caladan').side).toBe('low');
    expect(ship(5).log().join()).toContain('Caladan turned low, with a population of 5.');
  });

  test('HOME-7 HOME-EX12 a low world gives one more free revival, and raises the limit only to match', () => {
    const game = worlds('revival', { fremen: { tanks: 18 }, atreides: { tanks: 15 }, harkonnen: { tanks: 5 } });
    expect(game.refusal('atreides', 'revive', { action: 'revive', forces: { normal: 4 } })).toBeTruthy();
    game.reach('shipment');
    expect(['fremen', 'atreides', 'harkonnen'].map((id) => game.forces(id, 'tanks'))).toEqual([14, 12, 3]);
    expect(game.spice('atreides')).toBe(10);
  });

  test('HOME-7 the side is read afresh for each group', () => {
    const game = worlds('revival', { atreides: { tanks: 15 }, guild: {} });
    game.do('atreides', 'revive', { action: 'revive', forces: { normal: 1 }, then: 'more' });
    game.do('atreides', 'revive', { action: 'revive', forces: { normal: 2 } });
    expect(game.spice('atreides')).toBe(8);
  });

  test("HOME-104 the +1 comes on top of a Fremen ally's three", () => {
    const game = worlds('revival', { fremen: { ally: 'guild' }, guild: { tanks: 18 }, emperor: {} }).reach('shipment');
    expect([game.forces('guild', 'tanks'), game.spice('guild')]).toEqual([14, 5]);
  });

  test('HOME-8 HOME-EX12 a low world adds 1 to charity that is claimed', () => {
    const game = worlds('charity', {
      fremen: { spice: 0, tanks: 18 },
      guild: { spice: 0 },
      atreides: { spice: 2, tanks: 18 },
    }).reach('bidding');
    expect(['fremen', 'guild', 'atreides'].map((id) => game.spice(id))).toEqual([3, 2, 2]);
    const sisters = worlds('charity', { 'bene-gesserit': { spice: 9, tanks: 10 }, guild: {} }, ADVANCED).reach(
      'bidding',
    );
    expect(sisters.spice('bene-gesserit')).toBe(12);
  });

  test('HOME-9 in Basic the Fremen have three stars, which all come back in one turn', () => {
    expect(worlds('setup', { fremen: {}, guild: {} }).reach('storm').of('fremen').reserves).toEqual({
      normal: 7,
      elite: 3,
    });
    const game = worlds('revival', { fremen: { tanks: { elite: 3 } }, guild: {} }).reach('shipment');
    expect(game.of('fremen').reserves.elite).toBe(3);
  });
});

describe("the Emperor's two worlds", () => {
  const redeploy = (from: string, to: string, type: string, count: number) => ({
    action: 'redeploy',
    to: at(to),
    forces: { [`${at(from)}/${type}`]: count },
  });
  const moving = () =>
    worlds('shipment', { emperor: {}, atreides: on('salusa-secundus', 1) }, ADVANCED).until('emperor', 'move');

  test('HOME-12 HOME-13 a movement takes forces from one to the other, and only Sardaukar people Salusa', () => {
    const game = moving().do('emperor', 'move', redeploy('kaitain', 'salusa-secundus', 'normal', 11));
    expect(world(game, 'kaitain')).toMatchObject({ population: 4, side: 'low' });
    expect(world(game, 'salusa-secundus')).toMatchObject({ population: 5, natives: { normal: 11, elite: 5 } });
    expect([game.spice('emperor'), game.asked]).toEqual([10, ['atreides:ship']]);
    const other = moving().do('emperor', 'move', redeploy('salusa-secundus', 'kaitain', 'elite', 4));
    expect(['kaitain', 'salusa-secundus'].map((id) => world(other, id).population)).toEqual([19, 1]);
  });

  test('HOME-12 one shipment draws on both worlds, as the Emperor chooses', () => {
    const game = worlds(
      'shipment',
      { emperor: {}, guild: {} },
      { ...ADVANCED, memory: { redeployed: { normal: 4, elite: 0 } } },
    ).until('emperor', 'ship');
    const forces = {
      [`${at('kaitain')}/normal`]: 1,
      [`${at('salusa-secundus')}/normal`]: 3,
      [`${at('salusa-secundus')}/elite`]: 1,
    };
    game.do('emperor', 'ship', { action: 'ship', to: 'arrakeen:10', forces });
    expect(['kaitain', 'salusa-secundus'].map((id) => world(game, id).natives)).toEqual([
      { normal: 10, elite: 0 },
      { normal: 1, elite: 4 },
    ]);
  });

  test('HOME-11 HOME-13 revived forces go home by type, and a low Salusa brings no charity', () => {
    const game = worlds(
      'charity',
      { emperor: { spice: 0, tanks: { normal: 3, elite: 5 } }, guild: {} },
      ADVANCED,
    ).until('emperor', 'revive');
    expect(game.spice('emperor')).toBe(2);
    game.do('emperor', 'revive', { action: 'revive', starred: '1', forces: { normal: 1 } });
    expect(['kaitain', 'salusa-secundus'].map((id) => world(game, id).population)).toEqual([13, 1]);
  });
});
