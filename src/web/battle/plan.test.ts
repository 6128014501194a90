import { describe, expect, it } from 'vitest';
import { type BattleReport, type Combatant, type Plan, plainText, resolveBattle } from '../../rules/reference';
import { snapDial } from './plan';
import { itemsOf, reasonOf } from './report';

describe('the wheel', () => {
  const legal = [0, 1, 2, 4, 4.5];

  it('crosses a gap in the direction of a nudge', () => {
    expect(snapDial(legal, 2, 2.5, true)).toBe(4);
    expect(snapDial(legal, 4, 3.5, true)).toBe(2);
    expect(snapDial(legal, 4.5, 5, true)).toBe(4.5);
  });

  it('rests on the nearest dial while it is dragged', () => {
    expect(snapDial(legal, 2, 2.5, false)).toBe(2);
    expect(snapDial(legal, 2, 3.5, false)).toBe(4);
  });
});

function side(plan: Partial<Plan>, callsTraitor = false): Combatant {
  return {
    troops: [{ type: 'normal', count: 6, strength: 1, needsSupport: true }],
    plan: { leader: null, hero: null, escort: null, weapon: null, defense: null, dial: 0, spice: 0, ...plan },
    callsTraitor,
  };
}

function report(aggressor: Combatant, defender: Combatant): BattleReport {
  return {
    turn: 1,
    area: 'carthag',
    aggressor: { ...aggressor, faction: 'guild', traitorCalledBy: aggressor.callsTraitor ? 'guild' : null, lost: null },
    defender: { ...defender, faction: 'harkonnen', traitorCalledBy: null, lost: { normal: 6, elite: 0 } },
    outcome: resolveBattle(aggressor, defender),
  };
}

describe('a report', () => {
  const feyd = side({ leader: 'feyd-rautha', defense: 'shield', dial: 2 });

  it('says who died, who paid and why', () => {
    const battle = report(side({ leader: 'guild-rep', weapon: 'chaumas', dial: 2.5, spice: 2 }), feyd);
    expect(reasonOf(battle)).toBe('A total of 3½ beats 2.');
    expect(itemsOf(battle, 'aggressor').map(plainText)).toEqual([
      'Lost 3 forces.',
      'Paid 2 spice in support.',
      'Gained 6 spice for the dead leader.',
    ]);
    expect(itemsOf(battle, 'defender').map(plainText)).toEqual([
      'Feyd-Rautha was killed by Chaumas.',
      'Lost 6 forces.',
      'Discarded Shield.',
    ]);
  });

  it('names a traitor', () => {
    const battle = report(side({ leader: 'guild-rep' }, true), feyd);
    expect(plainText(reasonOf(battle))).toBe('Feyd-Rautha was a traitor in the pay of Guild, so totals do not count.');
  });
});
