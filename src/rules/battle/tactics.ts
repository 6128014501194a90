// The two cards that fill either slot of a plan, as the game, the bots and the calculator all need them.
import { dialedSets } from './resolve';
import type { Combatant, Plan } from './types';
import { tacticsOf } from './weapons';

/** How many forces from reserves go to the Tanks (ECARD-9). */
export const REINFORCEMENTS_COST = 3;

export function reinforces(plan: Plan): boolean {
  return tacticsOf(plan).includes('reinforcements');
}

/** Whether a side's undialed forces go home before the result (ECARD-11, ECARD-13). */
export function withdraws(side: Pick<Combatant, 'plan'>, opponent: Pick<Combatant, 'callsTraitor'>): boolean {
  return !opponent.callsTraitor && tacticsOf(side.plan).includes('harass-and-withdraw');
}

/** A side of one faction once its undialed forces have left. Unless its plan says otherwise, it has dialed the fewest. */
export function afterWithdrawal(side: Combatant): Combatant {
  const [dialed] = dialedSets(side).sort((a, b) => a.normal + a.elite - b.normal - b.elite);
  if (!dialed) return side;
  const troops = side.troops.map((troop) => ({ ...troop, count: dialed[troop.type] }));
  return { ...side, troops, plan: { ...side.plan, pieces: dialed.normal + dialed.elite } };
}
