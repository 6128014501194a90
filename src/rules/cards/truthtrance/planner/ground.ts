// Where forces can go in one move, with one set of cards played.
import { CITIES, type PlaceId } from '../../../board/board';
import { type AreaId, areaOf, placesOf } from '../../../board/location';
import type { FactionId } from '../../../ids';
import { upperBand } from '../../../modules/leader-skills/holdings';
import { ableParts, type Part } from '../../../phases/shipment/party';
import { closures, type Leg, reachOf } from '../../../phases/shipment/reach';
import { size } from '../../../table/forces';
import { sum } from '../../../table/lists';
import { entryFaults } from '../../../table/occupancy';
import type { Stack } from '../../../table/state';
import { sheltered } from '../../../table/storm';
import type { Table } from '../../../table/table';
import { type Army, holdsCity } from './army';
import { ghostOf, once, remembered, unopposed } from './ghost';

/** Stacks of one territory that can go to a place together. */
export interface Party {
  from: AreaId;
  stacks: Army;
  /** So many must set out for each that arrives. */
  toll: number;
  /** The most that can arrive. */
  most: number;
}

export type Destinations = readonly PlaceId[] | ((place: PlaceId) => boolean);

/** The storm takes half of those whom it spares at all (OPT-9). */
const STORM_TOLL = 2;

export class Ground {
  /** How many territories one move may start from (SKILL-59). */
  readonly origins: number;
  private readonly legs = new Map<string, Map<PlaceId, Leg>>();
  private readonly others: Stack[];
  private readonly survivesStorm = once(() => unopposed(sheltered(ghostOf(this.ghost), [this.faction])).length > 0);

  constructor(
    private readonly ghost: Table,
    private readonly faction: FactionId,
  ) {
    this.others = ghost.state.stacks.filter((stack) => stack.faction !== faction);
    this.origins = upperBand(ghost, 'planetologist') === faction ? 2 : 1;
  }

  reach({ place, advisors }: Pick<Stack, 'place' | 'advisors'>, city: boolean, origins = 1): Map<PlaceId, Leg> {
    return remembered(this.legs, `${place}/${advisors}/${city}/${origins}`, () => {
      const { ghost, faction } = this;
      const stack = { faction, place, advisors, normal: 1, elite: 0 };
      const flier = CITIES.flatMap(placesOf).slice(0, city ? 1 : 0);
      ghost.state.stacks = [...this.others, ...flier.map((each) => ({ ...stack, place: each, advisors: false }))];
      const legs = reachOf(ghost, stack, origins);
      ghost.state.stacks = this.others;
      const faultAt = entryFaults(ghost, faction, { advisors, intoStorm: true });
      const closedAt = closures(ghost, faction, areaOf(place));
      for (const [to, { throughStorm }] of legs)
        if ((throughStorm && !this.survivesStorm()) || (faultAt(to) ?? closedAt(areaOf(to)))) legs.delete(to);
      return legs;
    });
  }

  /** The parties that a territory can send to each of the `goals`. */
  parties(army: Army, from: AreaId, goals: Destinations, origins: number): Map<PlaceId, Party[]> {
    const city = holdsCity(army);
    const reaches = army
      .filter(({ place }) => areaOf(place) === from)
      .map((stack) => ({ stack, legs: this.reach(stack, city, origins) }));
    const found = new Map<PlaceId, Party[]>();
    const all = typeof goals === 'function' ? reaches.flatMap(({ legs }) => [...legs.keys()].filter(goals)) : goals;
    for (const to of new Set(all)) {
      const parts = reaches.flatMap(({ stack, legs }) => {
        const leg = legs.get(to);
        return leg ? [{ stack, leg }] : [];
      });
      if (parts.length > 0) found.set(to, partiesOf(from, parts));
    }
    return found;
  }
}

/** Those that have a clear way, and then all of them if some must go through the storm. */
function partiesOf(from: AreaId, parts: readonly Part[]): Party[] {
  const clear = parts.filter(({ leg }) => !leg.throughStorm);
  return (clear.length < parts.length ? [clear, parts] : [clear]).flatMap((each) => {
    const [stacks, toll] = [ableParts(each).map(({ stack }) => stack), each === clear ? 1 : STORM_TOLL];
    const most = Math.floor(sum(stacks.map(size)) / toll);
    return most > 0 ? [{ from, stacks, toll, most }] : [];
  });
}
