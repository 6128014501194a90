import { type CardId, CARDS } from '../cards/catalog';
import type { LeaderId } from '../ids';
import { HERO_TRAITOR, leader } from '../leaders';
import { distinct, without } from '../table/lists';
import { lossOptions, wholeArmy } from './dial';
import { noEffects, withEffects } from './effects';
import {
  type Combatant,
  type Effects,
  type Item,
  type Losses,
  opposite,
  type Outcome,
  type Plan,
  type Role,
  ROLES,
  type SideOutcome,
} from './types';
import { burner, explodes, fatalWeapon, mirrored, silencer, tacticsOf } from './weapons';

export function planCards({ hero, weapon, defense }: Plan): CardId[] {
  return [hero, weapon, defense].filter((card) => card !== null);
}

/** The strength of the plan's disc, which is also what its death pays (TLX-15, TLX-16). */
export function discStrength(plan: Plan, opposing?: Plan): number {
  if (!plan.leader) return 0;
  const { strength, mirrors } = leader(plan.leader);
  if (!mirrors) return strength;
  return opposing?.leader ? leader(opposing.leader).strength : 0;
}

function isLed(plan: Plan): boolean {
  return plan.leader !== null || plan.hero !== null;
}

/** What the plan's leader and escort add if the leader lives. Without the opposing plan, a leader who mirrors has 0. */
export function leaderStrength(plan: Plan, opposing?: Plan): number {
  return silencer(plan, opposing ?? plan) ? 0 : discStrength(plan, opposing) + (plan.escort?.bonus ?? 0);
}

/** The Traitor card that names whoever leads this plan, whether or not the game has that card (CARD-31). */
export function traitorCardOf(plan: Plan): LeaderId | null {
  return plan.leader ?? (plan.hero && HERO_TRAITOR);
}

/** Whether the holder of the right Traitor card could call it against this plan (BATTLE-25, ATR-14). */
export function canBetray(plan: Plan): boolean {
  return isLed(plan) && plan.escort === null;
}

type Sides = Record<Role, Required<Combatant>>;
type Deaths = Record<Role, SideOutcome['killedBy']>;
type Verdict = Pick<Outcome, 'winner' | 'decidedBy' | 'tieWonBy'> & { killedBy: Deaths };

const NO_EFFECTS = noEffects();

function itemOf({ name, rule, amount }: Item): Item {
  return { name, rule, amount };
}

function weaponAgainst(sides: Sides, role: Role): CardId | null {
  const guards = sides[role].effects.guards.map(({ card }) => card);
  return fatalWeapon(sides[role].plan, sides[opposite(role)].plan, guards);
}

function rescueOf(sides: Sides, { decidedBy, killedBy }: Verdict, role: Role): SideOutcome['savedBy'] {
  const { plan, effects } = sides[role];
  const [guard] = effects.guards;
  if (!guard || killedBy[role] || !isLed(plan) || !['totals', 'tie'].includes(decidedBy)) return undefined;
  const weapon = fatalWeapon(plan, sides[opposite(role)].plan);
  return weapon ? { name: guard.name, rule: guard.rule, weapon } : undefined;
}

/** The sets of forces that a side's dial can stand for. */
export function dialedSets({ troops, plan }: Pick<Combatant, 'troops' | 'plan'>): Losses[] {
  const sets = lossOptions(troops, plan.dial, plan.spice);
  return plan.pieces === undefined ? sets : sets.filter(({ normal, elite }) => normal + elite === plan.pieces);
}

/** How many forces the side may have left off its dial, most first (RCARD-42, RCARD-44). */
export function undialedCounts(side: Pick<Combatant, 'troops' | 'plan'>): number[] {
  const army = wholeArmy(side.troops);
  const counts = dialedSets(side).map(({ normal, elite }) => army.normal + army.elite - normal - elite);
  return distinct(counts).sort((a, b) => b - a);
}

function tally(sides: Sides, killedBy: Deaths, role: Role): Pick<SideOutcome, 'leaderStrength' | 'bonuses' | 'total'> {
  const { plan } = sides[role];
  if (burner(sides.aggressor.plan, sides.defender.plan))
    return { leaderStrength: 0, bonuses: [], total: undialedCounts(sides[role])[0] ?? 0 };
  const leaderCounts = (whose: Role): boolean =>
    isLed(sides[whose].plan) && !killedBy[whose] && !silencer(sides.aggressor.plan, sides.defender.plan);
  const bonuses: Item[] = [];
  for (const giver of [role, opposite(role)]) {
    for (const bonus of sides[giver].effects.bonuses) {
      const { forOpponent = false, needsLeader } = bonus;
      if (forOpponent === (giver !== role) && (!needsLeader || leaderCounts(giver))) bonuses.push(itemOf(bonus));
    }
  }
  const strength = leaderCounts(role) ? leaderStrength(plan, sides[opposite(role)].plan) : 0;
  const total = bonuses.reduce((sum, bonus) => sum + bonus.amount, plan.dial + strength);
  return { leaderStrength: strength, bonuses, total };
}

function breakTie(sides: Sides): Pick<Verdict, 'winner' | 'tieWonBy'> {
  for (const role of ROLES) {
    const { winsTies } = sides[role].effects;
    if (winsTies) return { winner: role, tieWonBy: winsTies };
  }
  return { winner: 'aggressor' };
}

function decide(sides: Sides): Verdict {
  const deaths = (cause: SideOutcome['killedBy'], dies: (role: Role) => boolean): Verdict['killedBy'] => ({
    aggressor: isLed(sides.aggressor.plan) && dies('aggressor') ? cause : null,
    defender: isLed(sides.defender.plan) && dies('defender') ? cause : null,
  });

  const [caller, secondCaller] = ROLES.filter((role) => sides[role].callsTraitor);
  if (caller) {
    const killedBy = deaths('traitor', (role) => sides[opposite(role)].callsTraitor);
    return secondCaller
      ? { winner: null, decidedBy: 'double-traitor', killedBy }
      : { winner: caller, decidedBy: 'traitor', killedBy };
  }
  if (explodes([...planCards(sides.aggressor.plan), ...planCards(sides.defender.plan)])) {
    return { winner: null, decidedBy: 'explosion', killedBy: deaths('explosion', () => true) };
  }
  const killedBy = deaths('weapon', (role) => weaponAgainst(sides, role) !== null);
  const lead = tally(sides, killedBy, 'aggressor').total - tally(sides, killedBy, 'defender').total;
  if (lead === 0) return { ...breakTie(sides), decidedBy: 'tie', killedBy };
  return { winner: lead > 0 ? 'aggressor' : 'defender', decidedBy: 'totals', killedBy };
}

/** The cards of its plan that a winner may keep. */
function keepableCards({ plan, effects }: Sides[Role], byTreachery: boolean): CardId[] {
  const isUsedUp = (card: CardId): boolean =>
    card === plan.hero || (CARDS[card].singleUse === true && !(CARDS[card].keptIfUnused && plan.usesWeapon === false));
  return without(planCards(plan), effects.spent).filter(
    (card) => byTreachery || effects.reusable.includes(card) || !isUsedUp(card),
  );
}

function bounty(sides: Sides, { decidedBy, killedBy }: Verdict): number {
  if (decidedBy !== 'traitor' && silencer(sides.aggressor.plan, sides.defender.plan)) return 0;
  return ROLES.reduce(
    (sum, role) => sum + (killedBy[role] ? discStrength(sides[role].plan, sides[opposite(role)].plan) : 0),
    0,
  );
}

function sideOutcome(sides: Sides, verdict: Verdict, role: Role): SideOutcome {
  const side = sides[role];
  const won = verdict.winner === role;
  const byTreachery = won && verdict.decidedBy === 'traitor';
  const killedBy = verdict.killedBy[role];
  const mayKeep = won ? keepableCards(side, byTreachery) : [];
  const payouts = verdict.decidedBy === 'double-traitor' ? [] : side.effects.payouts;
  const spicePaid = byTreachery ? 0 : side.plan.spice;
  const { subsidy } = side.effects;
  const { leaderStrength: strength, bonuses, total } = tally(sides, verdict.killedBy, role);
  const outcome: SideOutcome = {
    killedBy,
    killedWith: killedBy === 'weapon' ? weaponAgainst(sides, role) : null,
    leaderStrength: strength,
    bonuses,
    total,
    losses: byTreachery ? [{ normal: 0, elite: 0 }] : won ? dialedSets(side) : [wholeArmy(side.troops)],
    spicePaid,
    spiceGained: won ? bounty(sides, verdict) : 0,
    payouts: payouts.filter(({ amount, needsWin }) => amount > 0 && (won || !needsWin)).map(itemOf),
    discards: without(planCards(side.plan), mayKeep),
    mayKeep,
    keepable: keepableCards(side, false),
  };
  const savedBy = rescueOf(sides, verdict, role);
  if (savedBy) outcome.savedBy = savedBy;
  if (subsidy && spicePaid > 0) outcome.subsidy = { ...subsidy, amount: Math.min(subsidy.amount, spicePaid) };
  return outcome;
}

/** A side with what its own cards bring. */
function prepared({ troops, plan, callsTraitor, effects = NO_EFFECTS }: Combatant, opposing: Plan): Sides[Role] {
  return { troops, plan: mirrored(plan, opposing), callsTraitor, effects: withTactics(effects, plan) };
}

function withTactics(effects: Effects, plan: Plan): Effects {
  const spent = tacticsOf(plan);
  if (spent.length === 0) return effects;
  const bonuses = spent
    .map((card) => CARDS[card])
    .flatMap(({ name, rule, bonus }) => (bonus ? [{ name, rule, amount: bonus }] : []));
  return withEffects(effects, { bonuses, spent });
}

/** The itemised result of two legal plans (BATTLE-17 to BATTLE-30). It reads nothing else and changes nothing. */
export function resolveBattle(aggressor: Combatant, defender: Combatant): Outcome {
  const sides = { aggressor: prepared(aggressor, defender.plan), defender: prepared(defender, aggressor.plan) };
  const verdict = decide(sides);
  const outcome: Outcome = {
    winner: verdict.winner,
    decidedBy: verdict.decidedBy,
    aggressor: sideOutcome(sides, verdict, 'aggressor'),
    defender: sideOutcome(sides, verdict, 'defender'),
  };
  if (verdict.tieWonBy) outcome.tieWonBy = verdict.tieWonBy;
  return outcome;
}
