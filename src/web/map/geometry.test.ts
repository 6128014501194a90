import { describe, expect, it } from 'vitest';
import { PLACES, TERRITORIES } from '../../rules/board/board';
import { placeShape, territoryShape } from './geometry';
import { labelBox, SPICE_RADIUS, STACK_RADIUS } from './metrics';
import { area, bearing, boxOutline, contains, distance, distanceToBox, distanceToRing } from './plane';
import { polar, RADIUS, sides } from './plane';

const edges = PLACES.flatMap(({ id }) => sides(placeShape(id).ring).map(([from, to]) => ({ id, from, to })));
const owners = new Map(edges.map(({ id, from, to }) => [`${from} ${to}`, id]));
const across = ({ from, to }) => owners.get(`${to} ${from}`);

describe('the drawing', () => {
  it('has two places touch exactly when they are neighbours', () => {
    for (const { id, neighbours } of PLACES) {
      const touching = new Set(edges.filter((edge) => edge.id === id).map(across));
      touching.delete(undefined);
      expect([...touching].sort(), id).toEqual(neighbours.toSorted());
    }
  });

  it('gives neighbours a stretch of border long enough to see', () => {
    for (const { id, neighbours } of PLACES) {
      const own = edges.filter((edge) => edge.id === id);
      for (const other of neighbours) {
        const length = own.reduce((sum, edge) => sum + (across(edge) === other ? distance(edge.from, edge.to) : 0), 0);
        expect(length, `${id} and ${other}`).toBeGreaterThan(24);
      }
    }
  });

  it('shares every edge between two places, except on the rim', () => {
    expect(owners.size).toBe(edges.length);
    for (const edge of edges.filter((each) => !across(each))) {
      expect(distance(edge.from, [0, 0]), edge.id).toBeCloseTo(RADIUS, 0);
    }
  });

  it('tiles the disc', () => {
    const total = PLACES.reduce((sum, { id }) => sum + Math.abs(area(placeShape(id).ring)), 0);
    expect(total / (Math.PI * RADIUS ** 2)).toBeCloseTo(1, 3);
    for (let index = 0; index < 3000; index++) {
      const point = polar(index * 137.508 + 0.3, 998 * Math.sqrt(index / 3000));
      expect(PLACES.filter(({ id }) => contains(placeShape(id).ring, point)).length, `${point}`).toBe(1);
    }
  });

  it('keeps each place within its sector', () => {
    for (const { id, sector } of PLACES.filter((each) => each.sector > 0)) {
      const offsets = placeShape(id).ring.map((point) => ((bearing(point) - (220 - 20 * sector) + 540) % 360) - 180);
      expect(Math.max(...offsets.map(Math.abs)), id).toBeLessThan(10.03);
    }
  });
});

describe('the lettering', () => {
  const boxes = TERRITORIES.map(({ id }) => ({ id, box: labelBox(territoryShape(id).label) }));
  const discs = PLACES.flatMap(({ id }) => {
    const { anchor, spice } = placeShape(id);
    return [{ id, at: anchor, radius: STACK_RADIUS }, ...(spice ? [{ id, at: spice, radius: SPICE_RADIUS }] : [])];
  });

  it('puts anchors and spice well inside their places', () => {
    for (const { id, at } of discs) {
      expect(contains(placeShape(id).ring, at), id).toBe(true);
      expect(distanceToRing(placeShape(id).ring, at), id).toBeGreaterThan(15);
    }
  });

  it('marks exactly the places where spice blows', () => {
    expect(PLACES.flatMap(({ id }) => (placeShape(id).spice ? [id] : [])).sort()).toEqual(
      TERRITORIES.flatMap(({ id, spiceBlow }) => (spiceBlow ? [`${id}:${spiceBlow.sector}`] : [])).sort(),
    );
  });

  it('writes each whole name inside its territory', () => {
    for (const { id, name, places } of TERRITORIES) {
      const { label } = territoryShape(id);
      expect(label.lines.join(' ')).toBe(name);
      const outside = boxOutline(labelBox(label)).filter(
        (point) => !places.some((place) => contains(placeShape(place).ring, point)),
      );
      expect(outside, id).toEqual([]);
    }
  });

  it('lets no stack or spice cover a name or another piece', () => {
    for (const disc of discs) {
      const covered = [
        ...boxes.filter(({ box }) => distanceToBox(box, disc.at) < disc.radius),
        ...discs.filter((other) => other !== disc && distance(other.at, disc.at) < other.radius + disc.radius),
      ];
      expect(covered, disc.id).toEqual([]);
    }
  });
});
