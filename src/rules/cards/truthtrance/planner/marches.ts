// The moves that keep promises about movement (TRUTH-41).
import { CITIES, type PlaceId, POLAR_SINK } from '../../../board/board';
import { type AreaId, areaOf, placesOf } from '../../../board/location';
import type { FactionId } from '../../../ids';
import { movable } from '../../../phases/shipment/party';
import { closures, type Leg, reachOf } from '../../../phases/shipment/reach';
import { areasOf, realForces, size, stacksOf } from '../../../table/forces';
import { sum } from '../../../table/lists';
import { entryFaults } from '../../../table/occupancy';
import type { Forces, Go, Stack } from '../../../table/state';
import { present, type Table } from '../../../table/table';
import { afterAction, ghostOf, once, remembered, unopposed } from './ghost';
import type { Bounds, Wish } from './goals';

/** One faction's forces that may move. */
export type Army = readonly Stack[];
export type Targets = ReadonlyMap<AreaId, Bounds>;

/** Moves that are tried for one way to go before it is given up. Three moves over an open board could take seconds. */
const MOST_TRIES = 4000;

function goOf(ghost: Table): Go {
  return present(ghost.state.shipping?.go, 'go');
}

export function armyOf(t: Table, faction: FactionId): Army {
  return movable(t, stacksOf(t, faction))
    .map((stack) => realForces(stack))
    .filter((stack) => size(stack) > 0);
}

/** So many of some forces, starred ones first. */
export function pick({ normal, elite }: Forces, count: number): Forces {
  const starred = Math.min(elite, count);
  return { elite: starred, normal: Math.min(normal, count - starred) };
}

export function taking(army: Army, from: Army, count: number): { rest: Army; party: Forces } {
  const party = pick(
    { normal: sum(from.map((each) => each.normal)), elite: sum(from.map((each) => each.elite)) },
    count,
  );
  const due = { ...party };
  const rest = army.flatMap((stack) => {
    if (!from.includes(stack)) return [stack];
    const [normal, elite] = [Math.min(stack.normal, due.normal), Math.min(stack.elite, due.elite)];
    due.normal -= normal;
    due.elite -= elite;
    return size(stack) > normal + elite
      ? [{ ...stack, normal: stack.normal - normal, elite: stack.elite - elite }]
      : [];
  });
  return { rest, party };
}

/** Newcomers take the stance of those who are there (BG-22). */
export function joining(army: Army, party: Stack): Army {
  const advisors = army.find(({ place }) => areaOf(place) === areaOf(party.place))?.advisors ?? party.advisors;
  return [...army, { ...party, advisors }];
}

function holdsCity(army: Army): boolean {
  return army.some(({ place, advisors }) => !advisors && CITIES.includes(areaOf(place)));
}

/** Where forces can go, with one set of cards played. */
class Ground {
  private readonly legs = new Map<string, Map<PlaceId, Leg>>();
  private readonly others: Stack[];

  constructor(
    private readonly ghost: Table,
    private readonly faction: FactionId,
  ) {
    this.others = ghost.state.stacks.filter((stack) => stack.faction !== faction);
  }

  /** Ways through the storm are left out, because they cost forces. */
  reach({ place, advisors }: Pick<Stack, 'place' | 'advisors'>, city: boolean): Map<PlaceId, Leg> {
    return remembered(this.legs, `${place}/${advisors}/${city}`, () => {
      const { ghost, faction } = this;
      const stack = { faction, place, advisors, normal: 1, elite: 0 };
      const flier = CITIES.flatMap(placesOf).slice(0, city ? 1 : 0);
      ghost.state.stacks = [...this.others, ...flier.map((each) => ({ ...stack, place: each, advisors: false }))];
      const legs = reachOf(ghost, stack);
      ghost.state.stacks = this.others;
      const [faultAt, closedAt] = [entryFaults(ghost, faction, { advisors }), closures(ghost, faction, areaOf(place))];
      for (const [to, leg] of legs) if (leg.throughStorm || (faultAt(to) ?? closedAt(areaOf(to)))) legs.delete(to);
      return legs;
    });
  }
}

/** A go, after some of the cards and powers that give moves or range. */
export class Marches {
  private readonly first = once(() => new Ground(ghostOf(this.ghost), this.faction));
  private readonly later = once(() => this.laterGround());
  private tries = 0;

  constructor(
    private readonly ghost: Table,
    private readonly faction: FactionId,
    private readonly played: readonly Wish[] = [],
  ) {}

  /** This go, and each that further cards would make of it. */
  static all(ghost: Table, faction: FactionId): Marches[] {
    // A card may be offered only to a faction with forces on the board, and a shipment may yet bring them.
    const [place = POLAR_SINK] = placesOf(POLAR_SINK);
    if (goOf(ghost).step === 'ship') ghost.state.stacks.push({ faction, place, normal: 1, elite: 0, advisors: false });
    goOf(ghost).step = 'move';
    const found = [new Marches(ghost, faction)];
    const flown = !ghost.state.memory.ornithopterReadied && afterAction(ghost, faction, 'ornithopter-token');
    if (flown) found.push(new Marches(flown, faction, [{ kind: 'ornithopter-token', answer: {} }]));
    const optionsOf = (t: Table): { id: string; run(): ReturnType<Table['emit']> }[] =>
      t.query('goOptions', { faction }, []);
    for (const { id } of optionsOf(ghost)) {
      for (const before of [...found]) {
        const next = ghostOf(before.ghost);
        const option = optionsOf(next).find((each) => each.id === id);
        if (!option) continue;
        unopposed(option.run());
        found.push(new Marches(next, faction, [...before.played, { kind: 'move', answer: { action: id } }]));
      }
    }
    return found;
  }

  get moves(): number {
    return goOf(this.ghost).movesLeft;
  }

  /** Whether forces that land in a place could be of any use. */
  serves(place: PlaceId, army: Army, targets: Targets): boolean {
    const city = holdsCity(army);
    const wanted = [...targets].filter(([, { least }]) => least > 0).map(([area]) => area);
    const mayGainCity =
      !city &&
      [areaOf(place), ...wanted.slice(0, this.moves > 1 ? undefined : 0)].some((area) => CITIES.includes(area));
    if (this.moves > wanted.length || mayGainCity) return true;
    const advisors = army.find((stack) => areaOf(stack.place) === areaOf(place))?.advisors ?? false;
    return this.leadsOn(this.first(), { place, advisors }, city, targets);
  }

  restart(): void {
    this.tries = 0;
  }

  plan(army: Army, targets: Targets): Wish[] | null {
    const moves = this.search(army, targets, this.moves, this.first());
    return moves && [...this.played, ...moves];
  }

  /** The range of an Ornithopter lasts for one move. */
  private laterGround(): Ground {
    if (!goOf(this.ghost).fixedRange && !this.ghost.state.memory.ornithopterReadied) return this.first();
    const ghost = ghostOf(this.ghost);
    delete goOf(ghost).fixedRange;
    delete ghost.state.memory.ornithopterReadied;
    return new Ground(ghost, this.faction);
  }

  private leadsOn(ground: Ground, from: Pick<Stack, 'place' | 'advisors'>, city: boolean, targets: Targets): boolean {
    const legs = ground.reach(from, city);
    return [...targets].some(([area, { least }]) => least > 0 && placesOf(area).some((place) => legs.has(place)));
  }

  private search(army: Army, targets: Targets, moves: number, ground: Ground): Wish[] | null {
    const wanted = [...targets].filter(([, { least }]) => least > 0);
    if (wanted.length === 0) return [];
    const strengthIn = (area: AreaId): number =>
      sum(army.map((stack) => (areaOf(stack.place) === area ? size(stack) : 0)));
    // Each move brings in the forces of one more territory at most.
    const all = sum(
      areasOf(army)
        .map(strengthIn)
        .sort((a, b) => b - a)
        .slice(0, moves),
    );
    if (wanted.length > moves || wanted.some(([, { least }]) => least > all)) return null;
    const [city, goals] = [holdsCity(army), wanted.flatMap(([area]) => placesOf(area))];

    for (const spare of moves > wanted.length ? [false, true] : [false]) {
      for (const from of areasOf(army)) {
        const parts = army
          .filter(({ place }) => areaOf(place) === from)
          .map((stack) => ({ stack, legs: ground.reach(stack, city) }));
        for (const to of spare ? new Set(parts.flatMap(({ legs }) => [...legs.keys()])) : goals) {
          const near = parts.filter(({ legs }) => legs.has(to));
          const led = near.some(({ stack }) => stack.elite > 0);
          const able = near.filter(({ legs }) => led || !legs.get(to)?.needsElite).map(({ stack }) => stack);
          const { least, most } = targets.get(areaOf(to)) ?? { least: 0, most: Infinity };
          const [advisors, largest] = [able[0]?.advisors ?? false, Math.min(most, sum(able.map(size)))];
          if (largest < (spare ? 1 : least)) continue;
          const gainsCity = !city && CITIES.includes(areaOf(to));
          const gathered = largest + strengthIn(areaOf(to));
          if (spare && moves === 2 && !gainsCity && wanted.some(([, bounds]) => bounds.least > gathered)) continue;
          if (spare && moves === 2 && !gainsCity && !this.leadsOn(this.later(), { place: to, advisors }, city, targets))
            continue;

          for (const count of new Set(spare ? [largest, gainsCity ? 1 : largest] : [least, largest])) {
            if (++this.tries > MOST_TRIES) return null;
            const { rest, party } = taking(army, able, count);
            // Those who have just flown sit out the next move (RCARD-25).
            const rests = goOf(this.ghost).flight?.groupsLeft === 2 && moves === this.moves;
            const next = rests ? rest : joining(rest, { faction: this.faction, place: to, advisors, ...party });
            const left = spare ? targets : new Map(targets).set(areaOf(to), { least: 0, most });
            const further = this.search(next, left, moves - 1, this.later());
            if (further) return [{ kind: 'move', answer: { action: 'move', from, to }, forces: count }, ...further];
          }
        }
      }
    }
    return null;
  }
}
