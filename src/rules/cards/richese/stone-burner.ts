import { askAll, numberOf } from '../../../engine';
import { dialedSets, resolveBattle } from '../../battle/resolve';
import { type Combatant, type Outcome, type Role, ROLES } from '../../battle/types';
import { burner } from '../../battle/weapons';
import { combatants } from '../../phases/battle/combatants';
import { choice, type Spec } from '../../table/asking';
import { size } from '../../table/forces';
import type { Plugin } from '../../table/hooks';
import { distinct } from '../../table/lists';
import { present, type Table } from '../../table/table';
import { say } from '../../text';

/** The numbers of forces that a side's dial can stand for, fewest first. */
function readings(side: Combatant): number[] {
  return distinct(dialedSets(side).map(size)).sort((a, b) => a - b);
}

/** How the battle may come out, which only the reading of the dials under a Stone Burner can still leave open. */
export function possibleOutcomes(t: Table): Outcome[] {
  const { aggressor, defender } = combatants(t);
  if (!burner(aggressor.plan, defender.plan)) return [resolveBattle(aggressor, defender)];
  const fixed = (side: Combatant): Combatant[] =>
    readings(side).map((pieces) => ({ ...side, plan: { ...side.plan, pieces } }));
  return fixed(aggressor).flatMap((one) => fixed(defender).map((other) => resolveBattle(one, other)));
}

function countPrompt(t: Table, role: Role): Spec {
  const sides = combatants(t);
  const options = readings(sides[role]).map((pieces) => {
    const { aggressor, defender } = combatants(t, { [role]: { pieces } });
    const left = resolveBattle(aggressor, defender)[role].total;
    return { id: String(pieces), label: say.count(pieces, 'force'), hint: `Leaves ${left} undialed.` };
  });
  return {
    kind: 'count-dialed',
    title: 'How many forces did you dial?',
    help: 'The side with more undialed forces wins, and the winner loses as many as it names.',
    rule: 'RCARD-44',
    fields: [choice('pieces', 'Dialed', options, { of: 'number' })],
  };
}

export const stoneBurner: Plugin = {
  on: {
    *countingForces(t, battle) {
      if (!burner(...ROLES.map((role) => present(battle[role].plan, 'plan')))) return;
      if (distinct(possibleOutcomes(t).map(({ winner }) => winner)).length < 2) return;
      const roles = ROLES.filter((role) => readings(combatants(t)[role]).length > 1);
      const answers = yield* askAll(
        roles.map((role) => battle[role].faction),
        (seat) => countPrompt(t, seat === battle.aggressor.faction ? 'aggressor' : 'defender'),
        'solid',
      );
      for (const { faction, plan } of roles.map((role) => battle[role])) {
        const pieces = numberOf(answers[faction], 'pieces');
        present(plan, 'plan').pieces = pieces;
        t.log(`${say.faction(faction)} counted their dial as ${say.count(pieces, 'force')}.`, { rule: 'RCARD-44' });
      }
    },
  },
};
