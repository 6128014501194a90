import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { areaOf, neighboursOf, openValues, PLACE_IDS } from '../../src/rules';
import { destinations, endGo, march, moving, shipment, shipping } from '../support/goes';

/** Every place to which the open prompt lets a faction move from a territory. */
function reach(game, faction, from) {
  const field = destinations(game, faction, from);
  return field ? openValues(field).toSorted() : [];
}

/** Three territories from Red Chasm: Pasty Mesa, the Shield Wall, the Imperial Basin. */
const FLIGHT = march('red-chasm:7', 'imperial-basin:9', 2);
const group = { 'red-chasm': 2 };

describe('a move', () => {
  test('MOVE-1 some forces of one territory go to one place for nothing, and the rest stay', () => {
    const game = moving({ emperor: { spice: 0, forces: { basin: 5, 'sihaya-ridge': 1 } }, harkonnen: {} });
    const answer = march('basin:9', 'hole-in-the-rock:9', 3);
    const both = { ...answer, forces: { ...answer.forces, 'sihaya-ridge:9/normal': 1 } };
    expect(game.refusal('emperor', 'move', both)).toMatch(/not on offer/);
    for (const count of [0, 6])
      expect(game.refusal('emperor', 'move', march('basin:9', 'hole-in-the-rock:9', count))).toMatch(/^Forces/);
    game.do('emperor', 'move', answer);
    expect([game.forces('emperor', 'basin'), game.forces('emperor', 'hole-in-the-rock')]).toEqual([2, 3]);
    expect(game.spice('emperor')).toBe(0);
  });

  test('MOVE-1 forces shipped this turn may move on', () => {
    const game = shipping({ emperor: {}, harkonnen: {} }).do('emperor', 'ship', shipment('tueks-sietch:5', 4));
    game.do('emperor', 'move', march('tueks-sietch:5', 'south-mesa:5', 4));
    expect(game.forces('emperor', 'south-mesa')).toBe(4);
  });

  test('MOVE-2 the range is one border, and sector lines cost nothing on either side of it', () => {
    const game = moving({ emperor: { forces: { 'pasty-mesa:8': 2, ...group } }, harkonnen: {} });
    expect(reach(game, 'emperor', 'red-chasm')).toEqual([
      ...['pasty-mesa:5', 'pasty-mesa:6', 'pasty-mesa:7', 'pasty-mesa:8'],
      ...['south-mesa:4', 'south-mesa:5', 'south-mesa:6'],
    ]);
    game.do('emperor', 'move', march('pasty-mesa:8', 'false-wall-south:4', 2));
    expect(game.forces('emperor', 'false-wall-south:4')).toBe(2);
  });

  test('MOVE-5 a group is gathered from several sectors, and all of it ends in one place', () => {
    const game = moving({ emperor: { forces: { 'pasty-mesa:5': 2, 'pasty-mesa:8': 3 } }, harkonnen: {} });
    const forces = { 'pasty-mesa:5/normal': 2, 'pasty-mesa:8/normal': 1 };
    game.do('emperor', 'move', { action: 'move', from: 'pasty-mesa', to: 'shield-wall:9', forces });
    expect(game.stacks('emperor', 'shield-wall')).toMatchObject([{ place: 'shield-wall:9', normal: 3 }]);
    expect(game.stacks('emperor', 'pasty-mesa')).toMatchObject([{ place: 'pasty-mesa:8', normal: 2 }]);
  });

  test('MOVE-5 a part that the storm cuts off cannot join the group', () => {
    const game = moving({ emperor: { forces: { 'pasty-mesa:5': 2, 'pasty-mesa:8': 3 } }, harkonnen: {} }, { storm: 6 });
    const forces = { 'pasty-mesa:5/normal': 2, 'pasty-mesa:8/normal': 3 };
    const answer = { action: 'move', from: 'pasty-mesa', to: 'shield-wall:9', forces };
    expect(game.refusal('emperor', 'move', answer)).toMatch(/pasty-mesa:5.* not on offer/);
    game.do('emperor', 'move', march('pasty-mesa:8', 'shield-wall:9', 3));
    expect(game.forces('emperor', 'shield-wall')).toBe(3);
  });

  test('MOVE-6 a shift within a territory needs a route, and uses up the move', () => {
    const game = moving({ emperor: { forces: { 'pasty-mesa:5': 2 } }, harkonnen: {} }, { storm: 7 });
    expect(game.refusal('emperor', 'move', march('pasty-mesa:5', 'pasty-mesa:8', 2))).toMatch(/storm/);
    game.do('emperor', 'move', march('pasty-mesa:5', 'pasty-mesa:6', 2));
    expect(game.forces('emperor', 'pasty-mesa:6')).toBe(2);
    expect(game.offered('emperor', 'move')).toBeUndefined();
  });

  test('MOVE-10 the Polar Sink is one territory on a route, and holds any number of factions', () => {
    const there = { forces: { 'polar-sink': 1 } };
    const game = moving({ emperor: { forces: { carthag: 3 } }, harkonnen: there, atreides: there, guild: there });
    // Arsunt, the Polar Sink and Cielago North are three.
    expect(reach(game, 'emperor', 'carthag')).toContain('cielago-north:2');
    expect(reach(game, 'emperor', 'carthag')).not.toContain('cielago-depression:2');
    game.do('emperor', 'move', march('carthag:11', 'polar-sink:0', 3));
    expect(game.forces('emperor', 'polar-sink')).toBe(3);
  });
});

describe('ornithopters', () => {
  test.each([
    ['in Arrakeen', { forces: { ...group, arrakeen: 1 } }, {}, 1],
    ['in Carthag', { forces: { ...group, carthag: 1 } }, {}, 1],
    ['in a city under the storm', { forces: { ...group, carthag: 1 } }, {}, 11],
    ['facing an enemy in a city', { forces: { ...group, carthag: 1 } }, { forces: { carthag: 9 } }, 1],
  ])('MOVE-3 one force %s gives a group anywhere a range of 3', (_, emperor, harkonnen, storm) => {
    const game = moving({ emperor, harkonnen }, { storm });
    expect(game.refusal('emperor', 'move', march('red-chasm:7', 'arrakeen:10', 2))).toMatch(/out of range/);
    game.do('emperor', 'move', FLIGHT);
    expect(game.forces('emperor', 'imperial-basin')).toBe(2);
  });

  test('MOVE-3 the last force to leave a city flies, but a second move finds the ornithopters gone', () => {
    const game = moving({ emperor: { forces: { ...group, carthag: 1 }, hand: ['hajr'] }, harkonnen: {} });
    game.do('emperor', 'move', { action: 'hajr' }).do('emperor', 'move', march('carthag:11', 'sietch-tabr:14', 1));
    expect(game.forces('emperor', 'sietch-tabr')).toBe(1);
    expect(game.refusal('emperor', 'move', FLIGHT)).toMatch(/out of range/);
  });

  test("MOVE-3 advisors in a city, an ally's city and other strongholds give none", () => {
    const sisters = {
      forces: { ...group, 'sietch-tabr': 1, carthag: { normal: 1, advisors: true } },
      ally: 'atreides',
    };
    const game = moving(
      { 'bene-gesserit': sisters, harkonnen: { forces: { carthag: 1 } }, atreides: { forces: { arrakeen: 1 } } },
      { rules: 'advanced' },
    );
    expect(game.refusal('bene-gesserit', 'move', FLIGHT)).toMatch(/out of range/);
  });

  const options = { 'ornithopters-from-phase-start': true };

  test('OPT-10 a city entered during the phase gives none', () => {
    const game = shipping({ emperor: { forces: group }, harkonnen: {} }, { options });
    game.do('emperor', 'ship', shipment('carthag:11', 1));
    expect(game.refusal('emperor', 'move', FLIGHT)).toMatch(/out of range/);
  });

  test('OPT-10 a city held as the phase began gives them even after it is left', () => {
    const game = moving({ emperor: { forces: { ...group, carthag: 1 }, hand: ['hajr'] }, harkonnen: {} }, { options });
    game.do('emperor', 'move', { action: 'hajr' }).do('emperor', 'move', march('carthag:11', 'sietch-tabr:14', 1));
    game.do('emperor', 'move', FLIGHT);
    expect(game.forces('emperor', 'imperial-basin')).toBe(2);
  });
});

describe('what is in the way', () => {
  test('MOVE-4 forces in storm cannot leave, even from a stronghold', () => {
    const game = moving({ emperor: { forces: { ...group, carthag: 3 } }, harkonnen: {} }, { storm: 11 });
    expect(game.refusal('emperor', 'move', march('carthag:11', 'hagga-basin:12', 3))).toMatch(/storm/);
  });

  test('MOVE-4 a route neither ends in the storm nor crosses it, but uses the rest of a territory', () => {
    const game = moving({ emperor: { forces: { ...group, carthag: 1 } }, harkonnen: {} }, { storm: 6 });
    for (const to of ['pasty-mesa:6', 'pasty-mesa:5', 'tueks-sietch:5'])
      expect(game.refusal('emperor', 'move', march('red-chasm:7', to, 2))).toMatch(/storm/);
    expect(reach(game, 'emperor', 'red-chasm')).toContain('pasty-mesa:8');
    game.do('emperor', 'move', FLIGHT);
    expect(game.forces('emperor', 'imperial-basin')).toBe(2);
  });

  const crowd = { forces: { 'tueks-sietch': 1 } };

  test('MOVE-7 fighters cannot end in a full stronghold, but may enter one that holds a single faction', () => {
    const emperor = { forces: { 'pasty-mesa:5': 2 } };
    const answer = march('pasty-mesa:5', 'tueks-sietch:5', 2);
    const full = moving({ emperor, harkonnen: crowd, atreides: crowd });
    expect(full.refusal('emperor', 'move', answer)).toMatch(/Two other factions/);
    const open = moving({ emperor, harkonnen: crowd, atreides: {} }).do('emperor', 'move', answer);
    expect(open.forces('emperor', 'tueks-sietch')).toBe(2);
  });

  // No stronghold is the only way to anywhere, so it is the route on offer that tells.
  test('MOVE-7 a route goes round a full stronghold', () => {
    const route = (atreides) => {
      const emperor = { forces: { 'arsunt:11': 2, arrakeen: 1 } };
      const game = moving({ emperor, harkonnen: { forces: { carthag: 1 } }, atreides });
      return destinations(game, 'emperor', 'arsunt').routes['tsimpo:11'];
    };
    expect(route({})).toEqual(['arsunt:11', 'carthag:11', 'tsimpo:11']);
    expect(route({ forces: { carthag: 1 } })).toEqual(['arsunt:11', 'imperial-basin:11', 'tsimpo:11']);
  });

  test('MOVE-7 forces may always leave a full stronghold', () => {
    const game = moving({ emperor: crowd, harkonnen: crowd, atreides: crowd });
    game.do('emperor', 'move', march('tueks-sietch:5', 'south-mesa:5', 1));
    expect(game.forces('emperor', 'south-mesa')).toBe(1);
  });

  test('MOVE-8 enemies neither block nor stop a move, and passing them sets nothing off', () => {
    const across = { forces: { 'pasty-mesa:7': 3, 'pasty-mesa:8': 3, 'shield-wall:8': 3, 'south-mesa:6': 3 } };
    const game = moving(
      { emperor: { forces: { ...group, carthag: 1 } }, 'bene-gesserit': across },
      { rules: 'advanced' },
    );
    game.do('emperor', 'move', FLIGHT);
    expect(game.asked).toEqual(['bene-gesserit:ship']);
    endGo(game, 'bene-gesserit');
    expect([game.state.turn, game.state.lastBattle]).toEqual([3, null]);
    expect(game.forces('emperor', 'imperial-basin')).toBe(2);
  });

  const ally = { forces: { 'pasty-mesa:7': 1, 'south-mesa:6': 1, 'polar-sink': 1 }, ally: 'emperor' };

  test("MOVE-9 a route may cross the ally's territory, but not end in any sector of it", () => {
    const game = moving({ emperor: { forces: { ...group, carthag: 1 } }, atreides: ally, harkonnen: {} });
    for (const to of ['pasty-mesa:7', 'pasty-mesa:5'])
      expect(game.refusal('emperor', 'move', march('red-chasm:7', to, 2))).toMatch(/ally/);
    game.do('emperor', 'move', FLIGHT);
    expect(game.forces('emperor', 'imperial-basin')).toBe(2);
  });

  test('MOVE-9 the first of two moves cannot stop with the ally either, and the Polar Sink is open', () => {
    const emperor = { forces: { ...group, 'arsunt:11': 1 }, hand: ['hajr'] };
    const game = moving({ emperor, atreides: ally, harkonnen: {} }).do('emperor', 'move', { action: 'hajr' });
    expect(reach(game, 'emperor', 'red-chasm')).toEqual([]);
    game.do('emperor', 'move', march('arsunt:11', 'polar-sink:0', 1));
    expect(game.forces('emperor', 'polar-sink')).toBe(1);
  });

  test('MOVE-2 MOVE-3 MOVE-4 MOVE-7 from anywhere, a group is offered just the places that some legal route reaches', () => {
    const strongholds = ['carthag', 'sietch-tabr', 'habbanya-sietch', 'tueks-sietch'];
    const starts = PLACE_IDS.filter((place) => place !== 'arrakeen:10' && place !== 'polar-sink:0');
    const cases = fc.tuple(
      fc.constantFrom(...starts),
      fc.integer({ min: 1, max: 18 }),
      fc.boolean(),
      fc.subarray(strongholds),
    );
    fc.assert(
      fc.property(cases, ([start, storm, city, full]) => {
        const found = new Set();
        const walk = (path, left) => {
          const here = path.at(-1);
          if (left < 0 || here.endsWith(`:${storm}`) || (here !== start && full.includes(areaOf(here)))) return;
          if (here !== start) found.add(here);
          for (const next of neighboursOf(here).filter((each) => !path.includes(each)))
            walk([...path, next], left - (areaOf(next) === areaOf(here) ? 0 : 1));
        };
        walk([start], city || start === 'carthag:11' ? 3 : 1);

        const others = { forces: Object.fromEntries(full.map((each) => [each, 1])) };
        const emperor = { forces: { [start]: 1, 'polar-sink': 1, ...(city && { arrakeen: 1 }) } };
        const game = moving({ emperor, harkonnen: others, atreides: others }, { storm });
        expect(reach(game, 'emperor', areaOf(start))).toEqual([...found].toSorted());
      }),
      { seed: 2, numRuns: 40 },
    );
  });
});
