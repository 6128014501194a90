// How close each side is to winning at this turn's Mentat Pause, and what that is worth to the bot (PIT-37).
import { type AreaId, type FactionId, MOBILE_STRONGHOLD } from '../../rules/reference';
import { type Mind, sumOf } from './mind';
import { highestDial, logistic, type Odds } from './odds';
import { ecazIsCourting } from './traps';

export interface Hold {
  area: AreaId;
  /** Each faction's chance to control the stronghold if nobody else comes. */
  control: Partial<Record<FactionId, number>>;
  /** The dial that a newcomer would have to beat. Infinite if none can enter. */
  guard: number;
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

/** The chances that exactly 0, 1, 2… of some independent things happen. */
function tally(chances: readonly number[]): number[] {
  let exactly = [1];
  for (const chance of chances) {
    if (chance > 0) exactly = [...exactly, 0].map((p, at) => p * (1 - chance) + (exactly[at - 1] ?? 0) * chance);
  }
  return exactly;
}

function nearness(mind: Mind, exactly: readonly number[], target: number): number {
  return (
    mind.weights.victory * sumOf(exactly.slice(target), (p) => p) + mind.weights.oneShort * (exactly[target - 1] ?? 0)
  );
}

/** A coalition also wins with fewer strongholds that both hold. A member who has yet to go can always join the other. */
function jointNearness(mind: Mind, side: readonly FactionId[], holds: readonly Hold[]): number {
  const held = (factions: readonly FactionId[], { control }: Hold): number =>
    Math.min(...factions.map((each) => control[each] ?? 0));
  const chances = holds.map((hold) => held(side, hold));
  for (const member of side.filter((each) => isYetToGo(mind, each))) {
    const partner = side.filter((each) => each !== member);
    raise(chances, (at) => (holds[at] ? held(partner, holds[at]) - (chances[at] ?? 0) : 0), JOINS);
  }
  const { coalition } = mind.view.pieces;
  return coalition ? nearness(mind, tally(chances), coalition.target) : 0;
}

function isYetToGo(mind: Mind, faction: FactionId): boolean {
  return faction !== mind.seat && mind.hasYetToGo(faction);
}

/** Adds the greatest gains to their chances, each at the rate for its rank. */
function raise(chances: number[], gainAt: (at: number) => number, rates: readonly number[]): void {
  const openings = chances.map((_, at) => ({ at, gain: Math.max(0, gainAt(at)) })).sort((a, b) => b.gain - a.gain);
  openings.forEach(({ at, gain }, rank) => (chances[at] = (chances[at] ?? 0) + gain * (rates[rank] ?? 0)));
}

/** How near these factions are to winning, as one side. */
function sideNearness(mind: Mind, odds: Odds, holds: readonly Hold[], side: readonly FactionId[]): number {
  const coalition = side.length > 1 && side.includes('ecaz');
  const chances = holds.map(({ control }) => {
    const own = side.map((each) => control[each] ?? 0);
    return coalition
      ? Math.max(...own)
      : Math.min(
          1,
          sumOf(own, (chance) => chance),
        );
  });
  const { alone, allied } = mind.view.targets;
  const target = (side.length > 1 ? allied : alone) - sumOf(side, (each) => mind.faction(each).extraStrongholds.length);
  const toGo = side.filter((each) => isYetToGo(mind, each));
  if (toGo.length > 0) {
    const attack = Math.max(...toGo.map((each) => highestDial(mind, odds.expedition(each))));
    const openings = holds.map(({ area, guard }) => logistic(mind, attack - guard) * access(area, toGo));
    const dashes = side.length === 1 && sumOf(chances, Math.round) + 2 >= target;
    const { grab, secondGrab, winningGrab, secondWinningGrab } = mind.weights;
    const rates = (dashes ? [winningGrab, secondWinningGrab] : [grab, secondGrab]).flatMap((rate) =>
      toGo.map(() => rate),
    );
    raise(chances, (at) => (1 - (chances[at] ?? 0)) * (openings[at] ?? 0), rates);
  }
  const usual = nearness(mind, tally(chances), target);
  return coalition ? Math.max(usual, jointNearness(mind, side, holds)) : usual;
}

/** The Ecaz Ambassador can make a side of Ecaz and any lone enemy who has yet to go, with no Nexus to warn of it. */
function courtshipDanger(mind: Mind, odds: Odds, holds: readonly Hold[]): number {
  if (!ecazIsCourting(mind) || mind.seat === 'ecaz') return 0;
  const suitors = mind.enemies.filter(({ id, ally }) => id !== 'ecaz' && !ally && mind.hasYetToGo(id));
  return COURTSHIP * Math.max(0, ...suitors.map(({ id }) => sideNearness(mind, odds, holds, ['ecaz', id])));
}

/** At a small table the bot's share of the game is greater, so it has more to lose by another's victory. */
function dread({ view, weights }: Mind): number {
  return weights.dread * Math.max(1, FULL_TABLE / view.factions.length);
}

export function raceWorth(mind: Mind, odds: Odds, holds: readonly Hold[]): number {
  const sides = sumOf(mind.view.factions, ({ id, ally }) => {
    if (ally && ally < id) return 0;
    const worth = sideNearness(mind, odds, holds, mind.sideOf(id));
    // On the last turn, stopping others is no longer a way to win later.
    const eagerness = mind.view.turn >= mind.view.finalTurn ? mind.weights.lastEagerness : mind.weights.eagerness;
    // Each enemy who has yet to go may see the danger and block.
    const unblocked = mind.weights.unblocked ** mind.enemies.filter((each) => mind.hasYetToGo(each.id)).length;
    return mind.winsWith(id) ? worth * eagerness * unblocked : -worth * dread(mind);
  });
  return sides - courtshipDanger(mind, odds, holds);
}
