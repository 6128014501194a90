// How close each side is to winning at this turn's Mentat Pause, and what that is worth to the bot (PIT-37).
import { type AreaId, type FactionId, MOBILE_STRONGHOLD } from '../../rules/reference';
import { type Mind, sumOf } from './mind';
import { highestDial, logistic, type Odds } from './odds';
import { VICTORY_WORTH } from './worth';

export interface Hold {
  area: AreaId;
  /** Each faction's chance to control the stronghold if nobody else comes. */
  control: Partial<Record<FactionId, number>>;
  /** The dial that a newcomer would have to beat. Infinite if none can enter. */
  guard: number;
}

/** How often a side that has yet to go takes its easiest stronghold with a shipment, and the next with a move. */
const GRABS = [0.7, 0.25];
const ONE_SHORT_WORTH = 6;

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

function nearness(exactly: readonly number[], target: number): number {
  return VICTORY_WORTH * sumOf(exactly.slice(target), (p) => p) + ONE_SHORT_WORTH * (exactly[target - 1] ?? 0);
}

/** A coalition also wins with fewer strongholds that both hold. */
function jointNearness(mind: Mind, side: readonly FactionId[], holds: readonly Hold[]): number {
  const coalition = side.includes('ecaz') ? mind.view.pieces.coalition : undefined;
  if (!coalition) return 0;
  const chances = holds.map(({ control }) => Math.min(...side.map((each) => control[each] ?? 0)));
  return nearness(tally(chances), coalition.target);
}

export function raceWorth(mind: Mind, odds: Odds, holds: readonly Hold[]): number {
  return sumOf(mind.view.factions, ({ id, ally }) => {
    if (ally && ally < id) return 0;
    const side = mind.sideOf(id);
    const chances = holds.map(({ control }) =>
      mind.inCoalition(id)
        ? Math.max(...side.map((each) => control[each] ?? 0))
        : Math.min(
            1,
            sumOf(side, (each) => control[each] ?? 0),
          ),
    );
    const toGo = side.filter((each) => each !== mind.seat && mind.hasYetToGo(each));
    if (toGo.length > 0) {
      const attack = Math.max(...toGo.map((each) => highestDial(mind, odds.expedition(each))));
      const openings = holds.map(({ area, guard }, at) => ({
        at,
        gain: (1 - (chances[at] ?? 0)) * logistic(attack - guard) * access(area, toGo),
      }));
      openings.sort((a, b) => b.gain - a.gain);
      openings.forEach(({ at, gain }, rank) => {
        chances[at] = (chances[at] ?? 0) + gain * (GRABS[Math.floor(rank / toGo.length)] ?? 0);
      });
    }
    const exactly = tally(chances);
    const target = mind.targetOf(id) - sumOf(side, (each) => mind.faction(each).extraStrongholds.length);
    const worth = Math.max(nearness(exactly, target), jointNearness(mind, side, holds));
    // On the last turn, stopping others is no longer a way to win later.
    const eagerness = mind.view.turn >= mind.view.finalTurn ? 2.5 : 1.2;
    // Each enemy who has yet to go may see the danger and block.
    const unblocked = 0.85 ** mind.enemies.filter((each) => mind.hasYetToGo(each.id)).length;
    return mind.winsWith(id) ? worth * eagerness * unblocked : -worth;
  });
}
