// How close each side is to winning at this turn's Mentat Pause, and what that is worth to the bot (PIT-37).
import { type AreaId, type FactionId, MOBILE_STRONGHOLD } from '../../rules/reference';
import { endgame } from './endgame';
import { type Mind, sumOf } from './mind';
import { highestDial, logistic, type Odds } from './odds';
import { ecazIsCourting } from './traps';

/** One faction's chance to control a stronghold if nobody else comes. */
export interface Control {
  faction: FactionId;
  chance: number;
}

/** What a stronghold offers a side: the chance that it has, and what a member who has yet to go could add. */
interface Claim {
  chance: number;
  opening: number;
}

/** A stronghold's claim for each path to victory in the race. */
export type Hold = readonly Claim[];

/** One way for one side to win. */
interface Path {
  target: number;
  /** How often it takes its best opening, its next best, and so on. */
  rates: readonly number[];
  /** The same when two more strongholds would win the game. */
  winningRates: readonly number[];
  /** `guard` is the dial that a newcomer would have to beat. */
  claim: (area: AreaId, control: readonly Control[], guard: number) => Claim;
}

/** A side, by the numbers of its paths, with what its nearness to victory counts for. */
interface Runner {
  paths: number[];
  weight: number;
}

/** How often a member joins its ally with a shipment, which needs no battle, and again with a move. */
const JOINS = [0.9, 0.5];
/** How often the most dangerous suitor comes to the Ecaz Ambassador, and the two agree. */
const COURTSHIP = 0.7;
const FULL_TABLE = 6;

/** How readily these factions can get into a stronghold: one that they must walk into costs a move as well. */
export function access(area: AreaId, factions: readonly FactionId[]): number {
  return area === MOBILE_STRONGHOLD && !factions.includes('ixians') ? 0.6 : 1;
}

function chanceOf(control: readonly Control[], id: FactionId): number {
  for (const { faction, chance } of control) if (faction === id) return chance;
  return 0;
}

function yetToGo(mind: Mind, side: readonly FactionId[]): FactionId[] {
  return side.filter((each) => each !== mind.seat && mind.hasYetToGo(each));
}

/** From 0 for a faction that can ship a usual attack, to 1 for one that can ship nothing. */
function poverty(mind: Mind, odds: Odds, id: FactionId): number {
  return Math.max(0, 1 - highestDial(mind, odds.expedition(id)) / mind.weights.usualAttack);
}

function usualPath(mind: Mind, odds: Odds, side: readonly FactionId[]): Path {
  const { alone, allied } = mind.view.targets;
  const { grab, secondGrab, winningGrab, secondWinningGrab } = mind.weights;
  const [first, second] = side as [FactionId, FactionId?];
  const coalition = side.includes('ecaz');
  const toGo = yetToGo(mind, side);
  const attack = Math.max(...toGo.map((each) => highestDial(mind, odds.expedition(each))));
  const rates = [...toGo.map(() => grab), ...toGo.map(() => secondGrab)];
  return {
    target: (second ? allied : alone) - sumOf(side, (each) => mind.faction(each).extraStrongholds.length),
    rates,
    winningRates: !second && toGo.length > 0 ? [winningGrab, secondWinningGrab] : rates,
    claim(area, control, guard) {
      const one = chanceOf(control, first);
      const other = second ? chanceOf(control, second) : 0;
      const chance = coalition ? Math.max(one, other) : Math.min(1, one + other);
      const open = toGo.length > 0 && guard < Infinity;
      return { chance, opening: open ? (1 - chance) * logistic(mind, attack - guard) * access(area, toGo) : 0 };
    },
  };
}

/** A coalition also wins with fewer strongholds that both hold. A member who has yet to go can always join the other. */
function jointPath(mind: Mind, side: readonly FactionId[], target: number): Path {
  const toGo = yetToGo(mind, side);
  const hosts = side.filter((each) => toGo.some((member) => member !== each));
  const rates = JOINS.flatMap((rate) => toGo.map(() => rate));
  return {
    target,
    rates,
    winningRates: rates,
    claim(_area, control) {
      const chance = Math.min(...side.map((each) => chanceOf(control, each)));
      return { chance, opening: Math.max(chance, ...hosts.map((each) => chanceOf(control, each))) - chance };
    },
  };
}

/** Adds one that is held with this chance to the chances of holding exactly 0 to `most`, and gives the new most. */
export function addStronghold(exactly: Float64Array, most: number, chance: number): number {
  if (chance <= 0) return most;
  exactly[most + 1] = 0;
  for (let count = most + 1; count > 0; count--)
    exactly[count] = (exactly[count] as number) * (1 - chance) + (exactly[count - 1] as number) * chance;
  exactly[0] = (exactly[0] as number) * (1 - chance);
  return most + 1;
}

export class Race {
  private readonly paths: Path[] = [];
  private readonly sides: Runner[] = [];
  /** The Ecaz Ambassador can make a side of Ecaz and any lone enemy who has yet to go, with no Nexus to warn of it. */
  private readonly suitors: Runner[] = [];
  /** Room for `nearness` to work in: the chances of holding exactly 0, 1, 2… strongholds. */
  private readonly exactly: Float64Array;

  constructor(
    private readonly mind: Mind,
    odds: Odds,
  ) {
    const { view, weights } = mind;
    const runner = (side: readonly FactionId[], weight: number): Runner => {
      const coalition = side.length > 1 && side.includes('ecaz') ? view.pieces.coalition : undefined;
      const paths = [usualPath(mind, odds, side), ...(coalition ? [jointPath(mind, side, coalition.target)] : [])];
      return { paths: paths.map((path) => this.paths.push(path) - 1), weight };
    };
    const toGo = mind.enemies.filter(({ id }) => mind.hasYetToGo(id));
    // On the last turn, stopping others is no longer a way to win later.
    const eagerness = view.turn >= view.finalTurn ? weights.lastEagerness : weights.eagerness;
    // Each enemy who has yet to go may see the danger and block.
    const blockers = sumOf(toGo, ({ id }) => 1 - weights.countsBlockers * poverty(mind, odds, id));
    const lone = mind.me.ally ? 1 : weights.loneEagerness;
    const hope = eagerness * lone * endgame(mind).eagerness * weights.unblocked ** blockers;
    // At a small table the bot's share of the game is greater, so it has more to lose by another's victory.
    const dread = weights.dread * endgame(mind).dread * Math.max(1, FULL_TABLE / view.factions.length);
    for (const { id, ally } of view.factions)
      if (!ally || id < ally) this.sides.push(runner(mind.sideOf(id), mind.winsWith(id) ? hope : -dread));
    if (mind.seat !== 'ecaz' && ecazIsCourting(mind))
      for (const { id, ally } of toGo) if (id !== 'ecaz' && !ally) this.suitors.push(runner(['ecaz', id], -COURTSHIP));
    this.exactly = new Float64Array(view.strongholds.length + 1);
  }

  /** `guard` is the dial that a newcomer would have to beat, and is infinite if none can enter. */
  hold(area: AreaId, control: readonly Control[], guard: number): Hold {
    return this.paths.map((path) => path.claim(area, control, guard));
  }

  /** What the state of the race is worth, given every stronghold. */
  worth(holds: readonly Hold[]): number {
    let [worth, courtship] = [0, 0];
    for (const side of this.sides) worth += this.runnerWorth(side, holds);
    for (const suitor of this.suitors) courtship = Math.min(courtship, this.runnerWorth(suitor, holds));
    return worth + courtship;
  }

  private runnerWorth({ paths, weight }: Runner, holds: readonly Hold[]): number {
    let nearest = 0;
    for (const path of paths) nearest = Math.max(nearest, this.nearness(path, holds));
    return weight * nearest;
  }

  /** This runs for every position that is scored, so it allocates nothing. */
  private nearness(number: number, holds: readonly Hold[]): number {
    const path = this.paths[number] as Path;
    const { target } = path;
    const { exactly } = this;
    let likely = 0;
    for (const hold of holds) if ((hold[number] as Claim).chance >= 0.5) likely++;
    const rates = likely + 2 >= target ? path.winningRates : path.rates;

    let most = 0;
    exactly[0] = 1;
    for (let at = 0; at < holds.length; at++) {
      const { chance, opening } = (holds[at] as Hold)[number] as Claim;
      const rank = opening > 0 ? rankOf(holds, number, at) : rates.length;
      const held = rank < rates.length ? chance + opening * (rates[rank] as number) : chance;
      most = addStronghold(exactly, most, held);
    }
    const { victory, oneShort } = this.mind.weights;
    let worth = 0;
    for (let count = Math.max(0, target - 1); count <= most; count++)
      worth += (count < target ? oneShort : victory) * (exactly[count] as number);
    return worth;
  }
}

/** How many strongholds offer a path a better opening than this one. */
function rankOf(holds: readonly Hold[], path: number, at: number): number {
  const { opening } = (holds[at] as Hold)[path] as Claim;
  let rank = 0;
  for (let other = 0; other < holds.length; other++) {
    const rival = ((holds[other] as Hold)[path] as Claim).opening;
    if (rival > opening || (rival === opening && other < at)) rank++;
  }
  return rank;
}
