import { describe, expect, it } from 'vitest';
import { PLACES, TERRITORIES } from '../../rules/board/board';
import { FACTION_IDS } from '../../rules/ids';
import { placeShape, territoryShape } from './geometry';
import { layOut } from './layout';
import { HULL_RADIUS, labelBox, pieceScale, STACK_RADIUS } from './metrics';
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
      const { mobile, ...layout } = layOut(stacks, { [id]: 6 }, scale, { id: 'hull', pointsAt: id });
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

  it('leaves out empty stacks and heaps', () => {
    const empty = { place: 'arrakeen:10', faction: 'atreides', normal: 0, elite: 0 };
    expect(layOut([empty], { 'old-gap:10': 0 }, 1)).toEqual({ stacks: [], heaps: [] });
  });
});
