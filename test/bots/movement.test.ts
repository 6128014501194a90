import { describe, expect, test } from 'vitest';
import { table } from './table';

describe('shipping and moving', () => {
  test('PIT-37: spice is gathered when nobody is about to win', () => {
    const game = table({
      phase: 'shipment',
      spice: { 'the-great-flat': 10 },
      factions: {
        emperor: { forces: { arrakeen: 10, 'habbanya-sietch': 10 } },
        guild: { forces: { 'tueks-sietch': 12 } },
        atreides: { forces: { 'sietch-tabr': 12 } },
        harkonnen: { spice: 2, forces: { carthag: 10 } },
      },
    });
    game.finishPhase('harkonnen');
    expect(game.story()).toMatch(/Harkonnen collected (9|10) spice in The Great Flat/);
    expect(game.forces('harkonnen', 'carthag')).toBeGreaterThan(4);
  });

  test('FRE-15: it braves the storm when the survivors win the game', () => {
    const game = table({
      rules: 'advanced',
      phase: 'shipment',
      storm: 14,
      factions: {
        atreides: { forces: { arrakeen: 10 } },
        harkonnen: { forces: { carthag: 10 } },
        fremen: { forces: { 'habbanya-sietch': 6, 'tueks-sietch': 6 } },
      },
    });
    expect(game.finishPhase('fremen').story()).toMatch(/Fremen lost .* on entering the storm/);
    expect(game.game.result?.winners).toEqual(['fremen']);
  });

  test('it reinforces a stronghold under attack', () => {
    const game = table({
      phase: 'shipment',
      factions: {
        emperor: { forces: { arrakeen: 5, 'sietch-tabr': 14 } },
        harkonnen: { forces: { carthag: 10, 'tueks-sietch': 10 } },
        guild: { forces: { 'habbanya-sietch': 15 } },
        atreides: { spice: 8, forces: { arrakeen: 3 } },
      },
    });
    game.until('atreides', 'ship').bot('atreides');
    expect(game.forces('atreides', 'arrakeen')).toBeGreaterThan(6);
  });

  test("it walks out of the storm's path", () => {
    const game = table({
      phase: 'shipment',
      storm: 3,
      factions: { atreides: { spice: 0, forces: { 'south-mesa:4': 6 } }, guild: { forces: { 'tueks-sietch': 18 } } },
    });
    game.finishPhase('atreides').reach('blow');
    expect(game.forces('atreides', 'tanks')).toBe(0);
  });

  test('ALLY-8: it leaves a territory that it shares with its ally', () => {
    const game = table({
      phase: 'shipment',
      factions: {
        harkonnen: { forces: { carthag: 5 } },
        atreides: { ally: 'harkonnen', forces: { carthag: 7 } },
        guild: {},
      },
    });
    game.finishPhase('atreides');
    expect([game.forces('atreides', 'carthag'), game.forces('atreides', 'tanks')]).toEqual([0, 0]);
  });

  test('the Fremen land beside a stronghold that they cannot ship to, and walk in', () => {
    const game = table({
      phase: 'shipment',
      factions: {
        fremen: { forces: { 'sietch-tabr': 8 } },
        atreides: { forces: { arrakeen: 10, carthag: 10 } },
        guild: { forces: { 'tueks-sietch': 15 } },
      },
    });
    expect(game.finishPhase('fremen').forces('fremen', 'habbanya-sietch')).toBeGreaterThan(0);
  });

  test('CARD-24: it plays Hajr for a second prize', () => {
    const game = table({
      phase: 'shipment',
      spice: { 'the-great-flat': 10, 'old-gap:10': 6 },
      factions: {
        atreides: { forces: { arrakeen: 20 } },
        harkonnen: { spice: 0, hand: ['hajr'], forces: { carthag: 14 } },
      },
    });
    expect(
      game
        .finishPhase('harkonnen')
        .story()
        .match(/Harkonnen moved/g),
    ).toHaveLength(2);
  });

  test('KARAMA-10: it buys a shipment that it could not otherwise afford', () => {
    const game = table({
      phase: 'shipment',
      factions: {
        atreides: { forces: { arrakeen: 7, carthag: 6, 'sietch-tabr': 7 } },
        guild: { forces: { 'tueks-sietch': 10, 'habbanya-sietch': 10 } },
        emperor: { spice: 4, hand: ['karama'] },
      },
    });
    expect(game.until('emperor', 'ship').wish('emperor').answer).toMatchObject({
      action: 'ship-karama',
      forces: { normal: 8 },
    });
  });

  test('GUILD-4, GUILD-10: the Guild waits to go last, and ships stranded forces across the planet', () => {
    const game = table({
      rules: 'advanced',
      phase: 'shipment',
      factions: { guild: { tanks: 12, forces: { 'red-chasm': 8 } }, atreides: {}, harkonnen: {} },
    });
    expect(game.finishPhase('guild').story()).toMatch(
      /Harkonnen made no shipment[^]*Guild shipped \d forces from Red Chasm to/,
    );
  });

  test('FRE-7: the Fremen ride a worm into an empty stronghold', () => {
    const game = table({
      phase: 'blow',
      wormTerritories: ['the-great-flat'],
      spiceDeck: ['shai-hulud', 'red-chasm'],
      factions: { fremen: { forces: { 'the-great-flat': 6 } }, atreides: {} },
    });
    expect(game.finishPhase('fremen').view(null).factions[0].strongholds).toHaveLength(1);
  });
});

describe('advisors', () => {
  const inCarthag = (sisters, harkonnen) =>
    table({
      rules: 'advanced',
      phase: 'shipment',
      factions: { harkonnen, 'bene-gesserit': { spice: 10, forces: { carthag: sisters } }, atreides: {} },
    });
  const shipIn = (game, normal) =>
    game.until('harkonnen', 'ship').do('harkonnen', 'ship', { action: 'ship', to: 'carthag:11', forces: { normal } });

  test('BG-27, BG-20: outnumbered fighters become advisors, and another comes along', () => {
    const game = shipIn(inCarthag(1, { spice: 15 }), 14)
      .bot('bene-gesserit')
      .bot('bene-gesserit');
    expect(game.stacks('bene-gesserit', 'carthag')).toMatchObject([{ normal: 2, advisors: true }]);
  });

  test('BG-27, BG-5: a strong garrison stays to fight, and a force goes to the Polar Sink', () => {
    const game = shipIn(inCarthag(10, {}), 1).bot('bene-gesserit').bot('bene-gesserit');
    expect(game.stacks('bene-gesserit', 'carthag')).toMatchObject([{ normal: 10, advisors: false }]);
    expect(game.forces('bene-gesserit', 'polar-sink')).toBe(1);
  });

  test.each([
    [9, 1, 'flip'],
    [1, 14, 'done'],
  ])('BG-28: %i advisors beside %i enemies choose to %s', (normal, carthag, action) => {
    const game = inCarthag({ normal, advisors: true }, { forces: { carthag } });
    expect(game.wish('bene-gesserit')).toMatchObject({ kind: 'raise-advisors', answer: { action } });
  });

  test('BG-24: advisors arrive as fighters where they can win', () => {
    const game = table({
      rules: 'advanced',
      phase: 'shipment',
      factions: {
        harkonnen: { forces: { carthag: 1, 'imperial-basin:11': 15 } },
        'bene-gesserit': { spice: 10, forces: { 'imperial-basin:11': { normal: 9, advisors: true } } },
      },
    });
    const forces = { 'imperial-basin:11/normal': 9 };
    game.until('bene-gesserit', 'move').do('bene-gesserit', 'move', { action: 'move', to: 'carthag:11', forces });
    expect(game.wish('bene-gesserit')).toEqual({ kind: 'arrive-fighting', answer: { confirm: 'yes' } });
  });
});
