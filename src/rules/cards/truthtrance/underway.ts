// The deed that a question may interrupt (TRUTH-69). It lasts only while its flow does, so it is no part of the state.
import type { FactionId } from '../../ids';
import type { Deed } from '../../table/deeds';
import type { Plugin } from '../../table/hooks';
import type { Table } from '../../table/table';

export interface Underway {
  faction: FactionId;
  deed: Deed;
  done: boolean;
  paid: boolean;
  moved: boolean;
}

const deeds = new WeakMap<Table, Underway>();

export function underway(t: Table, faction: FactionId): Underway | undefined {
  const found = deeds.get(t);
  return found?.faction === faction ? found : undefined;
}

export function cameToRest(t: Table): void {
  deeds.delete(t);
}

export function note(t: Table, faction: FactionId | undefined, stage: 'done' | 'paid' | 'moved'): void {
  const found = faction && underway(t, faction);
  if (found) found[stage] = true;
}

export const deedsUnderway: Plugin['on'] = {
  deedAnnounced: (t, { faction, deed }) => void deeds.set(t, { faction, deed, done: false, paid: false, moved: false }),
  paid: (t, { faction }) => note(t, faction, 'paid'),
  forcesMoved(t, { transfers: [first] }) {
    if (deeds.get(t)?.done) note(t, first?.faction, 'moved');
  },
};
