import { type Flow, flowOf } from '../../../engine';
import type { FactionId } from '../../ids';
import { canUseRange } from '../../phases/shipment/party';
import { discard, mightPlay } from '../../table/hands';
import type { Plugin, Questions } from '../../table/hooks';
import { canPlay } from '../../table/ledger';
import type { Go } from '../../table/state';
import { present, type Table } from '../../table/table';
import { showPlay } from './showing';

declare module '../../table/state' {
  interface Go {
    /** The Ornithopter card has been played, and so many of its groups have yet to move. */
    flight?: { groupsLeft: number };
  }
}

const CARD = 'ornithopter';
const FAR = 3;

function takeOff(t: Table, go: Go, groups: number): void {
  const purpose = groups === 1 ? `to move one group up to ${FAR} territories` : 'to move two groups';
  showPlay(t, go.faction, CARD, purpose);
  t.state.declared.push({ by: go.faction, card: CARD });
  go.flight = { groupsLeft: groups };
  go.movesLeft += groups - 1;
  if (groups === 1) go.fixedRange = FAR;
}

function* land(t: Table, go: Go): Flow {
  if (!go.flight) return;
  go.movesLeft -= go.flight.groupsLeft;
  delete go.flight;
  delete go.fixedRange;
  delete go.resting;
  t.state.declared = t.state.declared.filter(({ card }) => card !== CARD);
  yield* discard(t, go.faction, CARD);
}

function optionsFor(t: Table, faction: FactionId, go: Go): Questions['goOptions']['result'] {
  if (go.resting)
    return [
      {
        id: 'ornithopter-done',
        whenStuck: true,
        beforeMove: true,
        label: 'Forgo the second group',
        run: () => land(t, go),
      },
    ];
  if (!canUseRange(t, faction) || !canPlay(t, faction, CARD)) return [];
  return [
    {
      id: 'ornithopter-far',
      whenStuck: true,
      beforeMove: true,
      label: `Play Ornithopter: one group, up to ${FAR} territories`,
      run: () => flowOf(takeOff(t, go, 1)),
    },
    {
      id: 'ornithopter-two',
      beforeMove: true,
      label: 'Play Ornithopter: two groups',
      run: () => flowOf(takeOff(t, go, 2)),
    },
  ];
}

export const ornithopter: Plugin = {
  on: {
    forcesMoved(t, { cause, transfers }) {
      const go = t.state.shipping?.go;
      if (cause !== 'move' || go?.flight?.groupsLeft !== 2) return;
      go.resting ??= transfers.map(({ to, forces }) => ({ place: to, ...forces }));
    },
    *moveMade(t, go) {
      if (go.flight && --go.flight.groupsLeft === 0) yield* land(t, go);
    },
    goEnding: land,
  },
  modify: {
    mightComeUnstuck: (t, { faction }, might) => might || (canUseRange(t, faction) && mightPlay(t, faction, CARD)),
    otherMoves: (t, _query, moves) => (t.state.shipping?.go?.flight ? [] : moves),
    goOptions: (t, { faction }, options) => [
      ...options,
      ...optionsFor(t, faction, present(t.state.shipping?.go, 'go')),
    ],
  },
};
