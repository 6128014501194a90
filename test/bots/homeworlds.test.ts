import { describe, expect, test } from 'vitest';
import type { Position, Scenario } from '../../src/rules';
import { table } from './table';

function worlds(phase: Scenario['phase'], factions: Scenario['factions'], more: Partial<Scenario> = {}) {
  return table({ phase, modules: ['homeworlds'], factions, ...more });
}

/** Every stronghold is too well held to be worth a shipment. */
const FULL_BOARD = {
  harkonnen: { forces: { carthag: 12 } },
  fremen: { forces: { 'sietch-tabr': 12 } },
  tleilaxu: { forces: { arrakeen: 12 } },
  ixians: { forces: { 'habbanya-sietch': { normal: 6, elite: 6 } } },
};

describe('the medium bot with Homeworlds', () => {
  test('invades an empty world that pays, and leaves a well defended one alone', () => {
    const shipment = (tanks: number) =>
      worlds('shipment', {
        atreides: { spice: 3 },
        guild: { forces: { 'tueks-sietch': 10 }, tanks },
        ...FULL_BOARD,
      }).wish('atreides').answer;
    expect(shipment(10)).toMatchObject({ action: 'invade', to: 'homeworld:junction' });
    expect(shipment(0).to).not.toBe('homeworld:junction');
  });

  test('keeps at home, to meet invaders, forces that it would otherwise ship', () => {
    const kept = (invaders: Record<string, number>) => {
      const game = worlds('shipment', {
        emperor: { spice: 30, tanks: 10 },
        guild: { forces: { 'tueks-sietch': 2, ...invaders } },
        ...FULL_BOARD,
      });
      return game.bot('emperor').forces('emperor', 'reserves');
    };
    expect(kept({ 'homeworld:kaitain': 6 })).toBeGreaterThan(kept({}));
  });

  test("counts the native's bonus when it dials", () => {
    const dials = (field: string, tanks: number) => {
      const game = worlds('battle', {
        emperor: { forces: { [field]: 15 } },
        guild: { tanks, forces: tanks === 12 ? { [field]: 4 } : {} },
      });
      return game.wishes('emperor').reduce((sum, plan) => sum + Number(plan.dial), 0);
    };
    expect(dials('homeworld:junction', 16)).toBeGreaterThan(dials('rim-wall-west', 12));
  });

  test('pays Kaitain to be rid of a Worthless card, and keeps a weapon', () => {
    const game = worlds('bidding', { emperor: { spice: 20, hand: ['kulon', 'lasgun'] }, guild: {} });
    game.until('emperor', 'kaitain-discard').bot('emperor');
    expect(game.hand('emperor')).toEqual(['lasgun']);
  });

  test('sends free Tleilaxu revivals into an empty stronghold', () => {
    const game = worlds('revival', { tleilaxu: { tanks: 2 }, guild: {} }).until('tleilaxu', 'dispatch-revived');
    expect(game.wish('tleilaxu').answer).toMatchObject({ action: 'send', count: 2 });
  });

  test('as CHOAM, questions the invader that it is about to fight', () => {
    const game = worlds('battle', { choam: { tanks: 12 }, guild: { forces: { 'homeworld:tupile': 3 } } });
    expect(game.until('choam', 'plan').wish('choam')).toEqual({
      kind: 'intelligence',
      answer: { faction: 'guild', kind: 'weapon' },
    });
  });

  test('asks the Guild to carry a stranded army to an empty stronghold, and ships it', () => {
    const start = (forces) => worlds('shipment', { atreides: { forces, tanks: 12 }, guild: {}, emperor: {} });
    const game = start({ 'cielago-south:2': 8 });
    game.bot('atreides').bot('guild').bot('atreides');
    expect(game.made).toEqual(['atreides:ask-passage', 'guild:answer-passage', 'atreides:ship']);
    expect(game.story()).toMatch(/Atreides shipped \d forces from Cielago South/);
    expect(start({}).wish('atreides').kind).toBe('ship');
  });

  test('as the Emperor, moves forces to whichever of its worlds is invaded', () => {
    const moved = (forces) => {
      const game = worlds(
        'shipment',
        { emperor: { tanks: { elite: 4 } }, atreides: { forces } },
        { rules: 'advanced' },
      );
      return game.until('emperor', 'move').wish('emperor').answer;
    };
    expect(moved({ 'homeworld:salusa-secundus': 4 })).toMatchObject({
      action: 'redeploy',
      to: 'homeworld:salusa-secundus',
    });
    expect(moved({}).action).toBe('pass');
  });

  test("as Moritani, earns Grumman's spice by adding a token other than Atomics", () => {
    const memory = { terror: [{ token: 'robbery', area: 'arrakeen' }] };
    const game = worlds('collection', { moritani: { spice: 0 }, guild: {} }, { memory }).bot('moritani');
    const tokens = game.state.memory.terror!.map(({ token }) => token);
    expect([game.spice('moritani'), tokens.length, tokens.includes('atomics')]).toEqual([4, 2, false]);
  });

  test('as the occupier of Ecaz, gives Duke Vidal to whichever ally has the weaker leaders', () => {
    const served = (ally: string) =>
      worlds('shipment', { atreides: { ally, forces: { 'homeworld:ecaz': 1 } }, [ally]: {}, ecaz: { tanks: 20 } }).wish(
        'atreides',
      ).answer.faction;
    expect([served('choam'), served('fremen')]).toEqual(['choam', 'atreides']);
  });

  test('as the Guild, carries whoever asks, except one who could win by it', () => {
    const reply = (emperor: Position) =>
      worlds('shipment', { emperor, guild: {}, atreides: {} })
        .until('emperor', 'ship')
        .do('emperor', 'ask-passage')
        .wish('guild').answer.price;
    expect(reply({ ally: 'guild' })).toBe('half');
    expect(reply({})).toBe('full');
    expect(reply({ forces: { arrakeen: 2, carthag: 2 } })).toBe('none');
  });
});
