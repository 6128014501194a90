import { describe, expect, test } from 'vitest';
import { advanced, basic, cancel, journey, move, ship, shipment, told } from '../../support/factions';

const CALM = { spiceDeck: ['old-gap', 'broken-land', 'red-chasm', 'sihaya-ridge'] };
const SOUTH = 'cielago-south:2';
const TABR = 'sietch-tabr:14';
const MIXED = { normal: 3, elite: 2 };

describe('the Storm card', () => {
  test('FRE-12 they alone see the card drawn for next turn, and it moves the storm', () => {
    const g = advanced('storm', { fremen: {}, guild: {} }, { ...CALM, turn: 1 }).pass();
    const { card, sector } = g.view('fremen').storm;
    expect(g.view('guild').storm.card).toBeNull();
    expect(told(g, 'guild')).not.toMatch(/next storm/);
    expect(g.reach('shipment').view('fremen').storm.card).toBe(card);
    expect(g.reach('bidding').state.storm.sector).toBe(sector + card);
  });

  test('FRE-12 it is any of the six, even the one just used', () => {
    const drawn = Array.from({ length: 40 }, (_, seed) => {
      return advanced('storm', { fremen: {}, guild: {} }, { seed: `storm-${seed}`, stormCard: 3 }).state.storm.card;
    });
    expect([...new Set(drawn)].toSorted()).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test('FRE-12 Karama hides that one card, which still moves the storm', () => {
    const g = advanced('storm', { fremen: {}, guild: { hand: ['karama'] } }, { ...CALM, stormCard: 1 });
    const { card } = g.state.storm;
    expect(cancel(g, 'guild', 'storm-sight').view('fremen').storm.card).toBeNull();
    expect(told(g, 'fremen')).not.toMatch(/next storm/);
    expect(g.reach('bidding').state.storm.sector).toBe(2 + card);
    expect(g.view('fremen').storm.card).not.toBeNull();
  });
});

describe('storm losses', () => {
  const storm = (forces, hand = []) =>
    advanced('storm', { fremen: { forces }, guild: { hand } }, { ...CALM, stormCard: 2 });

  test('FRE-14 FRE-EX1 half of the tokens die, rounded up, as they choose', () => {
    const g = storm({ [SOUTH]: MIXED });
    g.refusal('fremen', 'choose-losses', { forces: { [`${SOUTH}/elite`]: 2 } });
    g.do('fremen', 'choose-losses', { forces: { [`${SOUTH}/normal`]: 3 } });
    expect(g.stacks('fremen', SOUTH)).toMatchObject([{ normal: 0, elite: 2 }]);
  });

  test('FRE-14 each sector of each territory is halved apart, and the storm takes no more as it leaves', () => {
    const g = storm({ [SOUTH]: 3, 'cielago-south:3': 5, 'meridian:2': 1 });
    const left = () => [SOUTH, 'cielago-south:3', 'meridian:2'].map((place) => g.forces('fremen', place));
    expect(left()).toEqual([1, 2, 0]);
    g.reach('bidding');
    expect(left()).toEqual([1, 2, 0]);
  });

  test('FRE-14 under Karama, and in the Basic game, all die', () => {
    const forces = { [SOUTH]: 3, 'cielago-south:3': 5 };
    expect(cancel(storm(forces, ['karama']), 'guild', 'storm-craft').forces('fremen', 'tanks')).toBe(8);
    expect(basic('storm', { fremen: { forces }, guild: {} }, CALM).pass().forces('fremen', 'tanks')).toBe(8);
  });
});

describe('entering the storm', () => {
  const under = (forces = {}, hand = [], more = {}) =>
    advanced('shipment', { fremen: { forces }, emperor: { hand } }, { storm: 14, ...more });

  test('FRE-15 FRE-EX1 half of arriving reserves die, as they choose, even in shelter; those there are unharmed', () => {
    expect(ship(under(), 'fremen', TABR, 7).forces('fremen', TABR)).toBe(3);
    const g = under({ [TABR]: 4 }).do('fremen', 'ship', { action: 'ship', to: TABR, forces: MIXED });
    g.do('fremen', 'choose-losses', { forces: { normal: 3 } });
    expect([g.stacks('fremen', TABR), g.of('fremen').tanks]).toMatchObject([[{ normal: 4, elite: 2 }], { normal: 3 }]);
  });

  test('FRE-15 they still cannot move into, through or out of it', () => {
    const g = under({ 'plastic-basin:13': 2, 'plastic-basin:14': 2 }).until('fremen', 'move');
    g.refusal('fremen', 'move', journey('plastic-basin:13', TABR, 2));
    g.refusal('fremen', 'move', journey('plastic-basin:13', 'the-great-flat:15', 2));
    g.refusal('fremen', 'move', journey('plastic-basin:14', 'tsimpo:13', 2));
  });

  test('FRE-15 Karama undoes the arrival, and they may go outside the storm instead', () => {
    const g = cancel(ship(under({}, ['karama']), 'fremen', TABR, 7), 'emperor', 'storm-craft');
    expect(g.refusal('fremen', 'ship', shipment(TABR, 7))).toMatch(/storm/);
    ship(g, 'fremen', 'tsimpo:13', 7);
    expect([g.forces('fremen', 'tsimpo'), g.forces('fremen', 'tanks')]).toEqual([7, 0]);
  });

  const options = { 'fremen-enter-storm': true };
  const BASIN = 'plastic-basin:13';

  test.each([TABR, 'the-great-flat:15'])('OPT-9 a move by way of the storm to %s loses half, once', (to) => {
    const g = move(under({ [BASIN]: 5 }, [], { options }), 'fremen', BASIN, to, 5);
    expect([g.forces('fremen', to), g.forces('fremen', 'tanks')]).toEqual([2, 3]);
  });

  test('OPT-9 they choose the dead; under Karama all die', () => {
    const g = under({ [BASIN]: MIXED }, [], { options }).until('fremen', 'move');
    g.do('fremen', 'move', { ...journey(BASIN, TABR, 3), forces: { [`${BASIN}/normal`]: 3, [`${BASIN}/elite`]: 2 } });
    g.do('fremen', 'choose-losses', { forces: { [`${BASIN}/normal`]: 3 } });
    expect(g.stacks('fremen', TABR)).toMatchObject([{ normal: 0, elite: 2 }]);
    const stopped = move(under({ [BASIN]: 5 }, ['karama'], { options }), 'fremen', BASIN, 'plastic-basin:14', 5);
    expect(cancel(stopped, 'emperor', 'storm-craft').forces('fremen', 'tanks')).toBe(5);
  });

  test('OPT-9 no move starts in the storm, and nobody else enters it', () => {
    const g = advanced(
      'shipment',
      { fremen: { forces: { [TABR]: 2, arrakeen: 1 } }, emperor: { forces: { [BASIN]: 2 } } },
      { storm: 14, options },
    );
    g.until('fremen', 'move').refusal('fremen', 'move', journey(TABR, BASIN, 2));
    g.until('emperor', 'move').refusal('emperor', 'move', journey(BASIN, TABR, 2));
  });

  const worms = (hand = []) =>
    advanced(
      'blow',
      { fremen: { forces: { 'rock-outcroppings:13': 4, 'rock-outcroppings:14': 4 } }, emperor: { hand } },
      {
        storm: 14,
        options,
        wormTerritories: ['rock-outcroppings'],
        spiceDeck: ['shai-hulud', 'shai-hulud', ...CALM.spiceDeck],
      },
    ).until('fremen', 'ride');
  const ride = (sector, to, count) => ({
    action: 'ride',
    to,
    forces: { [`rock-outcroppings:${sector}/normal`]: count },
  });

  test('OPT-9 a ride out of the storm is free, and one into it loses half', () => {
    const g = worms()
      .do('fremen', 'ride', ride(14, 'carthag:11', 4))
      .do('fremen', 'ride', ride(13, TABR, 3));
    expect([g.forces('fremen', 'carthag'), g.forces('fremen', TABR), g.forces('fremen', 'tanks')]).toEqual([4, 1, 2]);
  });

  test('OPT-9 Karama against one ride into the storm does not reach the next', () => {
    const g = cancel(worms(['karama']).do('fremen', 'ride', ride(13, TABR, 2)), 'emperor', 'storm-craft');
    expect(g.forces('fremen', TABR)).toBe(0);
    expect(g.do('fremen', 'ride', ride(13, TABR, 2)).forces('fremen', TABR)).toBe(1);
  });
});
