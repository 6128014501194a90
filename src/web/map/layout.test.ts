import { describe, expect, it } from 'vitest';
import { PLACES, STRONGHOLDS, TERRITORIES } from '../../rules/board/board';
import { FACTION_IDS } from '../../rules/ids';
import { DISCOVERY_CARDS, placesOf } from '../../rules/reference';
import { placeShape, territoryShape } from './geometry';
import { layOut, nameScale } from './layout';
import { HULL_RADIUS, labelBox, MARKER_RADIUS, pieceScale, STACK_RADIUS } from './metrics';
import { contains, distance, distanceToBox } from './plane';

const crowd = (place, count) => FACTION_IDS.slice(0, count).map((faction) => ({ place, faction, normal: 5, elite: 0 }));
const names = TERRITORIES.map(({ id }) => labelBox(territoryShape(id).label));
/** The coin itself, without the margin that is kept for its badges. */
const COIN = STACK_RADIUS - 6;

describe('layOut', () => {
  it('covers no name on a desktop with a stack in every place', () => {
    const stacks = PLACES.flatMap(({ id }) => crowd(id, 1));
    const layout = layOut(stacks, {}, pieceScale(820));
    expect(layout.stacks).toHaveLength(PLACES.length);
    for (const { stack, at, size } of layout.stacks) {
      expect(Math.min(...names.map((box) => distanceToBox(box, at))), stack.place).toBeGreaterThan(COIN * size);
    }
  });

  it.each([820, 390])('keeps three factions in their place and each in sight, %i px wide', (width) => {
    for (const { id } of PLACES) {
      const { stacks } = layOut(crowd(id, 3), {}, pieceScale(width));
      for (const one of stacks) {
        expect(contains(placeShape(id).ring, one.at), id).toBe(true);
        for (const other of stacks.filter((each) => each !== one)) {
          expect(distance(one.at, other.at), id).toBeGreaterThan(COIN * one.size);
        }
      }
    }
  });

  it('keeps two factions in a stronghold off each other and off its name on a phone', () => {
    const scale = pieceScale(390);
    for (const each of TERRITORIES.filter(({ id }) => STRONGHOLDS.includes(id))) {
      const [one, other] = layOut(crowd(each.places[0], 2), {}, scale).stacks;
      const name = labelBox(territoryShape(each.id).label, nameScale(each, scale));
      expect(distance(one.at, other.at), each.id).toBeGreaterThan(2 * COIN * one.size);
      for (const { at, size } of [one, other])
        expect(distanceToBox(name, at), each.id).toBeGreaterThan(0.9 * COIN * size);
    }
  });

  it.each([820, 700, 390])(
    'keeps three to six factions in a stronghold apart and off its name, %i px wide',
    (width) => {
      const scale = pieceScale(width);
      for (const each of TERRITORIES.filter(({ id }) => STRONGHOLDS.includes(id)))
        for (const count of [3, 4, 5, 6]) {
          const { stacks, crowded } = layOut(crowd(each.places[0], count), {}, scale);
          const name = labelBox(territoryShape(each.id).label, nameScale(each, scale, crowded));
          for (const [index, { stack, at, size }] of stacks.entries()) {
            const where = `${count} in ${each.id}`;
            expect(contains(placeShape(stack.place).ring, at), where).toBe(true);
            expect(distanceToBox(name, at), where).toBeGreaterThan(COIN * size);
            for (const other of stacks.slice(0, index))
              expect(distance(at, other.at), where).toBeGreaterThan(2 * COIN * size);
          }
        }
    },
  );

  it.each([820, 390])('keeps six factions apart in the Polar Sink, %i px wide', (width) => {
    const { stacks } = layOut(crowd('polar-sink:0', 6), {}, pieceScale(width));
    expect(stacks).toHaveLength(6);
    for (const one of stacks) {
      for (const other of stacks.filter((each) => each !== one)) {
        expect(distance(one.at, other.at)).toBeGreaterThan(2 * COIN * one.size);
      }
    }
  });

  it.each([820, 390])('keeps the mobile stronghold off the pieces where it points, %i px wide', (width) => {
    const scale = pieceScale(width);
    for (const { id } of PLACES) {
      const stacks = [...crowd(id, 2), ...crowd('hull', 2)];
      const layout = layOut(stacks, { [id]: 6 }, scale, [{ id: 'hull', pointsAt: id }]);
      const [mobile] = layout.annexes;
      expect(contains(placeShape(id).ring, mobile.tip), id).toBe(true);
      expect(mobile.inside).toHaveLength(2);
      for (const { x } of mobile.inside) {
        const berth = [mobile.at[0] + x * scale, mobile.at[1]];
        for (const { at } of [...layout.stacks, ...layout.heaps]) {
          expect(distance(at, berth), id).toBeGreaterThan((HULL_RADIUS + COIN / 2) * scale);
        }
      }
    }
  });

  it.each([820, 390])('keeps tokens and locations off the forces, the names and each other, %i px wide', (width) => {
    const scale = pieceScale(width);
    const strongholds = STRONGHOLDS.flatMap(placesOf);
    const sites = ['jacurutu-sietch', 'cistern', 'ecological-testing-station', 'shrine', 'orgiz-processing-station'];
    const annexes = Object.values(DISCOVERY_CARDS)
      .slice(0, sites.length)
      .map(({ tokenAt }, index) => ({ id: `site:${sites[index]}`, pointsAt: tokenAt, site: sites[index] }));
    const stacks = [
      ...strongholds.flatMap((id) => crowd(id, 2)),
      ...annexes.flatMap(({ id, pointsAt }) => [...crowd(id, 2), ...crowd(pointsAt, 1)]),
    ];
    const markers = [...strongholds, annexes[0].id].flatMap((place) =>
      ['ambassador', 'terror'].map((kind) => ({ place, token: { kind, id: null } })),
    );
    const layout = layOut(stacks, {}, scale, annexes, markers);
    const moored = [
      ...layout.markers.map(({ marker, at }) => ({ id: marker.place, at, radius: (MARKER_RADIUS - 4) * scale })),
      ...layout.annexes.flatMap(({ id, at, inside }) =>
        inside.map(({ x }) => ({ id, hull: id, at: [at[0] + x * scale, at[1]], radius: STACK_RADIUS * scale })),
      ),
    ];
    expect(moored).toHaveLength(22);
    const coins = layout.stacks.map(({ at, size }) => ({ at, radius: COIN * size }));
    const boxes = TERRITORIES.map((each) => labelBox(territoryShape(each.id).label, nameScale(each, scale)));
    for (const one of moored) {
      for (const other of [...moored, ...coins].filter((each) => each !== one && !(one.hull && each.hull === one.hull)))
        expect(distance(one.at, other.at), one.id).toBeGreaterThan(one.radius + other.radius);
      expect(Math.min(...boxes.map((box) => distanceToBox(box, one.at))), one.id).toBeGreaterThan(one.radius);
    }
    for (const { marker, at, tether } of layout.markers.filter((each) => strongholds.includes(each.marker.place)))
      expect(contains(placeShape(marker.place).ring, tether ?? at), marker.place).toBe(true);
  });

  it('leaves out empty stacks and heaps', () => {
    const empty = { place: 'arrakeen:10', faction: 'atreides', normal: 0, elite: 0 };
    expect(layOut([empty], { 'old-gap:10': 0 }, 1)).toEqual({
      crowded: [],
      stacks: [],
      heaps: [],
      annexes: [],
      markers: [],
    });
  });
});
