// The extra card that the occupier of Tupile and its ally may hold, and the discard when they lose it.
import type { FactionId } from '../../../ids';
import { handLimit } from '../../../table/hands';
import type { Plugin } from '../../../table/hooks';
import { distinct, without } from '../../../table/lists';
import type { Table } from '../../../table/table';
import { occupierOf, occupyingSide } from '../population';

declare module '../../../table/state' {
  interface Memory {
    /** Those who lost the slot and have yet to discard for it, in the order in which they will (HOME-101). */
    owingDiscards?: FactionId[];
  }
}

function owing(t: Table): FactionId[] {
  return t.state.memory.owingDiscards ?? [];
}

/** Strikes out whoever is back within its normal limit. */
function settle(t: Table): void {
  if (owing(t).length === 0) return;
  t.state.memory.owingDiscards = owing(t).filter((faction) => t.of(faction).hand.length > handLimit(t, faction));
}

function loseSlot(t: Table, factions: readonly FactionId[]): void {
  t.state.memory.owingDiscards = distinct([...owing(t), ...factions]);
  settle(t);
}

export const tupileSlot: Plugin = {
  on: {
    occupationChanged(t, { world, former }) {
      if (world === 'tupile' && former) loseSlot(t, t.withAlly(former));
    },
    allianceChanged(t, { members, formed }) {
      const occupier = occupierOf(t, 'tupile');
      if (!formed && occupier && members.includes(occupier)) loseSlot(t, without(members, [occupier]));
    },
    cardDiscarded: settle,
    cardGained: settle,
    battleEnded: settle,
  },
  modify: {
    /** HOME-98, HOME-99 and HOME-102. */
    handLimit: (t, { faction }, limit) =>
      occupyingSide(t, 'tupile').includes(faction) && !owing(t).includes(faction) ? limit + 1 : limit,
    /** HOME-101. */
    excessCards(t, { faction }, excess) {
      const at = owing(t).indexOf(faction);
      if (at < 0) return excess;
      const behind = owing(t)
        .slice(0, at)
        .some((each) => t.of(each).hand.length > handLimit(t, each));
      return t.state.battle || behind ? 0 : excess;
    },
  },
};
