// The moves that keep promises about movement (TRUTH-41).
import { branchOf } from '../../../../engine';
import { CITIES, type PlaceId, POLAR_SINK } from '../../../board/board';
import { type AreaId, areaOf, isWorld, placesOf } from '../../../board/location';
import type { FactionId } from '../../../ids';
import { areasOf, combined, size } from '../../../table/forces';
import { distinct, range, sum } from '../../../table/lists';
import type { Forces, Go, Stack } from '../../../table/state';
import { present, type Table } from '../../../table/table';
import { type Army, holdsCity, joining, pick, taking } from './army';
import { afterAction, ghostOf, once, remembered, unopposed } from './ghost';
import type { Bounds, Wish } from './goals';
import { type Destinations, Ground, type Party } from './ground';

export type Targets = ReadonlyMap<AreaId, Bounds>;

/** Moves that are tried for one way to go before it is given up. Three moves over an open board could take seconds. */
const MOST_TRIES = 4000;

function goOf(ghost: Table): Go {
  return present(ghost.state.shipping?.go, 'go');
}

/** Whether it gives range for one move only. */
function isFlight({ kind, answer }: Wish): boolean {
  return kind === 'ornithopter-token' || answer.action === 'ornithopter-far';
}

/** One move in which so many arrive, at least one from each party. */
function marching(
  army: Army,
  parties: readonly Party[],
  to: PlaceId,
  count: number,
): { rest: Army; arrived: Forces; wishes: Wish[] } {
  const made = { rest: army, arrived: { normal: 0, elite: 0 }, wishes: [] as Wish[] };
  for (const [at, { from, stacks, toll, most }] of parties.entries()) {
    const share = Math.min(most, count - size(made.arrived) - (parties.length - 1 - at));
    const { rest, party } = taking(made.rest, stacks, share * toll);
    made.rest = rest;
    made.arrived = combined([made.arrived, pick(party, share)]);
    const step: Wish =
      at === 0 ? { kind: 'move', answer: { action: 'move', from, to } } : { kind: 'gather', answer: { from } };
    made.wishes.push({ ...step, forces: share * toll });
  }
  return made;
}

/** A go, after some of the cards and powers that give moves or range. */
export class Marches {
  private readonly first = once(() => new Ground(ghostOf(this.ghost), this.faction));
  private readonly later = once(() => this.laterGround());
  private readonly stops = new Map<string, Map<string, boolean>>();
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

  /** `reserves` is how many forces its shipment leaves at home. */
  plan(army: Army, targets: Targets, reserves: number): Wish[] | null {
    const worlds = [...targets].filter(([area, { least }]) => least > 0 && isWorld(area));
    const redeployed = worlds.flatMap(([world, { least }]) => (least > reserves ? [] : this.redeploying(world, least)));
    if (redeployed.length < worlds.length || worlds.length > this.moves) return null;
    const [onBoard, moves] = [new Map([...targets].filter(([area]) => !isWorld(area))), this.moves - worlds.length];
    // An Ornithopter that has yet to be played may be kept for a later move.
    const kept = this.played.some(isFlight) ? range(1, moves - 1).reverse() : [];
    for (const flight of [moves, ...kept]) {
      const found = this.search(army, onBoard, moves, flight);
      if (found) return [...this.played.filter((each) => !isFlight(each)), ...found, ...redeployed];
    }
    return null;
  }

  /** A move between its own worlds (HOME-12). */
  private redeploying(to: PlaceId, count: number): Wish[] {
    return this.ghost.query('otherMoves', { faction: this.faction }, []).flatMap(({ id, fields: [route] }): Wish[] => {
      const forces = route && branchOf(route, to)?.fields?.[0];
      const enough = forces?.type === 'counts' && forces.max >= count;
      return enough ? [{ kind: 'move', answer: { action: id, to }, forces: count }] : [];
    });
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

  /** `flight` is how many moves are left when it makes the one that has an Ornithopter's range. */
  private search(army: Army, targets: Targets, moves: number, flight: number): Wish[] | null {
    const wanted = [...targets].filter(([, { least }]) => least > 0);
    if (wanted.length === 0) return [];
    const groundAt = (left: number): Ground => (left === flight ? this.first() : this.later());
    const ground = groundAt(moves);
    const strengthIn = (area: AreaId): number =>
      sum(army.map((stack) => (areaOf(stack.place) === area ? size(stack) : 0)));
    // Each move brings in the forces of so many more territories at most.
    const strengths = areasOf(army).map(strengthIn);
    const all = sum(strengths.sort((a, b) => b - a).slice(0, moves * ground.origins));
    if (wanted.length > moves || wanted.some(([, { least }]) => least > all)) return null;
    const [city, goals] = [holdsCity(army), wanted.flatMap(([area]) => placesOf(area))];
    const stances = distinct(army.map(({ advisors }) => advisors));
    const stops = remembered(
      this.stops,
      JSON.stringify([goals, city, stances, flight]),
      () => new Map<string, boolean>(),
    );
    // The last move but one must lead on to a target, or gain a city's range.
    const isStop = (place: PlaceId): boolean =>
      moves > 2 ||
      remembered(
        stops,
        place,
        () =>
          (!city && CITIES.includes(areaOf(place))) ||
          stances.some((advisors) => this.leadsOn(groundAt(1), { place, advisors }, city, targets)),
      );

    for (const spare of moves > wanted.length ? [false, true] : [false]) {
      for (const { to, parties } of this.choices(army, ground, spare ? isStop : goals)) {
        const { least, most } = targets.get(areaOf(to)) ?? { least: 0, most: Infinity };
        const largest = Math.min(most, sum(parties.map((party) => party.most)));
        if (largest < Math.max(parties.length, spare ? 1 : least)) continue;
        const advisors = parties.every(({ stacks }) => stacks[0]?.advisors);
        const gainsCity = !city && CITIES.includes(areaOf(to));
        if (spare && moves === 2 && !gainsCity) {
          const gathered = largest + strengthIn(areaOf(to)) + (ground.origins > 1 ? (strengths[0] ?? 0) : 0);
          if (wanted.some(([, bounds]) => bounds.least > gathered)) continue;
        }

        const fewest = Math.max(parties.length, least);
        for (const count of new Set(spare ? [largest, gainsCity ? parties.length : largest] : [fewest, largest])) {
          if (++this.tries > MOST_TRIES) return null;
          const { rest, arrived, wishes } = marching(army, parties, to, count);
          // Those who have just flown sit out the next move (RCARD-25).
          const rests = goOf(this.ghost).flight?.groupsLeft === 2 && moves === this.moves;
          const next = rests ? rest : joining(rest, { faction: this.faction, place: to, advisors, ...arrived });
          const left = spare ? targets : new Map(targets).set(areaOf(to), { least: 0, most });
          const further = this.search(next, left, moves - 1, flight);
          if (further) return [...(moves === flight ? this.played.filter(isFlight) : []), ...wishes, ...further];
        }
      }
    }
    return null;
  }

  /** Every move to one of the `goals`. Those from one territory come first. */
  private *choices(army: Army, ground: Ground, goals: Destinations): Generator<{ to: PlaceId; parties: Party[] }> {
    for (const origins of range(1, ground.origins)) {
      const earlier: Map<PlaceId, Party[]>[] = [];
      for (const from of areasOf(army)) {
        const sent = ground.parties(army, from, goals, origins);
        for (const [to, parties] of sent) {
          const company = origins === 1 ? [[]] : earlier.flatMap((each) => each.get(to) ?? []).map((each) => [each]);
          for (const party of parties) for (const others of company) yield { to, parties: [...others, party] };
        }
        earlier.push(sent);
      }
    }
  }
}
