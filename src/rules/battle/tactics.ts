// The two cards that fill either slot of a plan, as the game, the bots and the calculator all need them.
import type { FactionId } from '../ids';
import { partOf } from './dial';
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

/**
 * A side once its undialed forces have left. Unless its plan says otherwise, it has dialed the fewest.
 * Of a joint army only those of the `lead` leave (ECARD-16).
 */
export function afterWithdrawal(side: Combatant, lead?: FactionId): Combatant {
  const [dialed] = dialedSets(side).sort((a, b) => a.normal + a.elite - b.normal - b.elite);
  if (!dialed) return side;
  const own = lead ? partOf(side.troops, dialed, lead) : dialed;
  const holdsShare = side.troops.some(({ share }) => share && share.owner === lead);
  const troops = side.troops.map((troop) =>
    Boolean(troop.share) === holdsShare ? { ...troop, count: own[troop.type] } : troop,
  );
  return { ...side, troops, plan: { ...side.plan, pieces: dialed.normal + dialed.elite } };
}
