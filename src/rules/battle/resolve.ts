import { type CardId, CARDS } from '../cards/catalog';
import type { LeaderId } from '../ids';
import { HERO_TRAITOR, leader } from '../leaders';
import { lossOptions, wholeArmy } from './dial';
import { type Combatant, opposite, type Outcome, type Plan, type Role, ROLES, type SideOutcome } from './types';
import { explodes, fatalWeapon, silencer, weaponUsed } from './weapons';

export function planCards({ hero, weapon, defense }: Plan): CardId[] {
  return [hero, weapon, defense].filter((card) => card !== null);
}

/** The strength of the plan's disc, which is also what its death pays (TLX-15, TLX-16). */
function discStrength(plan: Plan, opposing?: Plan): number {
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

type Sides = Record<Role, Combatant>;
type Verdict = Pick<Outcome, 'winner' | 'decidedBy'> & { killedBy: Record<Role, SideOutcome['killedBy']> };

function totalOf(sides: Sides, killedBy: Verdict['killedBy'], role: Role): number {
  const { plan } = sides[role];
  return plan.dial + (killedBy[role] ? 0 : leaderStrength(plan, sides[opposite(role)].plan));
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
  if (explodes(ROLES.flatMap((role) => planCards(sides[role].plan)))) {
    return { winner: null, decidedBy: 'explosion', killedBy: deaths('explosion', () => true) };
  }
  const killedBy = deaths('weapon', (role) => fatalWeapon(sides[role].plan, sides[opposite(role)].plan) !== null);
  const lead = totalOf(sides, killedBy, 'aggressor') - totalOf(sides, killedBy, 'defender');
  return { winner: lead >= 0 ? 'aggressor' : 'defender', decidedBy: lead === 0 ? 'tie' : 'totals', killedBy };
}

function sideOutcome(sides: Sides, verdict: Verdict, role: Role): SideOutcome {
  const { plan, troops } = sides[role];
  const killedBy = verdict.killedBy[role];
  const total = totalOf(sides, verdict.killedBy, role);
  const cards = planCards(plan);
  const common = { killedBy, leaderStrength: total - plan.dial, total, spicePaid: plan.spice };
  if (verdict.winner !== role) {
    return { ...common, losses: [wholeArmy(troops)], spiceGained: 0, discards: cards, mayKeep: [] };
  }

  const spiceGained = ROLES.reduce(
    (sum, each) => sum + (verdict.killedBy[each] ? discStrength(sides[each].plan, sides[opposite(each)].plan) : 0),
    0,
  );
  if (verdict.decidedBy === 'traitor') {
    return { ...common, losses: [{ normal: 0, elite: 0 }], spicePaid: 0, spiceGained, discards: [], mayKeep: cards };
  }
  const isSpent = (card: CardId): boolean =>
    card === plan.hero || (card === weaponUsed(plan) && CARDS[card].singleUse === true);
  return {
    ...common,
    losses: lossOptions(troops, plan.dial, plan.spice),
    spiceGained: silencer(sides.aggressor.plan, sides.defender.plan) ? 0 : spiceGained,
    discards: cards.filter(isSpent),
    mayKeep: cards.filter((card) => !isSpent(card)),
  };
}

/** The itemised result of two legal plans (BATTLE-17 to BATTLE-30). It reads nothing else and changes nothing. */
export function resolveBattle(aggressor: Combatant, defender: Combatant): Outcome {
  const sides = { aggressor, defender };
  const verdict = decide(sides);
  return {
    winner: verdict.winner,
    decidedBy: verdict.decidedBy,
    aggressor: sideOutcome(sides, verdict, 'aggressor'),
    defender: sideOutcome(sides, verdict, 'defender'),
  };
}
