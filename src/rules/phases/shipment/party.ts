import type { Answer, Field } from '../../../engine';
import type { PlaceId } from '../../board/board';
import { type AreaId, areaOf } from '../../board/location';
import type { FactionId } from '../../ids';
import { choice } from '../../table/asking';
import { forcesField, forcesIn } from '../../table/force-fields';
import { combined, type Detachment, forceNames, only, size, stacksIn, stacksOf } from '../../table/forces';
import { distinct } from '../../table/lists';
import { inStorm } from '../../table/occupancy';
import { unpinned } from '../../table/pinned';
import type { Stack } from '../../table/state';
import { present, type Table } from '../../table/table';
import { type Leg, reachOf } from './reach';

/** A stack, and its way to the place in question. */
export interface Part {
  stack: Stack;
  leg: Leg;
}

declare module '../../table/state' {
  interface Go {
    /** Forces that have just moved, and may not be part of the next move (RCARD-25). */
    resting?: Detachment[];
  }
}

/** These stacks, less the forces that must sit out the next move. */
export function movable(t: Table, all: readonly Stack[]): readonly Stack[] {
  const stacks = unpinned(t, all);
  const resting = t.state.shipping?.go?.resting;
  if (!resting) return stacks;
  return stacks.flatMap(({ noField, ...stack }) => {
    const out = combined(resting.filter(({ place }) => place === stack.place));
    const normal = Math.max(0, stack.normal - out.normal);
    const left = { ...stack, normal, elite: Math.max(0, stack.elite - out.elite) };
    return size(left) > 0 ? [{ ...left, ...(noField && !out.noField && normal > 0 && { noField }) }] : [];
  });
}

/** Whether more range could give the go a move: one is left, and some of its forces are clear of the storm. */
export function canUseRange(t: Table, faction: FactionId): boolean {
  const go = t.state.shipping?.go;
  return go?.faction === faction && go.movesLeft > 0 && stacksOf(t, faction).some(({ place }) => !inStorm(t, place));
}

/** The stacks that have a way to a place, in a move from so many `origins`. */
export function partsOf(t: Table, stacks: readonly Stack[], to: PlaceId, origins: number): Part[] {
  return movable(t, stacks).flatMap((stack) => {
    const leg = reachOf(t, stack, origins).get(to);
    return leg ? [{ stack, leg }] : [];
  });
}

export function originOf(party: readonly Detachment[]): AreaId {
  return areaOf(present(party[0], 'group').place);
}

/** The stacks that a party is drawn from. */
export function sourcesOf(t: Table, faction: FactionId, party: readonly Detachment[]): Stack[] {
  return stacksIn(t, originOf(party), faction).filter((stack) => party.some((part) => part.place === stack.place));
}

/** The parts that can really go: a leg that needs an elite is no use unless one can come. */
export function ableParts(parts: readonly Part[]): readonly Part[] {
  return parts.some(({ stack }) => stack.elite > 0) ? parts : parts.filter(({ leg }) => !leg.needsElite);
}

/** Asks who goes, in such a way that every answer is a group that can get there. */
export function partyFields(t: Table, faction: FactionId, parts: readonly Part[]): Field[] {
  const stacks = parts.map(({ stack }) => stack);
  if (!parts.some(({ stack, leg }) => leg.needsElite && stack.normal > 0)) return [forcesField(t, faction, stacks)];

  const names = forceNames(t, faction);
  const led = [
    forcesField(t, faction, only('elite', stacks), { label: names.elite }),
    forcesField(t, faction, only('normal', stacks), { key: 'followers', label: `${names.normal} with them`, min: 0 }),
  ];
  const near = only(
    'normal',
    parts.filter(({ leg }) => !leg.needsElite).map(({ stack }) => stack),
  );
  if (near.length === 0) return led;
  const options = [
    { id: 'led', label: `${names.elite}, and any with them`, fields: led },
    { id: 'near', label: `${names.normal} that are near enough alone`, fields: [forcesField(t, faction, near)] },
  ];
  return [choice('party', 'Who goes', options, { initial: 'led' })];
}

export function partyIn(answer: Answer): Detachment[] {
  const named = [...forcesIn(answer), ...forcesIn(answer, 'reserves', 'followers')];
  return distinct(named.map((each) => each.place)).map((place) => ({
    place,
    ...combined(named.filter((each) => each.place === place)),
  }));
}
