// Resolves a battle outside any game, with the game's own resolver and the factions' own powers.
import { partOf, wholeArmy } from '../battle/dial';
import { resolveBattle } from '../battle/resolve';
import { afterWithdrawal, REINFORCEMENTS_COST, reinforces, withdraws } from '../battle/tactics';
import { type Combatant, type Losses, opposite, type Outcome, type Role, type Troop } from '../battle/types';
import { POLAR_SINK } from '../board/board';
import { FACTION_NAMES } from '../ids';
import type { BattleReport, ReportSide } from '../table/state';
import { describedTroops, tableFor } from './armies';
import { type DescribedBattle, IllegalBattle, ownersOf } from './described';
import { checkDial, checkLeaderAndCards, describedPlan } from './plans';
import { checkPowers, describedEffects } from './powers';
import { checkWorld, explosionLosses, nativeBonus } from './worlds';

export {
  BATTLEFIELDS,
  type DescribedBattle,
  type DescribedSide,
  IllegalBattle,
  type Member,
  ownersOf,
} from './described';
export { canCarry, describedPlan } from './plans';
export { MOST_STRONGHOLDS, strongholdCardsAt, strongholdsOf } from './powers';
export { describedBattle } from './schema';
export { sideOfWorld } from './worlds';

interface Aftermath {
  /** Those that stayed to fight. */
  troops: Troop[];
  withdrawn: Losses;
  reservesLost: number;
  /** In a joint army, the part of the first set of losses that falls on the member who does not lead. */
  allyLosses: Losses | null;
}

/** An outcome, with what a side's cards did to its forces before it. */
export type Calculation = Outcome & Record<Role, Aftermath>;

function less(all: Losses, some: Losses): Losses {
  return { normal: all.normal - some.normal, elite: all.elite - some.elite };
}

function checkField({ territory, aggressor, defender }: DescribedBattle): void {
  if (territory === POLAR_SINK) throw new IllegalBattle(['territory'], 'There are no battles in the Polar Sink.');
  if (aggressor.faction === defender.faction)
    throw new IllegalBattle(['defender', 'faction'], 'A faction cannot battle itself.');
  const factions = [aggressor, defender].flatMap(ownersOf);
  for (const [role, { ally }] of Object.entries({ aggressor, defender }))
    if (ally && factions.indexOf(ally.faction) !== factions.lastIndexOf(ally.faction))
      throw new IllegalBattle([role, 'ally'], `The battle has ${FACTION_NAMES[ally.faction]} in it twice.`);
}

/** A side's army, whatever its plan. Throws an `IllegalBattle` if there could be no such army. */
export function armyIn(battle: DescribedBattle, role: Role): Troop[] {
  checkField(battle);
  return describedTroops(tableFor(battle), battle, role);
}

function combatant(battle: DescribedBattle, role: Role): Combatant {
  const troops = armyIn(battle, role);
  checkLeaderAndCards(tableFor(battle), battle, role);
  checkPowers(battle, role);
  checkWorld(battle, role);
  checkDial(battle, role, troops);
  const { callsTraitor } = battle[role];
  return { troops, plan: describedPlan(battle, role), callsTraitor, effects: describedEffects(battle, role) };
}

/** Resolves a battle as a game with every module would, or throws an `IllegalBattle`. */
export function calculateBattle(battle: DescribedBattle): Calculation {
  const sides = { aggressor: combatant(battle, 'aggressor'), defender: combatant(battle, 'defender') };
  const staying = (role: Role): Combatant =>
    withdraws(sides[role], sides[opposite(role)]) ? afterWithdrawal(sides[role], battle[role].faction) : sides[role];
  const outcome = resolveBattle(staying('aggressor'), staying('defender'));
  const result = (role: Role): Calculation[Role] => {
    const [{ troops }, { ally }, bonus] = [staying(role), battle[role], nativeBonus(battle, role)];
    const sheltered = outcome.decidedBy === 'explosion' && bonus !== undefined;
    const losses = sheltered ? explosionLosses(wholeArmy(troops), bonus) : outcome[role].losses;
    const [first = { normal: 0, elite: 0 }] = losses;
    return {
      ...outcome[role],
      losses,
      troops,
      withdrawn: less(wholeArmy(sides[role].troops), wholeArmy(troops)),
      reservesLost: reinforces(sides[role].plan) ? REINFORCEMENTS_COST : 0,
      allyLosses: ally && (outcome.winner === role ? partOf(troops, first, ally.faction) : ally.forces),
    };
  };
  return { ...outcome, aggressor: result('aggressor'), defender: result('defender') };
}

/** The battle as a table would report it. */
export function describedReport(battle: DescribedBattle, outcome: Calculation): BattleReport {
  const sideOf = (role: Role): ReportSide => {
    const [{ faction, ally, callsTraitor }, { troops, losses, allyLosses }] = [battle[role], outcome[role]];
    const lost = (losses.length === 1 && losses[0]) || null;
    return {
      faction,
      owners: ownersOf(battle[role]),
      troops,
      plan: describedPlan(battle, role),
      traitorCalledBy: callsTraitor ? faction : null,
      lost,
      ...(lost && ally && allyLosses && { lostBy: { [faction]: less(lost, allyLosses), [ally.faction]: allyLosses } }),
    };
  };
  return { turn: 0, area: battle.territory, outcome, aggressor: sideOf('aggressor'), defender: sideOf('defender') };
}
