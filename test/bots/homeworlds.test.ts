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
