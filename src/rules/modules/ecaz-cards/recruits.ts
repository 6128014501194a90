import type { Flow } from '../../../engine';
import type { FactionId } from '../../ids';
import { freeAction, type Spec } from '../../table/asking';
import { size } from '../../table/forces';
import { mightPlay, playCard } from '../../table/hands';
import type { Plugin } from '../../table/hooks';
import type { RevivalTerms } from '../../table/revival-hooks';
import { canPlay } from '../../table/ledger';
import { without } from '../../table/lists';
import type { ByFaction } from '../../table/state';
import type { Table } from '../../table/table';
import { reorderPhase } from '../../table/turn-order';

declare module '../../table/state' {
  interface Memory {
    /** Recruits has been played in this Revival phase. */
    recruits?: true;
    /** How many forces each faction has paid for in this Revival phase, which use up none of its free revivals. */
    boughtRevivals?: ByFaction<number>;
  }
}

declare module '../../view/types' {
  interface Pieces {
    /** Recruits is in force. */
    recruits?: true;
  }
}

const LIMIT = 7;

function hasDead(t: Table, faction: FactionId): boolean {
  return size(t.of(faction).tanks) > 0;
}

/** ECARD-7. */
function recall(t: Table): void {
  const again = t.state.order.filter((faction) => t.state.finished.includes(faction) && hasDead(t, faction));
  t.state.finished = without(t.state.finished, again);
  reorderPhase(t, again);
}

function play(t: Table, faction: FactionId): Flow {
  t.state.memory.recruits = true;
  recall(t);
  return playCard(t, faction, 'recruits', `to double all free revivals and raise the limit to ${LIMIT}`, 'ECARD-4');
}

/** ECARD-5. Terms count every revival against the free ones, so those that were bought are added back. */
function doubled(t: Table, faction: FactionId, { raisedBy, ...terms }: RevivalTerms): RevivalTerms {
  const counted = (t.state.memory.boughtRevivals?.[faction] ?? 0) - (t.of(faction).revived.neverFree ?? 0);
  const free = 2 * terms.free + counted;
  if (terms.limit === Infinity) return { ...terms, free, usualLimit: LIMIT, ...(raisedBy && { raisedBy }) };
  return { ...terms, free: Math.min(free, LIMIT), limit: LIMIT };
}

export const recruits: Plugin = {
  source: { name: 'Recruits', rule: 'ECARD-4' },
  on: {
    forcesRevived({ state: { memory } }, { faction, forces, free }) {
      if (!free) return;
      const bought = (memory.boughtRevivals ??= {});
      bought[faction] = (bought[faction] ?? 0) + size(forces) - size(free);
    },
    phaseEnded({ state: { memory } }) {
      delete memory.recruits;
      delete memory.boughtRevivals;
    },
  },
  modify: {
    revivalTerms(t, { faction }, terms) {
      if (t.state.memory.recruits) return doubled(t, faction, terms);
      // A holder who has reached the limit must not be hurried past the moment.
      const lingers = t.withAlly(faction).some((each) => hasDead(t, each)) && mightPlay(t, faction, 'recruits');
      return lingers ? { ...terms, lingers } : terms;
    },
    actions(t, { faction }, actions) {
      const { phase, stage, memory } = t.state;
      if (phase !== 'revival' || stage !== 'revivals' || memory.recruits || !canPlay(t, faction, 'recruits'))
        return actions;
      const spec: Spec<'recruits'> = {
        kind: 'recruits',
        title: 'Play Recruits',
        help: `For the rest of this phase every faction has twice its free revivals, and may revive up to ${LIMIT} forces.`,
        rule: 'ECARD-4',
        fields: [],
      };
      return [...actions, freeAction(spec, () => play(t, faction))];
    },
    pieces: (t, _query, pieces) => (t.state.memory.recruits ? { ...pieces, recruits: true } : pieces),
  },
};
