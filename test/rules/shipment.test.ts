import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PLACE_IDS } from '../../src/rules';
import { endGo, march, shipment, shipping } from '../support/goes';
import { play } from '../support/play';

describe('a go', () => {
  test('SHIP-1 each faction in storm order ships once, then moves once, before the next starts', () => {
    const game = shipping({ atreides: {}, harkonnen: {}, emperor: {} }, { storm: 4 });
    for (const faction of ['harkonnen', 'emperor', 'atreides']) {
      expect(game.asked).toEqual([`${faction}:ship`]);
      game.do(faction, 'ship', shipment('polar-sink:0', 2));
      expect(game.asked).toEqual([`${faction}:move`]);
      game.do(faction, 'move', { action: 'pass' });
    }
    expect(game.state.turn).toBe(3);
  });

  test('SHIP-1 a faction may skip its shipment, and cannot make it up after its one move', () => {
    const game = shipping({ emperor: { forces: { 'polar-sink': 3 } }, harkonnen: {} });
    game.do('emperor', 'ship', { action: 'pass' }).do('emperor', 'move', march('polar-sink:0', 'arsunt:11', 1));
    expect(game.asked).toEqual(['harkonnen:ship']);
    expect(game.offered('emperor', 'ship')).toBeUndefined();
    expect(game.forces('emperor', 'reserves')).toBe(17);
  });
});

describe('a shipment', () => {
  test('SHIP-2 forces of any types go from reserves to the one sector named', () => {
    const game = shipping({ emperor: {}, harkonnen: {} }, { rules: 'advanced' });
    expect(game.refusal('emperor', 'ship', shipment('pasty-mesa', 1))).toMatch(/not on offer/);
    game.do('emperor', 'ship', { action: 'ship', to: 'pasty-mesa:7', forces: { normal: 2, elite: 1 } });
    expect(game.stacks('emperor', 'pasty-mesa')).toMatchObject([{ place: 'pasty-mesa:7', normal: 2, elite: 1 }]);
    expect(game.of('emperor').reserves).toEqual({ normal: 13, elite: 4 });
  });

  test('SHIP-2 it takes at least one force, and no more than the reserves hold', () => {
    const game = shipping({ emperor: { tanks: 18 }, harkonnen: { tanks: 20 } });
    for (const count of [0, 3, 1.5, -1])
      expect(game.refusal('emperor', 'ship', shipment('carthag:11', count))).toMatch(/^Forces/);
    endGo(game, 'emperor');
    expect(game.refusal('harkonnen', 'ship', shipment('carthag:11', 1))).toMatch(/reserves are empty/);
  });

  test.each([
    ['arrakeen:10', 3],
    ['sietch-tabr:14', 3],
    ['old-gap:10', 6],
    ['shield-wall:8', 6],
    ['polar-sink:0', 6],
  ])('SHIP-3 three forces to %s cost %i, paid in public to the bank', (to, price) => {
    const game = shipping({ emperor: { spice: 10 }, harkonnen: { spice: 10 } });
    game.do('emperor', 'ship', shipment(to, 3));
    expect([game.spice('emperor'), game.spice('harkonnen')]).toEqual([10 - price, 10]);
    expect(game.log().at(-1)).toContain(`for ${price} spice`);
  });

  test('SHIP-3 an elite costs as one force, and nobody ships more than it can pay for', () => {
    const game = shipping({ emperor: { spice: 5 }, harkonnen: {} }, { rules: 'advanced' });
    expect(game.refusal('emperor', 'ship', shipment('carthag:11', 6))).toMatch(/1 to 5/);
    expect(game.refusal('emperor', 'ship', shipment('basin:9', 3))).toMatch(/1 to 2/);
    game.do('emperor', 'ship', { action: 'ship', to: 'carthag:11', forces: { elite: 5 } });
    expect(game.spice('emperor')).toBe(0);
  });

  test('SHIP-2 SHIP-3 SHIP-4 any shipment out of the storm that can be paid for lands, and no other', () => {
    const strongholds = /^(arrakeen|carthag|sietch-tabr|habbanya-sietch|tueks-sietch):/;
    const within = (min, max) => fc.integer({ min, max });
    const cases = fc.tuple(fc.constantFrom(...PLACE_IDS), within(1, 8), within(0, 14), within(1, 18));
    fc.assert(
      fc.property(cases, ([to, count, spice, storm]) => {
        const game = shipping({ emperor: { spice }, harkonnen: {} }, { storm }).until('emperor', 'ship');
        const price = count * (strongholds.test(to) ? 1 : 2);
        if (price > spice || to.endsWith(`:${storm}`)) return void game.refusal('emperor', 'ship', shipment(to, count));
        game.do('emperor', 'ship', shipment(to, count));
        expect([game.forces('emperor', to), game.spice('emperor')]).toEqual([count, spice - price]);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('SHIP-4 the storm closes its own sector, sheltered or not, and leaves the rest of a territory open', () => {
    const game = shipping({ emperor: {}, harkonnen: {} }, { storm: 5 }).until('emperor', 'ship');
    for (const to of ['tueks-sietch:5', 'pasty-mesa:5', 'south-mesa:5'])
      expect(game.refusal('emperor', 'ship', shipment(to, 1))).toMatch(/storm/);
    game.do('emperor', 'ship', shipment('south-mesa:6', 1));
    expect(game.forces('emperor', 'south-mesa:6')).toBe(1);
  });

  test('SHIP-6 forces on the board are not shipped, across the planet or home', () => {
    const game = shipping({ emperor: { forces: { carthag: 5 } }, guild: {} });
    const forces = { 'carthag:11/normal': 2 };
    for (const answer of [
      { action: 'cross', from: 'carthag', to: 'arrakeen:10', forces },
      { action: 'return', from: 'carthag', forces },
      { action: 'ship', to: 'arrakeen:10', forces },
    ])
      expect(game.refusal('emperor', 'ship', answer)).toMatch(/not on offer/);
    endGo(game, 'emperor');
    expect(game.forces('emperor', 'carthag')).toBe(5);
  });

  test('SHIP-EX1 three forces to an empty Carthag cost 3 and bring ornithopters; to the Polar Sink, 6 and none', () => {
    const start = () => shipping({ emperor: { spice: 10, forces: { 'red-chasm': 2 } }, harkonnen: {} });
    const flight = march('red-chasm:7', 'imperial-basin:9', 2);

    const city = start().do('emperor', 'ship', shipment('carthag:11', 3)).do('emperor', 'move', flight);
    expect([city.spice('emperor'), city.forces('emperor', 'imperial-basin')]).toEqual([7, 2]);

    const sink = start().do('emperor', 'ship', shipment('polar-sink:0', 3));
    expect(sink.spice('emperor')).toBe(4);
    expect(sink.refusal('emperor', 'move', march('red-chasm:7', 'shield-wall:8', 2))).toMatch(/out of range/);
  });
});

describe('full strongholds', () => {
  const pair = { atreides: { forces: { carthag: 1, basin: 1 } }, harkonnen: { forces: { carthag: 1, basin: 1 } } };

  test('SHIP-5 a third faction cannot ship into a stronghold, but can into any other territory', () => {
    const game = shipping({ emperor: {}, ...pair });
    expect(game.refusal('emperor', 'ship', shipment('carthag:11', 1))).toMatch(/Two other factions/);
    game.do('emperor', 'ship', shipment('basin:9', 1));
    expect(game.forces('emperor', 'basin')).toBe(1);
  });

  test('SHIP-5 either of the two may reinforce', () => {
    const game = shipping(pair).do('atreides', 'ship', shipment('carthag:11', 2));
    expect(game.forces('atreides', 'carthag')).toBe(3);
  });

  test('SHIP-5 an ally counts as one of the two', () => {
    const game = shipping({ emperor: { ally: 'atreides' }, ...pair });
    expect(game.refusal('emperor', 'ship', shipment('carthag:11', 1))).toMatch(/Two other factions/);
  });

  test('SHIP-5 advisors do not count', () => {
    const sisters = { forces: { carthag: { normal: 2, advisors: true } } };
    const game = shipping({ emperor: {}, atreides: pair.atreides, 'bene-gesserit': sisters }, { rules: 'advanced' });
    game.until('emperor', 'ship').do('emperor', 'ship', shipment('carthag:11', 1));
    expect(game.forces('emperor', 'carthag')).toBe(1);
  });

  test('SHIP-12 three factions in a stronghold all stay, find it full, and battle in pairs', () => {
    const three = { emperor: { forces: { carthag: 3 } }, ...pair };
    const game = shipping(three);
    for (const faction of Object.keys(three)) {
      expect(game.refusal(faction, 'ship', shipment('carthag:11', 1))).toMatch(/Two other factions/);
      endGo(game, faction);
    }
    expect(Object.keys(three).map((faction) => game.forces(faction, 'carthag'))).toEqual([3, 1, 1]);
    const battles = game.offered('emperor', 'choose-battle').fields[0].options.map((each) => each.id);
    expect(battles.toSorted()).toEqual(['carthag/atreides', 'carthag/harkonnen']);
  });
});

describe('other ways of arriving', () => {
  const others = {
    atreides: { forces: { 'sietch-tabr': 1, 'polar-sink': 1, 'funeral-plain': 1 }, ally: 'fremen' },
    harkonnen: { forces: { 'sietch-tabr': 1 } },
  };

  test('SHIP-11 a worm ride ends neither in storm, nor in a full stronghold, nor with the ally', () => {
    const game = play({
      phase: 'blow',
      storm: 5,
      factions: { fremen: { forces: { 'red-chasm': 4 } }, ...others },
      wormTerritories: ['red-chasm'],
      spiceDeck: ['shai-hulud', 'old-gap'],
    }).until('fremen', 'ride');
    const ride = (to) => ({ action: 'ride', to, forces: { 'red-chasm:7/normal': 4 } });
    expect(game.refusal('fremen', 'ride', ride('tueks-sietch:5'))).toMatch(/storm/);
    expect(game.refusal('fremen', 'ride', ride('sietch-tabr:14'))).toMatch(/Two other factions/);
    expect(game.refusal('fremen', 'ride', ride('funeral-plain:15'))).toMatch(/ally/);
    game.do('fremen', 'ride', ride('polar-sink:0'));
    expect(game.forces('fremen', 'polar-sink')).toBe(4);
  });

  test('SHIP-11 free Fremen reserves meet the storm and stronghold bars, but as a shipment may land by the ally', () => {
    const game = shipping({ fremen: {}, ...others }, { storm: 16 });
    expect(game.refusal('fremen', 'ship', shipment('the-greater-flat:16', 1))).toMatch(/storm/);
    expect(game.refusal('fremen', 'ship', shipment('sietch-tabr:14', 1))).toMatch(/Two other factions/);
    game.do('fremen', 'ship', shipment('funeral-plain:15', 2));
    expect(game.forces('fremen', 'funeral-plain')).toBe(2);
  });

  test('SHIP-11 an advisor sent along is no shipment of its own, so it cannot join the ally', () => {
    const game = shipping(
      { emperor: {}, atreides: { forces: { arrakeen: 1 } }, 'bene-gesserit': { ally: 'atreides' } },
      { rules: 'advanced' },
    ).do('emperor', 'ship', shipment('arrakeen:10', 1));
    expect(game.refusal('bene-gesserit', 'accompany', { to: 'arrakeen:10' })).toMatch(/ally/);
  });
});

describe('the order within a shipment', () => {
  const start = () =>
    shipping(
      { emperor: { spice: 10 }, guild: { spice: 5, hand: ['karama'] }, 'bene-gesserit': { forces: { carthag: 2 } } },
      { rules: 'advanced' },
    )
      .until('emperor', 'ship')
      .do('emperor', 'ship', shipment('carthag:11', 4));
  const position = (game) => [game.spice('emperor'), game.spice('guild'), game.forces('emperor', 'carthag')];

  test('SHIP-8 MOVE-11 declaration, a chance to stop it, payment, landing, Intrusion, the advisor, and then the move', () => {
    const game = start();
    expect(game.asked).toEqual(['guild:react']);
    expect(game.view(null).window.title).toContain('declared a shipment of 4 forces');
    expect(position(game)).toEqual([10, 5, 0]);

    game.pass('guild');
    expect(game.asked).toEqual(['bene-gesserit:intrusion']);
    expect(position(game)).toEqual([6, 9, 4]);

    game.do('bene-gesserit', 'intrusion', { confirm: 'yes' }).pass('guild');
    expect(game.asked).toEqual(['bene-gesserit:accompany']);
    game.do('bene-gesserit', 'accompany', { to: 'carthag:11' }).pass('guild');
    expect(game.asked).toEqual(['emperor:move']);
  });

  test('SHIP-8 a shipment that is stopped is not paid for, does not land and sets nothing off', () => {
    const game = start();
    const stop = game.offered('guild', 'react').fields[0].options[1].id;
    game.do('guild', 'react', { action: stop });
    expect(position(game)).toEqual([10, 5, 0]);
    expect(game.asked).toEqual(['guild:go-timing']);
  });

  test('SHIP-8 a change of price comes before the payment', () => {
    const game = shipping({ guild: { spice: 5 }, emperor: { hand: ['karama'] } });
    game.do('guild', 'ship', shipment('carthag:11', 4));
    expect(game.spice('guild')).toBe(5);
    game.do('emperor', 'react', { action: 'cancel:half-price' }).do('guild', 'ship', shipment('carthag:11', 4));
    expect([game.spice('guild'), game.forces('guild', 'carthag')]).toEqual([1, 4]);
  });
});

describe('who is paid', () => {
  const purses = (game) => [game.spice('emperor'), game.spice('guild') + game.of('guild').pledge];
  const allies = (options = {}) =>
    shipping({ emperor: { spice: 10, ally: 'guild' }, guild: { spice: 5 }, harkonnen: {} }, { options });

  test('SHIP-9 the Guild is paid for the shipments of others, and pays the bank for its own', () => {
    const game = shipping({ emperor: { spice: 10 }, guild: { spice: 5 } });
    game.do('emperor', 'ship', shipment('carthag:11', 3));
    expect(purses(game)).toEqual([7, 8]);
    game.until('guild', 'ship').do('guild', 'ship', shipment('basin:9', 3));
    expect(purses(game)).toEqual([7, 5]);
  });

  test("SHIP-9 the Guild's share of its ally's shipment goes to the bank, and the ally's share to the Guild", () => {
    const game = allies().do('guild', 'pledge', { amount: 1 });
    game.do('emperor', 'ship', shipment('basin:9', 4, { pledge: 1 }));
    expect(purses(game)).toEqual([7, 7]);
  });

  test("SHIP-9 an ally's share of the Guild's own shipment goes to the Guild", () => {
    const game = allies().until('guild', 'ship').do('emperor', 'pledge', { amount: 3 });
    game.do('guild', 'ship', shipment('basin:9', 4, { pledge: 3 }));
    expect(purses(game)).toEqual([7, 7]);
  });

  test("SHIP-9 a shipment at a Karama's price is paid wholly to the bank", () => {
    const game = shipping({ emperor: { spice: 10, hand: ['karama'] }, guild: { spice: 5 } });
    game.do('emperor', 'ship', shipment('basin:9', 4, { action: 'ship-karama' }));
    expect(purses(game)).toEqual([6, 5]);
  });

  test('OPT-15 what the Guild pledges comes back to it, but it must have the spice, and its own fare is still lost', () => {
    const game = allies({ 'guild-funding-returns': true });
    expect(game.refusal('guild', 'pledge', { amount: 6 })).toMatch(/0 to 5/);
    game.do('guild', 'pledge', { amount: 3 }).do('emperor', 'ship', shipment('basin:9', 4, { pledge: 3 }));
    expect(purses(game)).toEqual([9, 6]);
    game.until('guild', 'ship').do('guild', 'ship', shipment('old-gap:10', 2));
    expect(purses(game)).toEqual([9, 4]);
  });
});
