// Scores the bot's battle plans against the plans that the other side might make.
import {
  burner,
  canBetray,
  type CardId,
  effectsInView,
  type Escort,
  explodes,
  isCard,
  isLeader,
  type LeaderId,
  type Plan,
  planCards,
  REINFORCEMENTS_COST,
  reinforces,
  size,
  traitorCardOf,
  wholeArmy,
  withdraws,
} from '../../rules/reference';
import { traitorRisk } from './beliefs';
import { cardsAtStake, type Clash, Clashes, type Entry, payoutWorth } from './clashes';
import { commitmentsOf, type Fight } from './fight';
import { bestOf, type Mind } from './mind';
import { EMPTY_PLAN, likelyPlans } from './opponent';
import { gapCost } from './powers/leader-gap';
import { type Dial, type Terms, termsOf, type Wager, wagersOf } from './wagers';
import { callsTraitorsIn, nativeBonus } from './worlds';
import { thrift } from './worth';

export const NONE = 'none';
const ESCORT: Escort = { id: 'escort', name: 'Escort', bonus: 2 };

/** The leader and cards of a plan, as the ids of their options. */
export type Loadout = Record<'leader' | 'escort' | 'weapon' | 'defense', string> & { carry?: string; stake?: number };
export interface Scored {
  loadout: Loadout;
  wager: Wager;
  score: number;
}

/** One of the other side's likely plans. */
interface Threat {
  entry: Entry;
  dial: number;
  /** The most forces that its dial can leave undialed. */
  undialed: number;
  /** What beating its dial would bring from the bank. */
  prize: number;
  chance: number;
}

export function planOf({ leader, escort, weapon, defense, carry, stake }: Loadout): Plan {
  const card = (id: string): CardId | null => (isCard(id) ? id : null);
  const plan: Plan = {
    leader: isLeader(leader) ? leader : null,
    hero: card(leader),
    escort: escort === NONE ? null : ESCORT,
    weapon: card(weapon),
    defense: card(defense),
    dial: 0,
    spice: 0,
  };
  if (carry === 'yes') plan.carriesWeapon = true;
  if (stake) plan.stake = stake;
  return plan;
}

/** Scores one set of the bot's loadouts, each with every dial that could be the best. */
export class Planner {
  private readonly own: { loadout: Loadout; plan: Plan }[];
  private readonly terms: Terms;
  private readonly clashes: Clashes;
  private readonly threats: Threat[] = [];
  /** A Stone Burner may be played, so undialed forces may count. */
  private readonly burning: boolean;

  /** `enemyPlans` are equally likely. */
  constructor(
    private readonly mind: Mind,
    private readonly fight: Fight,
    loadouts: readonly Loadout[],
    enemyPlans: readonly Plan[] = likelyPlans(mind, fight),
  ) {
    // At home, the forces that pay for Reinforcements would come out of the army itself.
    const atHome = nativeBonus(mind, mind.seat, fight.area) > 0;
    const all = loadouts.map((loadout) => ({ loadout, plan: planOf(loadout) }));
    const harmless = all.filter(({ plan }) => !explodes(planCards(plan)) && !(atHome && reinforces(plan)));
    this.own = harmless.length > 0 ? harmless : all;
    const plans = [...this.own.map(({ plan }) => plan), ...enemyPlans];
    const leaders = [...new Set(plans.map(({ leader }) => leader))].filter((id) => id !== null);
    this.clashes = new Clashes(mind, fight, leaders);
    this.terms = termsOf(mind, fight);
    this.burning = plans.some((plan) => burner(plan));

    const dialed = this.burning
      ? commitmentsOf(mind, fight.enemy).toSorted((a, b) => size(a.forces) - size(b.forces))
      : [];
    for (const plan of enemyPlans) {
      const { dial } = plan;
      const alike = this.threats.filter(({ entry }) => isSameLoadout(entry.plan, plan));
      const known = alike.find((each) => each.dial === dial);
      if (known) {
        known.chance += 1 / enemyPlans.length;
        continue;
      }
      const fewest = dialed.find((each) => each.dial === dial)?.forces;
      this.threats.push({
        entry: alike[0]?.entry ?? this.clashes.entry(plan, 'enemy'),
        dial,
        undialed: fewest ? size(wholeArmy(fight.enemy.troops)) - size(fewest) : 0,
        prize: this.threats.find((each) => each.dial === dial)?.prize ?? this.prizeFor(dial),
        chance: 1 / enemyPlans.length,
      });
    }
  }

  best(dials: readonly Dial[]): (Loadout & Dial) | undefined {
    const best = bestOf(this.scored(dials), (each) => each.score);
    return best && { ...best.loadout, dial: best.wager.dial, spice: best.wager.spice };
  }

  scored(dials: readonly Dial[]): Scored[] {
    const { mind, fight, clashes, terms, burning } = this;
    const known = new Map<number, Wager[]>();
    const risks = new Map<LeaderId, number>();
    const karama = gapCost(mind);
    const unscathed = wagersOf(mind, terms, [{ dial: 0, spice: 0 }])[0]?.won ?? 0;
    const fearsTraitors = callsTraitorsIn(mind, fight.enemy.faction, fight.area);
    const scored: Scored[] = [];
    for (const { loadout, plan } of this.own) {
      const { stake = 0 } = plan;
      const withdrawing = withdraws({ plan }, { callsTraitor: false });
      const key = 2 * stake + Number(withdrawing);
      const wagers = known.get(key) ?? wagersOf(mind, terms, dials, { stake, withdrawing, burning });
      known.set(key, wagers);
      const entry = clashes.entry(plan, 'own');
      const met = this.threats.map((threat) => clashes.between(entry, threat.entry));
      const suspect = fearsTraitors && canBetray(plan) && traitorCardOf(plan);
      const risk = suspect ? (risks.get(suspect) ?? traitorRisk(mind, suspect, fight.enemy.faction)) : 0;
      if (suspect) risks.set(suspect, risk);
      const betrayed = -thrift(mind) * (cardsAtStake(mind, plan) + entry.leaderWorth);
      const toll = reinforces(plan) ? thrift(mind) * mind.weights.force * REINFORCEMENTS_COST : 0;
      for (const wager of wagers) {
        const fair = this.expected(met, wager, unscathed, karama);
        scored.push({ loadout, wager, score: (1 - risk) * fair + risk * (betrayed + wager.lost) - toll });
      }
    }
    return scored;
  }

  /** What a wager brings on average, given a loadout's clash with each threat. */
  private expected(met: readonly Clash[], wager: Wager, unscathed: number, karama: number): number {
    const { threats } = this;
    let sum = 0;
    for (let at = 0; at < threats.length; at++) {
      const { dial, undialed, prize, chance } = threats[at] as Threat;
      const { needs, gap, burns, won, lost, free } = met[at] as Clash;
      const short = needs + (burns ? undialed - wager.undialed : dial - wager.dial);
      if (free) sum += chance * (won + prize + unscathed);
      else if (short > gap) sum += chance * (lost + wager.lost);
      else sum += chance * (won + prize + wager.won - (short > 0 ? karama : 0));
    }
    return sum;
  }

  private prizeFor(dial: number): number {
    const { payouts } = effectsInView(this.mind.view, this.fight.role, EMPTY_PLAN, { ...EMPTY_PLAN, dial });
    return thrift(this.mind) * payoutWorth(payouts);
  }
}

function isSameLoadout(one: Plan, other: Plan): boolean {
  return (
    one.leader === other.leader &&
    one.weapon === other.weapon &&
    one.defense === other.defense &&
    one.hero === other.hero
  );
}
