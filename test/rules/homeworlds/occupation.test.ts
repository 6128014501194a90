import { describe, expect, test } from 'vitest';
import { decide } from '../../../src/bots';
import { newChance, stream } from '../../../src/engine';
import { checkInvariants, combined, dealSeats, Game, size } from '../../../src/rules';
import { seal } from '../../support/battles';
import { ADVANCED, at, invade, leave, on, world, worlds } from './support';

const occupier = (game, id = 'caladan') => world(game, id).occupier;

describe('occupation', () => {
  test.each(['basic', 'advanced'])(
    'HOME-37 HOME-42 HOME-45 landing on an empty world occupies it at once, for no spice yet (%s)',
    (rules) => {
      const landing = (tanks: number) =>
        worlds('shipment', { emperor: {}, atreides: { tanks } }, { rules }).do('emperor', 'ship', invade('caladan', 2));
      expect([occupier(landing(20)), landing(20).spice('emperor')]).toEqual(['emperor', 8]);
      expect(occupier(landing(19))).toBeNull();
    },
  );

  test('HOME-37 natives who leave hand the world over, and the two imperial worlds are judged apart', () => {
    const game = worlds(
      'shipment',
      { emperor: {}, atreides: on('salusa-secundus', 1, { forces: { [at('kaitain')]: 1 } }) },
      ADVANCED,
    );
    game.do('emperor', 'ship', { action: 'ship', to: 'arrakeen:10', forces: { elite: 5 } });
    expect([occupier(game, 'salusa-secundus'), occupier(game, 'kaitain')]).toEqual(['atreides', null]);
  });

  test('HOME-38 HOME-39 in Basic a visitor qualifies as the turn changes, and occupies a world below its high number', () => {
    const next = (tanks: number, more = {}) =>
      occupier(worlds('mentat', { emperor: on('caladan', 1), atreides: { tanks } }, more));
    expect([next(15), next(14), next(15, ADVANCED)]).toEqual(['emperor', null, null]);
  });

  test.each([
    ['basic', null, 'high'],
    ['advanced', 'emperor', 'low'],
  ])('HOME-39 HOME-41 HOME-44 HOME-105 HOME-EX4 natives revived to the high number (%s)', (rules, holder, side) => {
    const game = worlds(
      'revival',
      { emperor: on('caladan', 3), atreides: { tanks: 20, hand: ['tleilaxu-ghola'] } },
      { rules },
    );
    game.do('atreides', 'ghola', { revive: 'forces', forces: { normal: 5 } });
    expect(occupier(game)).toBe('emperor');
    game.do('atreides', 'revive', { action: 'revive', forces: { normal: 1 } });
    expect(world(game, 'caladan')).toMatchObject({ population: 6, occupier: holder, side });
    expect(game.view(null).conflicts).toEqual([at('caladan')]);
  });

  test.each([
    ['basic', null],
    ['advanced', 'emperor'],
  ])('HOME-39 HOME-41 HOME-EX5 a second visitor lands (%s)', (rules, holder) => {
    const game = worlds('shipment', { fremen: {}, emperor: on('caladan', 3), atreides: { tanks: 20 } }, { rules }).do(
      'fremen',
      'ship',
      invade('caladan', 1),
    );
    expect(occupier(game)).toBe(holder);
    game.until('emperor', 'ship').do('emperor', 'ship', leave('descend', 'caladan', 3, 'arrakeen:10'));
    expect(occupier(game)).toBe('fremen');
  });

  test('HOME-40 an occupation runs on from turn to turn, and begins anew when its conditions return', () => {
    const game = worlds('shipment', { fremen: {}, emperor: on('caladan', 3), atreides: { tanks: 20 } }).do(
      'fremen',
      'ship',
      invade('caladan', 1),
    );
    seal(game.until('emperor', 'plan'), { emperor: { leader: 'hasimir-fenring' }, fremen: { leader: 'jamis' } }).reach(
      'bidding',
    );
    expect(game.log().filter((line) => line.startsWith('Emperor occupied Caladan'))).toHaveLength(2);
  });

  test('HOME-43 a winner that dialed everything is the occupier for a moment', () => {
    const game = seal(worlds('battle', { emperor: on('junction', 3), guild: { tanks: 19 } }), {
      emperor: { leader: 'hasimir-fenring', dial: 3 },
      guild: { leader: 'guild-rep' },
    });
    expect(game.log().filter((line) => line.includes('occupied Junction'))).toEqual([
      expect.stringMatching(/^Emperor occupied/),
      'Emperor no longer occupied Junction.',
    ]);
  });

  test('HOME-45 HOME-46 the bank pays the occupier, who may give its ally any of it', () => {
    const game = worlds('collection', {
      emperor: on('caladan', 1, { ally: 'guild', forces: { [at('wallach-ix')]: 1 } }),
      guild: {},
      atreides: { tanks: 20 },
      'bene-gesserit': { tanks: 20 },
    });
    expect(game.refusal('emperor', 'share-occupation', { amount: 4 })).toBeTruthy();
    game.do('emperor', 'share-occupation', { amount: 1 });
    expect([game.spice('emperor'), game.spice('guild')]).toEqual([12, 6]);
    expect(game.log().join()).not.toContain('bribe');
  });
});

test.each([0, 1, 2, 3])(
  'HOME-2 HOME-5 HOME-39 HOME-41 HOME-44 every world agrees with its forces throughout random game %i',
  (seed) => {
    const draw = stream(newChance(`worlds-${seed}`), 'test');
    const rules = seed % 2 ? 'basic' : 'advanced';
    const seats = dealSeats(draw, [{ faction: 'emperor' }, { faction: 'guild' }, {}, {}]);
    const game = Game.start(
      { rules, seats, options: { 'game-length': 5 }, modules: ['homeworlds'], windows: 'quick' },
      `worlds-${seed}`,
    );
    let invaded = false;
    for (let step = 0; !game.result; step++) {
      const seat = game.waiting[0]!;
      const view = game.view(seat);
      const all = view.pieces.homeworlds!;
      for (const { id, reserves } of view.factions)
        expect(combined(all.filter((each) => each.native === id).map((each) => each.natives))).toEqual(reserves);
      for (const each of game.atRest ? all : []) {
        invaded ||= each.visitors.length > 0;
        expect(each.side).toBe(!each.occupier && each.population >= each.threshold ? 'high' : 'low');
        if (each.visitors.length === 1 && size(each.natives) === 0)
          expect(each.occupier).toBe(each.visitors[0]!.faction);
        if (rules === 'basic' && each.visitors.length !== 1) expect(each.occupier).toBeNull();
      }
      game.submit({ seat, ...decide('random', view, String(step)) });
      checkInvariants(game);
    }
    expect(invaded).toBe(true);
  },
  30_000,
);
