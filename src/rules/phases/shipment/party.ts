import type { Answer, Field } from '../../../engine';
import type { FactionId } from '../../ids';
import { choice } from '../../table/asking';
import { forcesField, forcesIn } from '../../table/force-fields';
import { combined, type Detachment, forceNames, only } from '../../table/forces';
import { distinct } from '../../table/lists';
import type { Stack } from '../../table/state';
import type { Table } from '../../table/table';
import type { Leg } from './reach';

/** A stack, and its way to the place in question. */
export interface Part {
  stack: Stack;
  leg: Leg;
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
