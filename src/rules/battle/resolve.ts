import { type CardId, CARDS } from '../cards/catalog';
import { leader } from '../leaders';
import { lossOptions, wholeArmy } from './dial';
import { type Combatant, opposite, type Outcome, type Plan, type Role, ROLES, type SideOutcome } from './types';

export function planCards({ hero, weapon, defense }: Plan): CardId[] {
  return [hero, weapon, defense].filter((card) => card !== null);
}

/** BATTLE-7. */
export function fitsSlot(card: CardId, slot: 'weapon' | 'defense'): boolean {
  return CARDS[card].type === slot || CARDS[card].type === 'worthless';
}

function printedStrength(plan: Plan): number {
  return plan.leader ? leader(plan.leader).strength : 0;
}

function isLed(plan: Plan): boolean {
  return plan.leader !== null || plan.hero !== null;
}

/** What the plan's leader and escort add if the leader lives. */
export function leaderStrength(plan: Plan): number {
  return printedStrength(plan) + (plan.escort?.bonus ?? 0);
}

/** Whether the holder of the right Traitor card could call it against this plan (BATTLE-25, ATR-14). */
export function canBetray(plan: Plan): boolean {
  return plan.leader !== null && plan.escort === null;
}

/** Whether the card in a weapon slot kills a leader who has that card in the defense slot (BATTLE-18). */
export function kills(weapon: CardId | null, defense: CardId | null): boolean {
  const harm = weapon && CARDS[weapon].harm;
  return Boolean(harm) && (!defense || CARDS[defense].harm !== harm);
}

/** BATTLE-30. */
export function explodes(cards: readonly (CardId | null)[]): boolean {
  return cards.includes('lasgun') && cards.includes('shield');
}

type Sides = Record<Role, Combatant>;
type Verdict = Pick<Outcome, 'winner' | 'decidedBy'> & { killedBy: Record<Role, SideOutcome['killedBy']> };

function totalOf(plan: Plan, killedBy: SideOutcome['killedBy']): number {
  return plan.dial + (killedBy ? 0 : leaderStrength(plan));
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
  const killedBy = deaths('weapon', (role) => kills(sides[opposite(role)].plan.weapon, sides[role].plan.defense));
  const lead = totalOf(sides.aggressor.plan, killedBy.aggressor) - totalOf(sides.defender.plan, killedBy.defender);
  return { winner: lead >= 0 ? 'aggressor' : 'defender', decidedBy: lead === 0 ? 'tie' : 'totals', killedBy };
}

function sideOutcome(sides: Sides, verdict: Verdict, role: Role): SideOutcome {
  const { plan, troops } = sides[role];
  const killedBy = verdict.killedBy[role];
  const total = totalOf(plan, killedBy);
  const cards = planCards(plan);
  const common = { killedBy, leaderStrength: total - plan.dial, total, spicePaid: plan.spice };
  if (verdict.winner !== role) {
    return { ...common, losses: [wholeArmy(troops)], spiceGained: 0, discards: cards, mayKeep: [] };
  }

  const spiceGained = ROLES.reduce(
    (sum, each) => sum + (verdict.killedBy[each] ? printedStrength(sides[each].plan) : 0),
    0,
  );
  if (verdict.decidedBy === 'traitor') {
    return { ...common, losses: [{ normal: 0, elite: 0 }], spicePaid: 0, spiceGained, discards: [], mayKeep: cards };
  }
  return {
    ...common,
    losses: lossOptions(troops, plan.dial, plan.spice),
    spiceGained,
    discards: plan.hero ? [plan.hero] : [],
    mayKeep: cards.filter((card) => card !== plan.hero),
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
