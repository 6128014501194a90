// One side of a battle, put into the solver's numbers.
import {
  canBetray,
  type CardId,
  type LeaderId,
  type Plan,
  REINFORCEMENTS_COST,
  reinforces,
  traitorCardOf,
  withdraws,
} from '../../rules/reference';
import { traitorRisk } from '../heuristics/beliefs';
import { cardsAtStake, Clashes, type Entry } from '../heuristics/clashes';
import { commitmentsOf, type Fight, stakesOf } from '../heuristics/fight';
import { bestOf, type Mind } from '../heuristics/mind';
import { type Loadout, NONE, planOf } from '../heuristics/planner';
import { type Dial, termsOf, type Wager, wagersOf } from '../heuristics/wagers';
import { callsTraitorsIn } from '../heuristics/worlds';
import { thrift } from '../heuristics/worth';
import type { Move, Player, Row, Type } from './solver';

export interface Play extends Move {
  loadout: Loadout;
  wager: Wager;
}

/** A lead that no dial gives. */
const HOPELESS = 1000;

export function loadoutOf({ leader, hero, escort, weapon, defense }: Plan): Loadout {
  const named = (card: CardId | null): string => card ?? NONE;
  return { leader: leader ?? named(hero), escort: escort?.id ?? NONE, weapon: named(weapon), defense: named(defense) };
}

/** Of the ways to pay for each dial, the best at each of these chances of winning. */
function bestWays(wagers: readonly Wager[], chances: readonly number[]): Wager[] {
  const byDial = new Map<number, Wager[]>();
  for (const wager of wagers) if (!byDial.get(wager.dial)?.push(wager)) byDial.set(wager.dial, [wager]);
  const best = [...byDial.values()].flatMap((ways) =>
    chances.map((chance) => bestOf(ways, ({ won, lost }) => chance * won + (1 - chance) * lost) as Wager),
  );
  return [...new Set(best)];
}

/** Makes the moves that go with some loadouts, for a mind that has these dials to choose from. */
export type Mover = (loadouts: readonly Loadout[]) => Play[];

export class Corner implements Player<Play> {
  types: Type<Play>[] = [];
  readonly steps: number;
  opponent: Corner = this;
  private readonly plans: Plan[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly rows: { row: Row; entry: Entry; dancer: number }[] = [];
  private readonly opposing: Entry[] = [];
  private readonly clashes: Clashes;
  private readonly unscathed: number;
  private readonly ground: number;

  /** `leaders` are all that either side might play. */
  constructor(
    readonly mind: Mind,
    readonly fight: Fight,
    leaders: readonly LeaderId[],
    private readonly dancerRisk: (leader: LeaderId) => number = () => 0,
  ) {
    this.steps = 1 + 2 * Math.max(...commitmentsOf(mind, fight.own).map(({ dial }) => dial));
    this.clashes = new Clashes(mind, fight, leaders);
    this.unscathed = wagersOf(mind, termsOf(mind, fight), [{ dial: 0, spice: 0 }])[0]?.won ?? 0;
    this.ground = stakesOf(mind, fight).hold;
  }

  numberOf(loadout: Loadout): number {
    const { leader, escort, weapon, defense, carry, stake = 0 } = loadout;
    const key = `${leader} ${escort} ${weapon} ${defense} ${carry} ${stake}`;
    let number = this.numbers.get(key);
    if (number === undefined) this.numbers.set(key, (number = this.plans.push(planOf(loadout)) - 1));
    return number;
  }

  planOf({ row, wager: { dial, spice } }: Play): Plan {
    return { ...(this.plans[row] as Plan), dial, spice };
  }

  mover(mind: Mind, dials: readonly Dial[], chances: readonly number[]): Mover {
    const terms = termsOf(mind, this.fight);
    const known = new Map<number, Wager[]>();
    return (loadouts) => {
      const plays: Play[] = [];
      for (const loadout of loadouts) {
        const row = this.numberOf(loadout);
        const plan = this.plans[row] as Plan;
        const [stake, withdrawing] = [plan.stake ?? 0, withdraws({ plan }, { callsTraitor: false })];
        const key = 2 * stake + Number(withdrawing);
        const wagers = known.get(key) ?? bestWays(wagersOf(mind, terms, dials, { stake, withdrawing }), chances);
        known.set(key, wagers);
        for (const wager of wagers)
          plays.push({ row, step: 2 * wager.dial, won: wager.won, lost: wager.lost, loadout, wager });
      }
      return plays;
    };
  }

  row(number: number): Row {
    const { mind, clashes, opposing } = this;
    const { row, entry, dancer } = (this.rows[number] ??= this.begin(this.plans[number] as Plan));
    const { plans } = this.opponent;
    if (row.lead.length === plans.length) return row;
    const toll = reinforces(entry.plan) ? thrift(mind) * mind.weights.force * REINFORCEMENTS_COST : 0;
    for (let at = row.lead.length; at < plans.length; at++) {
      const theirs = (opposing[at] ??= clashes.entry(plans[at] as Plan, 'enemy'));
      const { needs, won, lost, free } = clashes.between(entry, theirs);
      row.lead.push(Math.min(HOPELESS, Math.ceil(2 * needs)) | 0);
      row.won.push(won + (free ? this.unscathed : 0) - dancer - toll);
      row.lost.push(lost - toll);
      row.free.push(free);
    }
    return row;
  }

  private begin(plan: Plan): Corner['rows'][number] {
    const { mind, fight } = this;
    const entry = this.clashes.entry(plan, 'own');
    const suspect = callsTraitorsIn(mind, fight.enemy.faction, fight.area) && canBetray(plan) && traitorCardOf(plan);
    const risk = suspect ? traitorRisk(mind, suspect, fight.enemy.faction) : 0;
    const betrayed = -thrift(mind) * (cardsAtStake(mind, plan) + entry.leaderWorth);
    const dancer = plan.leader ? this.dancerRisk(plan.leader) * (this.ground + thrift(mind) * entry.leaderWorth) : 0;
    return { row: { lead: [], won: [], lost: [], free: [], risk, betrayed }, entry, dancer };
  }
}
