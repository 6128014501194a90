// What homeworlds are worth to the bot: keeping its own populous and safe, and occupying those of others.
import {
  type AreaId,
  type FactionId,
  type Forces,
  type ForceType,
  size,
  type Stack,
  type WorldId,
  WORLDS,
  type WorldView,
} from '../../rules/reference';
import { type Mind, sumOf } from './mind';
import { type Army, highestDial, logistic, needsSupport, type Odds } from './odds';
import { forcesWorth, spiceWorth, thrift } from './worth';

/** In spice for one turn: the high side to its native, over the low one, and the occupied effect to an occupier. */
const EFFECTS: Record<WorldId, { high: number; occupied: number }> = {
  caladan: { high: 0.5, occupied: 1.5 },
  'wallach-ix': { high: 1, occupied: 0.5 },
  kaitain: { high: 4, occupied: 4 },
  'salusa-secundus': { high: 1.5, occupied: 0.5 },
  'southern-hemisphere': { high: 0, occupied: 2 },
  junction: { high: 4, occupied: 4 },
  'giedi-prime': { high: 0.3, occupied: 2 },
  ix: { high: 1.5, occupied: 1 },
  tleilax: { high: 2, occupied: 1 },
  tupile: { high: -0.5, occupied: 1 },
  richese: { high: 0.5, occupied: 1.5 },
  ecaz: { high: 1.5, occupied: 1.5 },
  grumman: { high: 3.5, occupied: 0.5 },
};

/** How many turns an occupation can be expected to last. */
const TENURE = 2;
/** The dial that a world's natives can expect to face, and the chance that one enemy who could would try. */
const USUAL_INVASION = { dial: 4, chance: 0.08 };
/** A visitor can be shipped to Arrakis, but not together with the reserves. */
const VISITOR_READINESS = 0.3;

export function worldsOf({ view }: Mind): WorldView[] {
  return view.pieces.homeworlds ?? [];
}

export function worldAt(mind: Mind, area: AreaId): WorldView | undefined {
  return worldsOf(mind).find((each) => each.place === area);
}

export function ownVisitors(mind: Mind): Stack[] {
  return worldsOf(mind).flatMap(({ place, visitors }) =>
    visitors.filter(({ faction }) => faction === mind.seat).map((each) => ({ ...each, place, advisors: false })),
  );
}

export function nativeBonus(mind: Mind, faction: FactionId, area: AreaId): number {
  const world = worldAt(mind, area);
  return world?.native === faction ? world.bonus : 0;
}

/** Whether the faction could call a traitor in a battle there. */
export function callsTraitorsIn(mind: Mind, faction: FactionId, area: AreaId): boolean {
  return (worldAt(mind, area)?.native ?? faction) === faction;
}

/** What it gains by occupying the world, or as its native by keeping an occupier off. */
export function occupationWorth(mind: Mind, area: AreaId): number {
  const world = worldAt(mind, area);
  if (!world) return 0;
  const { high, occupied } = EFFECTS[world.id];
  const each = world.native === mind.seat ? Math.max(0, high) + occupied + 1 : WORLDS[world.id].spice + occupied;
  return each * Math.min(TENURE, mind.view.finalTurn - mind.view.turn + 0.15);
}

/** What the bot's own worlds would lose, in their sides alone, if these forces left its reserves. */
export function costOfLeaving(mind: Mind, count: number): number {
  const falling = worldsOf(mind).filter(
    ({ id, native, side, population, threshold }) =>
      native === mind.seat && !WORLDS[id].countsElites && side === 'high' && population - count < threshold,
  );
  return sumOf(falling, ({ id }) => EFFECTS[id].high);
}

/** The part of an outlook that is off the planet. */
export class WorldOutlook {
  private readonly scores = new Map<number, number>();
  private readonly worlds: WorldView[];

  constructor(
    private readonly mind: Mind,
    private readonly odds: Odds,
  ) {
    this.worlds = worldsOf(mind);
  }

  /** `stacks` may be anywhere, and only those on worlds count. The reserves' plain worth is counted elsewhere. */
  score(stacks: readonly Stack[], reserves: Forces, spice: number): number {
    if (this.worlds.length === 0) return 0;
    return sumOf(this.worlds, (world) => {
      const home = world.native === this.mind.seat;
      const forces = home ? this.natives(world, reserves) : stacks.find((stack) => stack.place === world.place);
      return forces ? this.scoreOn(world, forces, spice) : 0;
    });
  }

  /** What it is worth to have these forces on one world. */
  scoreOn(world: WorldView, forces: Forces, spice: number): number {
    const home = world.native === this.mind.seat;
    const key = ((spice * 32 + forces.normal) * 8 + forces.elite) * 16 + this.worlds.indexOf(world);
    let score = this.scores.get(key);
    if (score !== undefined) return score;
    const army = { faction: this.mind.seat, forces, spice, bonus: home ? world.bonus : 0 };
    this.scores.set(key, (score = home ? this.defending(world, army) : this.visiting(world, army)));
    return score;
  }

  /** The Emperor's forces are taken to come from, and go back to, the usual world of their type. */
  private natives(world: WorldView, reserves: Forces): Forces {
    const other = this.worlds.find(({ id, native }) => native === world.native && id !== world.id);
    if (!other) return reserves;
    const here = (type: ForceType): number =>
      (type === 'elite') === Boolean(WORLDS[world.id].countsElites)
        ? Math.max(0, reserves[type] - other.natives[type])
        : Math.min(reserves[type], world.natives[type]);
    return { normal: here('normal'), elite: here('elite') };
  }

  /** The chance to beat every enemy there, the part of the army that is then left, and what the battles bring. */
  private battles(world: WorldView, army: Army): { wins: number; left: number; spoils: number; fought: boolean } {
    const { mind, odds } = this;
    const rivals = [
      { ...odds.armyOf(world.native, world.natives), bonus: world.bonus },
      ...world.visitors.map(({ faction, ...forces }) => odds.armyOf(faction, forces)),
    ].filter((rival) => !mind.isFriend(rival.faction) && size(rival.forces) > 0);
    let [wins, left, spoils] = [1, 1, 0];
    for (const rival of size(army.forces) > 0 ? rivals : []) {
      const { chance, effort } = odds.forecast(army, rival);
      const support = needsSupport(mind, mind.seat) ? effort * Math.min(army.spice, size(army.forces)) : 0;
      const gains = chance * 0.4 * size(rival.forces) + (chance - mind.weights.boldOdds) * mind.weights.battleRisk;
      spoils +=
        thrift(mind) * (gains - spiceWorth(mind, army.spice) + spiceWorth(mind, Math.floor(army.spice - support)));
      wins *= chance;
      left *= 1 - mind.weights.attrition * effort;
    }
    return { wins, left, spoils, fought: rivals.length > 0 };
  }

  private visiting(world: WorldView, army: Army): number {
    const { mind } = this;
    const { wins, left, spoils } = this.battles(world, army);
    const shared = world.visitors.some(({ faction }) => faction === mind.me.ally) && world.occupier !== mind.seat;
    // A lone sentry is soon thrown out by the natives who are revived.
    const firmness = 1 - 0.6 * Math.exp(-(highestDial(mind, army) * left) / 4);
    const kept = thrift(mind) * left * (forcesWorth(mind, army.forces) + VISITOR_READINESS * size(army.forces));
    return spoils + wins * (kept + (shared ? 0 : firmness * occupationWorth(mind, world.place)));
  }

  private defending(world: WorldView, army: Army): number {
    const { mind } = this;
    const { wins, left, spoils, fought } = this.battles(world, army);
    const count = size(army.forces);
    const population = WORLDS[world.id].countsElites ? army.forces.elite : count;
    const side = population * left >= world.threshold ? thrift(mind) * EFFECTS[world.id].high : 0;
    const reserves = thrift(mind) * (forcesWorth(mind, army.forces) + 0.5 * count);
    const lost = reserves + occupationWorth(mind, world.place);
    if (fought) return count === 0 ? -lost : spoils + wins * (side - (1 - left) * reserves) - (1 - wins) * lost;
    const invaders = mind.enemies.filter(({ id }) => mind.hasYetToGo(id)).length;
    const holds = count === 0 ? 0 : logistic(mind, highestDial(mind, army) + world.bonus - USUAL_INVASION.dial);
    return side - (1 - (1 - USUAL_INVASION.chance) ** invaders) * (1 - holds) * lost;
  }
}
