import { expect, test } from 'vitest';
import { CIRCLES, place, PLACES, STRONGHOLDS, TERRITORIES, territory } from '../../src/rules';

const count = (terrain) => TERRITORIES.filter((each) => each.terrain === terrain).length;

function reachable(start, allowed) {
  const found = new Set([start]);
  for (const id of found) for (const next of place(id).neighbours.filter(allowed)) found.add(next);
  return [...found].sort();
}

test('the board has 42 territories: 5 strongholds, 7 of rock, 29 of sand and the Polar Sink', () => {
  expect(new Set(TERRITORIES.map((each) => each.id)).size).toBe(42);
  expect(['stronghold', 'rock', 'sand', 'polar-sink'].map(count)).toEqual([5, 7, 29, 1]);
  expect(STRONGHOLDS.toSorted()).toEqual(['arrakeen', 'carthag', 'habbanya-sietch', 'sietch-tabr', 'tueks-sietch']);
  expect(CIRCLES).toEqual([2, 5, 8, 11, 14, 17]);
});

test("each place is one sector's part of one territory, and only the Polar Sink is outside the 18 sectors", () => {
  expect(PLACES.map((each) => each.id).sort()).toEqual(TERRITORIES.flatMap((each) => each.places).sort());
  for (const each of PLACES) expect(each.id).toBe(`${each.territory}:${each.sector}`);
  expect(PLACES.filter(({ sector }) => sector < 1 || sector > 18).map((each) => each.id)).toEqual(['polar-sink:0']);
  expect(new Set(PLACES.map((each) => each.sector)).size).toBe(19);
});

test('neighbours are mutual, listed once, and never more than a sector apart', () => {
  for (const { id, sector, neighbours } of PLACES) {
    expect(new Set([id, ...neighbours]).size, id).toBe(neighbours.length + 1);
    for (const other of neighbours.map(place)) {
      expect(other.neighbours, `${other.id} and ${id}`).toContain(id);
      if (sector > 0 && other.sector > 0) expect([0, 1, 17], id).toContain(Math.abs(sector - other.sector));
    }
  }
});

test('the board is in one piece, and so is each territory', () => {
  expect(reachable('polar-sink:0', () => true)).toHaveLength(PLACES.length);
  for (const { places } of TERRITORIES)
    expect(reachable(places[0], (id) => places.includes(id))).toEqual(places.toSorted());
});

test('15 sand territories have a spice blow, each in one of its own sectors', () => {
  const blows = TERRITORIES.filter((each) => each.spiceBlow);
  expect(Object.fromEntries(blows.map(({ id, spiceBlow }) => [`${id}:${spiceBlow.sector}`, spiceBlow.amount]))).toEqual(
    {
      'cielago-south:2': 12,
      'cielago-north:3': 8,
      'south-mesa:5': 10,
      'red-chasm:7': 8,
      'the-minor-erg:8': 8,
      'sihaya-ridge:9': 6,
      'old-gap:10': 6,
      'broken-land:12': 8,
      'hagga-basin:13': 6,
      'rock-outcroppings:14': 6,
      'funeral-plain:15': 6,
      'the-great-flat:15': 10,
      'habbanya-erg:16': 8,
      'wind-pass-north:17': 6,
      'habbanya-ridge-flat:18': 10,
    },
  );
  for (const { terrain, sectors, spiceBlow } of blows) {
    expect(terrain).toBe('sand');
    expect(sectors).toContain(spiceBlow.sector);
  }
});

test('the Shield Wall shelters three territories, and of the rest only sand is open to the storm', () => {
  const behindWall = ['arrakeen', 'carthag', 'imperial-basin'];
  for (const id of behindWall) expect(territory(id).stormShelter).toBe('shield-wall');
  for (const { id, terrain, stormShelter } of TERRITORIES.filter((each) => !behindWall.includes(each.id)))
    expect(stormShelter, id).toBe(terrain === 'sand' ? 'none' : 'always');
});
