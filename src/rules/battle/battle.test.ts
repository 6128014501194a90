import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { CardId } from '../cards/catalog';
import { leader, LEADERS } from '../leaders';
import { legalDials, lossOptions } from './dial';
import { resolveBattle } from './resolve';
import { type Combatant, type Plan, ROLES, type Troop } from './types';

const RUNS = { seed: 10191, numRuns: 300 };

function armies(most: number) {
  return fc
    .tuple(fc.integer({ min: 1, max: most }), fc.nat(2), fc.constantFrom(1, 2), fc.boolean())
    .map(([normal, elite, strength, needsSupport]): Troop[] => [
      { type: 'normal', count: normal, strength: 1, needsSupport },
      { type: 'elite', count: elite, strength, needsSupport },
    ]);
}

/** Every way to dial, found token by token: each stays out, fights unsupported or is supported. */
function everyWay(troops: Troop[]) {
  let ways = [{ dial: 0, spice: 0, normal: 0, elite: 0 }];
  for (const { type, strength, needsSupport } of troops.flatMap((troop) => Array<Troop>(troop.count).fill(troop))) {
    ways = ways.flatMap((way) => {
      const dialed = (gives: number, spice: number) => ({
        ...way,
        dial: way.dial + gives,
        spice: way.spice + spice,
        [type]: way[type] + 1,
      });
      return needsSupport ? [way, dialed(strength / 2, 0), dialed(strength, 1)] : [way, dialed(strength, 0)];
    });
  }
  return ways;
}

const combatants = fc
  .record({
    troops: armies(8),
    lead: fc.constantFrom(null, 'hero', ...LEADERS.slice(0, 12).map((each) => each.id)),
    weapon: fc.constantFrom<CardId | null>(null, 'stunner', 'chaumas', 'lasgun', 'kulon'),
    defense: fc.constantFrom<CardId | null>(null, 'shield', 'snooper', 'baliset'),
    pick: fc.nat(),
  })
  .map(({ troops, lead, weapon, defense, pick }): Combatant => {
    const legal = legalDials(troops, 10).flatMap(({ dial, spice }) => spice.map((each) => ({ dial, spice: each })));
    const plan: Plan = {
      leader: lead === 'hero' ? null : lead,
      hero: lead === 'hero' ? 'cheap-hero' : null,
      escort: null,
      weapon: lead ? weapon : null,
      defense: lead ? defense : null,
      ...legal[pick % legal.length]!,
    };
    return { troops, plan, callsTraitor: false };
  });

const battles = fc.tuple(combatants, combatants, fc.nat(11)).map(([aggressor, defender, calls]) => ({
  aggressor: { ...aggressor, callsTraitor: [1, 3].includes(calls) && defender.plan.leader !== null },
  defender: { ...defender, callsTraitor: [2, 3].includes(calls) && aggressor.plan.leader !== null },
}));

type Sides = Record<'aggressor' | 'defender', Combatant>;

function forAllBattles(check: (sides: Sides, outcome: ReturnType<typeof resolveBattle>) => void) {
  fc.assert(
    fc.property(battles, (sides) => {
      const given = structuredClone(sides);
      const outcome = resolveBattle(given.aggressor, given.defender);
      expect(given).toEqual(sides);
      check(sides, outcome);
    }),
    RUNS,
  );
}

test('BATTLE-14 BATTLE-15 the legal dials are exactly those that some affordable set of forces gives', () => {
  fc.assert(
    fc.property(armies(4), fc.nat(7), (troops, budget) => {
      const affordable = everyWay(troops).filter((way) => way.spice <= budget);
      const offered = legalDials(troops, budget).flatMap(({ dial, spice }) => spice.map((each) => `${dial}/${each}`));
      expect(offered.sort()).toEqual([...new Set(affordable.map((way) => `${way.dial}/${way.spice}`))].sort());
    }),
    { ...RUNS, numRuns: 60 },
  );
});

test('BATTLE-23 the losses on offer are exactly the sets that fit the dial and spice', () => {
  fc.assert(
    fc.property(armies(4), fc.nat(), (troops, pick) => {
      const ways = everyWay(troops);
      const { dial, spice } = ways[pick % ways.length]!;
      const fitting = ways.filter((way) => way.dial === dial && way.spice === spice);
      const name = ({ normal, elite }: { normal: number; elite: number }) => `${normal}+${elite}`;
      expect(lossOptions(troops, dial, spice).map(name).sort()).toEqual([...new Set(fitting.map(name))].sort());
    }),
    { ...RUNS, numRuns: 60 },
  );
});

test('BATTLE-19 being the aggressor matters only in a tie', () => {
  forAllBattles((sides, outcome) => {
    const swapped = resolveBattle(sides.defender, sides.aggressor);
    if (outcome.decidedBy === 'tie') expect([outcome.winner, swapped.winner]).toEqual(['aggressor', 'aggressor']);
    else expect([swapped.defender, swapped.aggressor]).toEqual([outcome.aggressor, outcome.defender]);
  });
});

test('BATTLE-19 a higher dial never turns a win into a loss', () => {
  forAllBattles((sides, { winner }) => {
    if (!winner) return;
    const { plan } = sides[winner];
    const raised = { ...sides, [winner]: { ...sides[winner], plan: { ...plan, dial: plan.dial + 0.5 } } };
    expect(resolveBattle(raised.aggressor, raised.defender).winner).toBe(winner);
  });
});

test('BATTLE-17 traitors come before an explosion, and an explosion before totals', () => {
  const seen = new Set();
  forAllBattles((sides, { decidedBy, winner }) => {
    const callers = ROLES.filter((role) => sides[role].callsTraitor);
    const plans = ROLES.map((role) => sides[role].plan);
    const blast = plans.some((plan) => plan.weapon === 'lasgun') && plans.some((plan) => plan.defense === 'shield');
    if (callers.length === 2) expect([decidedBy, winner]).toEqual(['double-traitor', null]);
    else if (callers.length === 1) expect([decidedBy, winner]).toEqual(['traitor', callers[0]]);
    else if (blast) expect([decidedBy, winner]).toEqual(['explosion', null]);
    else expect(['totals', 'tie']).toContain(decidedBy);
    seen.add(decidedBy);
  });
  expect(seen.size).toBe(5);
});

test('BATTLE-16 BATTLE-20 only a winner is paid for the dead, and only a winner by treachery pays no support', () => {
  forAllBattles((sides, outcome) => {
    const [one = 0, other = 0] = ROLES.flatMap((role) => {
      const id = sides[role].plan.leader;
      return id && outcome[role].killedBy ? [leader(id).strength] : [];
    });
    for (const role of ROLES) {
      const won = outcome.winner === role;
      expect(outcome[role].spiceGained).toBe(won ? one + other : 0);
      expect(outcome[role].spicePaid).toBe(won && sides[role].callsTraitor ? 0 : sides[role].plan.spice);
    }
  });
});

test('BATTLE-21 BATTLE-24 each played card is kept or discarded, and only a winner keeps cards or forces', () => {
  forAllBattles((sides, outcome) => {
    for (const role of ROLES) {
      const { plan, troops } = sides[role];
      const { discards, mayKeep, losses } = outcome[role];
      expect([...discards, ...mayKeep].sort()).toEqual([plan.hero, plan.weapon, plan.defense].filter(Boolean).sort());
      if (outcome.winner === role) expect(losses.length).toBeGreaterThan(0);
      else expect([mayKeep, losses]).toEqual([[], [{ normal: troops[0]!.count, elite: troops[1]!.count }]]);
    }
  });
});
