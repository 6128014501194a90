// How one leader and pair of cards fares against another, whatever is dialed.
import {
  burner,
  canBetray,
  type CardId,
  CARDS,
  copiable,
  type FactionId,
  forecastInView,
  leader,
  type LeaderId,
  mirrored,
  opposite,
  type Outcome,
  placesOf,
  type Plan,
  planCards,
  servesPlan,
  traitorCardOf,
  weaponPlayed,
} from '../../rules/reference';
import type { Fight } from './fight';
import { bestOf, type Mind, remembered, sumOf } from './mind';
import { EMPTY_PLAN } from './opponent';
import { gapOpenTo, mayAddGap } from './powers/leader-gap';
import { callsTraitorsIn } from './worlds';
import { heldWorth, leaderWorth, thrift } from './worth';

const BONANZA_WORTH = 2;

export interface Clash {
  /** How far the bot's dial must exceed the other side's to win. */
  needs: number;
  /** What Ecaz's special Karama could add once the plans are shown. */
  gap: number;
  /** Under a Stone Burner, the most undialed forces win instead. */
  burns: boolean;
  /** What a win and a defeat bring, besides forces, support and ground. */
  won: number;
  lost: number;
  /** The bot would call a traitor, and pay nothing. */
  free: boolean;
}

/** A plan without its dial, ready to meet others. */
export interface Entry {
  /** The plan as it is resolved, perhaps under a stand-in for its leader. */
  pattern: Pattern;
  plan: Plan;
  /** The leader's strength, less that of its stand-in. */
  extra: number;
  leaderWorth: number;
  /** The bot holds this leader's Traitor card. */
  betrays: boolean;
  /** Its leader takes the strength of the other, for whom nobody can then stand in. */
  mirrors: boolean;
  /** The same plan with no stand-in, once that has been needed. */
  literal: Entry | undefined;
}

/** What the resolver cannot tell apart, but for a leader's strength. */
interface Pattern {
  plan: Plan;
  /** Against each opposing pattern that it has met. */
  rulings: Map<Pattern, Ruling[]>;
}

/** What the resolver says of two patterns. */
interface Ruling {
  behind: number;
  burns: boolean;
  free: boolean;
  /** Whether each leader's strength is in its total, and whether it dies. */
  ownCounts: boolean;
  enemyCounts: boolean;
  ownDies: boolean;
  enemyDies: boolean;
  /** The rest of what a win and a defeat bring. */
  won: number;
  lost: number;
}

/** For each card, the first that differs from it only in its name and wording. */
export const LIKENESS = new Map<CardId | null, CardId>();
const looks = new Map<string, CardId>();
for (const [id, card] of Object.entries(CARDS) as [CardId, (typeof CARDS)[CardId]][]) {
  const look = JSON.stringify({ ...card, name: '', text: '' });
  if (!looks.has(look)) looks.set(look, id);
  LIKENESS.set(id, card.type === 'weapon' || card.type === 'worthless' ? (looks.get(look) ?? id) : id);
}

const handWorth = remembered((mind, card: CardId) => heldWorth(mind, card));

export function payoutWorth(payouts: readonly { amount: number }[]): number {
  return sumOf(payouts, (each) => each.amount) / 2;
}

/** What the cards of a plan are worth to the bot, which a defeat would take. Worthless cards make it less. */
export function cardsAtStake(mind: Mind, plan: Plan): number {
  return sumOf(planCards(plan), (card) => handWorth(mind, card));
}

/**
 * Resolving a battle is slow, and most leaders differ only in strength. So one stands in for them all, each pairing
 * of cards is resolved once, and the difference in strength is added afterwards.
 */
export class Clashes {
  private readonly patterns = new Map<string, Pattern>();
  private readonly standIn: LeaderId | undefined;
  private readonly winsTies: boolean;
  private readonly callsTraitors: boolean;
  private readonly gapIsOpen: boolean;

  /** `leaders` are all that either side might play. */
  constructor(
    private readonly mind: Mind,
    private readonly fight: Fight,
    leaders: readonly LeaderId[],
  ) {
    const ordinary = leaders.filter((id) => this.isOrdinary(id));
    this.standIn = bestOf(ordinary, (id) => leader(id).strength);
    this.callsTraitors = callsTraitorsIn(mind, mind.seat, fight.area);
    this.gapIsOpen = mayAddGap(mind);
    // A native is ahead before anything is dialed, so the dials make up the difference.
    const bare = this.resolve(EMPTY_PLAN, EMPTY_PLAN, false);
    const [own, theirs] = [bare[fight.role].total, bare[opposite(fight.role)].total];
    const level =
      own === theirs ? bare : this.resolve({ ...EMPTY_PLAN, dial: theirs }, { ...EMPTY_PLAN, dial: own }, false);
    this.winsTies = level.winner === fight.role;
  }

  entry(plan: Plan, side: 'own' | 'enemy', literally = false): Entry {
    const { mind, standIn } = this;
    const betrays =
      side === 'enemy' &&
      this.callsTraitors &&
      canBetray(plan) &&
      mind.secrets.traitors.includes(traitorCardOf(plan) as LeaderId);
    const led = plan.leader && standIn && !literally && this.isOrdinary(plan.leader) ? standIn : plan.leader;
    // Like cards are worth the same to the bot too.
    const [weapon, defense] = [LIKENESS.get(plan.weapon), LIKENESS.get(plan.defense)];
    const rest = `${plan.hero} ${plan.escort?.id} ${plan.carriesWeapon} ${plan.stake}`;
    const key = `${side} ${betrays} ${led} ${weapon} ${defense} ${rest}`;
    let pattern = this.patterns.get(key);
    if (!pattern) {
      pattern = { plan: { ...plan, leader: led, dial: 0, spice: 0 }, rulings: new Map() };
      this.patterns.set(key, pattern);
    }
    return {
      pattern,
      plan,
      extra: plan.leader && led ? leader(plan.leader).strength - leader(led).strength : 0,
      leaderWorth: plan.leader ? leaderWorth(mind, plan.leader) : 0,
      betrays,
      mirrors: plan.leader !== null && leader(plan.leader).mirrors === true,
      literal: undefined,
    };
  }

  between(own: Entry, theirs: Entry): Clash {
    if (theirs.mirrors) own = own.literal ??= this.entry(own.plan, 'own', true);
    if (own.mirrors) theirs = theirs.literal ??= this.entry(theirs.plan, 'enemy', true);
    let rulings = own.pattern.rulings.get(theirs.pattern);
    if (!rulings) {
      const [plan, opposing] = [own.pattern.plan, theirs.pattern.plan];
      const weapon = weaponPlayed(mirrored(plan, opposing));
      const optional = weapon && CARDS[weapon].optional && plan.usesWeapon === undefined;
      const ways = optional ? [true, false].map((usesWeapon) => ({ ...plan, usesWeapon })) : [plan];
      rulings = ways.map((way) => this.rule(way, opposing, theirs.betrays));
      own.pattern.rulings.set(theirs.pattern, rulings);
    }
    const used = this.clash(rulings[0] as Ruling, own, theirs);
    if (rulings.length === 1) return used;
    // Whether to use an optional weapon is chosen with both plans in sight.
    const unused = this.clash(rulings[1] as Ruling, own, theirs);
    return used.won - used.needs > unused.won - unused.needs ? used : unused;
  }

  private clash(ruling: Ruling, own: Entry, theirs: Entry): Clash {
    const slain = ruling.enemyDies ? theirs.leaderWorth : 0;
    const fallen = ruling.ownDies ? own.leaderWorth : 0;
    return {
      needs: ruling.behind + (ruling.enemyCounts ? theirs.extra : 0) - (ruling.ownCounts ? own.extra : 0),
      gap: this.gapIsOpen && !ruling.burns ? gapOpenTo(own.plan, theirs.plan) : 0,
      burns: ruling.burns,
      won: thrift(this.mind) * (ruling.won + slain - 0.5 * fallen),
      lost: thrift(this.mind) * (ruling.lost + 0.3 * slain - fallen),
      free: ruling.free,
    };
  }

  private rule(plan: Plan, theirs: Plan, free: boolean): Ruling {
    const { mind } = this;
    const { role } = this.fight;
    const outcome = this.resolve(plan, theirs, free);
    const [own, enemy] = [outcome[role], outcome[opposite(role)]];
    const kept = free ? own.mayKeep : own.keepable;
    const shed = sumOf(planCards(plan), (card) =>
      kept.includes(card) ? Math.min(0, handWorth(mind, card)) : handWorth(mind, card),
    );
    const earned = payoutWorth(own.payouts);
    return {
      behind: outcome.decidedBy === 'explosion' ? Infinity : enemy.total - own.total + (this.winsTies ? 0 : 0.25),
      burns: burner(plan, theirs) !== null,
      free,
      ownCounts: own.leaderStrength > 0,
      enemyCounts: enemy.leaderStrength > 0,
      ownDies: own.killedBy !== null,
      enemyDies: enemy.killedBy !== null,
      won: earned + (own.killedBy ? 0 : this.bonanza(plan)) - shed,
      lost: earned - cardsAtStake(mind, plan),
    };
  }

  private isOrdinary(id: LeaderId): boolean {
    return !leader(id).mirrors && !this.mind.view.pieces.skills?.some((card) => card.leader === id);
  }

  /** A Diplomat's copy costs nothing that matters, so it is always made. */
  private withCopy(plan: Plan, faction: FactionId, opposing: Plan): Plan {
    const diplomat = this.mind.view.pieces.skills?.find((card) => card.id === 'diplomat');
    const copiedDefense = diplomat && servesPlan(diplomat, faction, plan) && copiable(plan, opposing);
    return copiedDefense ? { ...plan, copiedDefense } : plan;
  }

  private resolve(own: Plan, theirs: Plan, callsTraitor: boolean): Outcome {
    const { mind, fight } = this;
    const ours = { troops: [], plan: this.withCopy(own, fight.own.faction, theirs), callsTraitor };
    const enemy = { troops: [], plan: this.withCopy(theirs, fight.enemy.faction, own), callsTraitor: false };
    return forecastInView(mind.view, fight.role, ours, enemy);
  }

  /** What the spice that a Sandmaster adds after a win is worth. */
  private bonanza(plan: Plan): number {
    const { pieces, spice } = this.mind.view;
    const leads = pieces.skills?.some((card) => card.id === 'sandmaster' && card.leader === plan.leader);
    return leads && placesOf(this.fight.area).some((place) => spice[place]) ? BONANZA_WORTH : 0;
  }
}
