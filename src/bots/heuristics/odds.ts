// Rough odds for battles that have not begun. One that has begun is planned from the real armies.
import { type FactionId, type Forces, leader, size } from '../../rules/reference';
import { chanceHolds, isOfKind, likelySpice } from './beliefs';
import { type Mind, sumOf } from './mind';

export interface Army {
  faction: FactionId;
  forces: Forces;
  spice: number;
  /** What it adds to its total for being at home. */
  bonus?: number;
}

export interface Forecast {
  /** The first army's chance to win. */
  chance: number;
  /** The part of its full strength that it would expect to dial. */
  effort: number;
}

export function logistic(mind: Mind, lead: number): number {
  // A side that is far ahead can dial enough to make sure, so long odds are longer than they look.
  return 1 / (1 + Math.exp((-lead * (1 + Math.abs(lead) / 8)) / mind.weights.spread));
}

export function needsSupport(mind: Mind, faction: FactionId): boolean {
  return mind.advanced && faction !== 'fremen';
}

export function highestDial(mind: Mind, { faction, forces, spice }: Army): number {
  if (faction === 'ixians')
    return forces.normal / 2 + forces.elite + Math.min(mind.advanced ? spice : Infinity, forces.elite);
  if (!mind.advanced) return size(forces);
  const full = forces.normal + 2 * forces.elite;
  if (!needsSupport(mind, faction)) return full;
  const elites = Math.min(spice, forces.elite);
  return full / 2 + elites + Math.min(spice - elites, forces.normal) / 2;
}

/** Sardaukar are no better than other forces against the Fremen. */
export function facing(army: Army, enemy: FactionId): Army {
  return army.faction === 'emperor' && enemy === 'fremen'
    ? { ...army, forces: { normal: size(army.forces), elite: 0 } }
    : army;
}

/** What seeing or commanding a part of the other plan is worth, in points. */
const POWER_EDGE: Partial<Record<FactionId, number>> = { atreides: 1, 'bene-gesserit': 1.5, harkonnen: 1 };

/** What a faction brings to any battle. */
interface Fighter {
  /** Of its strongest leader, apart from one who mirrors the other side's. */
  strength: number;
  mirrors: boolean;
  armed: number;
  guarded: number;
  powers: number;
  /** Its place in storm order, which breaks ties. */
  order: number;
}

const [isWeapon, isDefense] = [isOfKind('weapon'), isOfKind('defense')];

function fighterOf(mind: Mind, id: FactionId): Fighter {
  const leaders = mind.leadersOf(id).map((each) => leader(each.id));
  return {
    strength: Math.max(0, ...leaders.map((each) => each.strength)),
    mirrors: leaders.some((each) => each.mirrors),
    armed: leaders.length > 0 ? chanceHolds(mind, id, isWeapon) : 0,
    guarded: chanceHolds(mind, id, isDefense),
    powers: sumOf(mind.sideOf(id), (each) => POWER_EDGE[each] ?? 0),
    order: mind.view.order.indexOf(id),
  };
}

/** What a faction can expect to add to its dial: a leader who may be killed, its side's powers, and winning ties. */
function edgeOf(own: Fighter, enemy: Fighter): number {
  const strength = own.mirrors ? Math.max(own.strength, enemy.strength) : own.strength;
  return strength * (1 - enemy.armed * (1 - own.guarded / 2)) + own.powers + (own.order < enemy.order ? 0.5 : 0);
}

export class Odds {
  private readonly fighters = new Map<FactionId, Fighter>();

  constructor(private readonly mind: Mind) {}

  armyOf(faction: FactionId, forces: Forces): Army {
    return { faction, forces, spice: likelySpice(this.mind, faction) };
  }

  /** What a faction could be expected to ship into a stronghold. */
  expedition(faction: FactionId): Army {
    const { mind } = this;
    const { reserves } = mind.faction(faction);
    const spice = likelySpice(mind, faction);
    const fare = faction === 'fremen' ? 0.5 : mind.sideOf(faction).includes('guild') ? 0.75 : 1.25;
    const count = Math.min(size(reserves), Math.round(spice / fare));
    const elite = Math.min(count, reserves.elite);
    return { faction, forces: { normal: count - elite, elite }, spice: spice / 3 };
  }

  /** An army that is attacked before its own go may be relieved. */
  reinforced(army: Army): Army {
    if (!this.mind.hasYetToGo(army.faction)) return army;
    const relief =
      (army.faction === 'fremen' ? 2 : 1) * this.mind.weights.relief * size(this.expedition(army.faction).forces);
    return { ...army, forces: { normal: army.forces.normal + relief, elite: army.forces.elite } };
  }

  forecast(army: Army, enemy: Army): Forecast {
    const { forecaster } = this.mind.style;
    if (forecaster) return this.mind.once(forecaster)(army, enemy);
    const dial = highestDial(this.mind, facing(army, enemy.faction));
    const own = this.fighter(army.faction);
    const theirs = this.fighter(enemy.faction);
    const edge = edgeOf(own, theirs) - edgeOf(theirs, own) + (army.bonus ?? 0) - (enemy.bonus ?? 0);
    const needed = highestDial(this.mind, facing(enemy, army.faction)) - edge;
    return {
      chance: logistic(this.mind, dial - needed),
      effort: Math.min(1, Math.max(0, needed + 1.5) / Math.max(dial, 0.5)),
    };
  }

  private fighter(id: FactionId): Fighter {
    let fighter = this.fighters.get(id);
    if (!fighter) this.fighters.set(id, (fighter = fighterOf(this.mind, id)));
    return fighter;
  }
}
