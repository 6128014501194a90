// Rough odds for battles that have not begun. One that has begun is planned from the real armies.
import { type FactionId, type Forces, leader } from '../../rules/reference';
import { chanceHolds, isOfKind, likelySpice, unseenCards } from './beliefs';
import { type Mind, size, sumOf } from './mind';

export interface Army {
  faction: FactionId;
  forces: Forces;
  spice: number;
}

export interface Forecast {
  /** The first army's chance to win. */
  chance: number;
  /** The part of its full strength that it would expect to dial. */
  effort: number;
}

/** A lead of this many points wins about three battles in four. */
const SPREAD = 2.2;

export function logistic(lead: number): number {
  return 1 / (1 + Math.exp(-lead / SPREAD));
}

export function needsSupport(mind: Mind, faction: FactionId): boolean {
  return mind.advanced && faction !== 'fremen';
}

export function highestDial(mind: Mind, { faction, forces, spice }: Army): number {
  if (!mind.advanced) return size(forces);
  const full = forces.normal + 2 * forces.elite;
  if (!needsSupport(mind, faction)) return full;
  const elites = Math.min(spice, forces.elite);
  return full / 2 + elites + Math.min(spice - elites, forces.normal) / 2;
}

/** What seeing or commanding a part of the other plan is worth, in points. */
const POWER_EDGE: Partial<Record<FactionId, number>> = { atreides: 1, 'bene-gesserit': 1.5, harkonnen: 0.5 };

export class Odds {
  private readonly edges = new Map<string, number>();
  private readonly unseen;

  constructor(private readonly mind: Mind) {
    this.unseen = unseenCards(mind);
  }

  armyOf(faction: FactionId, forces: Forces): Army {
    return { faction, forces, spice: likelySpice(this.mind, faction) };
  }

  forecast(army: Army, enemy: Army): Forecast {
    const dial = highestDial(this.mind, army);
    const edge = this.edge(army.faction, enemy.faction) - this.edge(enemy.faction, army.faction);
    const needed = highestDial(this.mind, enemy) - edge;
    return { chance: logistic(dial - needed), effort: Math.min(1, Math.max(0, needed + 1.5) / Math.max(dial, 0.5)) };
  }

  /** What a faction can expect to add to its dial: a leader who may be killed, its side's powers, and winning ties. */
  private edge(faction: FactionId, enemy: FactionId): number {
    const key = `${faction}/${enemy}`;
    const known = this.edges.get(key);
    if (known !== undefined) return known;
    const { mind, unseen } = this;
    const strength = Math.max(0, ...mind.leadersOf(faction).map((each) => leader(each.id).strength));
    const armed = mind.leadersOf(enemy).length > 0 ? chanceHolds(mind, enemy, isOfKind('weapon'), unseen) : 0;
    const guarded = chanceHolds(mind, faction, isOfKind('defense'), unseen);
    const first = mind.view.order.indexOf(faction) < mind.view.order.indexOf(enemy);
    const powers = sumOf(mind.sideOf(faction), (each) => POWER_EDGE[each] ?? 0);
    const edge = strength * (1 - armed * (1 - guarded / 2)) + powers + (first ? 0.5 : 0);
    this.edges.set(key, edge);
    return edge;
  }
}
