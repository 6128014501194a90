// The sequences of goes that the phases run, as Juice of Sapho sees them.
import type { Flow } from '../../../engine';
import { type FactionId, PHASE_NAMES } from '../../ids';
import { conflicts } from '../../phases/battle/conflicts';
import type { Plugin } from '../../table/hooks';
import { without } from '../../table/lists';
import type { Lot } from '../../table/state';
import { present, type Table } from '../../table/table';
import { offerReordering, type Queue, reorderPhase, turnOrder } from '../../table/turn-order';

function phaseQueue(t: Table, waiting: readonly FactionId[]): Queue {
  return {
    name: `in ${PHASE_NAMES[t.state.phase]}`,
    waiting,
    reorder(order, last) {
      reorderPhase(t, order, last);
      t.state.shipping?.waiting.splice(0, Infinity, ...order);
    },
  };
}

/** RCARD-13 and RCARD-14. Whoever has passed since the standing bid, or holds it, has no go to move. */
function lotQueue(lot: Lot): Queue | null {
  if (lot.method === 'silent') return null;
  return {
    name: 'in the bidding for this card',
    waiting: lot.goes.filter((faction) => faction !== lot.bid?.by && !lot.passed.includes(faction)),
    reorder(order, last) {
      const mover = last ?? present(order[0], 'bidder');
      const others = without(lot.goes, [mover]);
      lot.goes = last ? [...others, mover] : [mover, ...others];
    },
  };
}

/** RCARD-15. With one battle left there is nothing to choose. */
function battleQueue(t: Table): Queue | null {
  const pending = conflicts(t);
  const waiting = turnOrder(t).filter((faction) => pending.some(({ factions }) => factions.includes(faction)));
  return pending.length > 1 ? { ...phaseQueue(t, waiting), name: 'in choosing battles' } : null;
}

function goesOneByOne({ state, options }: Table): boolean {
  return (state.phase === 'charity' || state.phase === 'revival') && options['ordered-charity-and-revival'] === true;
}

function runningQueue(t: Table): Queue | null {
  const { phase, auction, shipping, battle, finished } = t.state;
  if (auction?.lot) return lotQueue(auction.lot);
  if (shipping?.go) return phaseQueue(t, shipping.waiting);
  if (phase === 'battle') return battle ? null : battleQueue(t);
  if (!goesOneByOne(t)) return null;
  return phaseQueue(
    t,
    turnOrder(t)
      .filter((faction) => !finished.includes(faction))
      .slice(1),
  );
}

export const queues: Plugin = {
  on: {
    // The first go would otherwise have begun before anyone could step ahead of it.
    phaseStarted(t, { phase }): Flow | void {
      if (phase === 'battle') return offerReordering(t, () => battleQueue(t));
      if (phase === 'shipment' || goesOneByOne(t)) return offerReordering(t, () => phaseQueue(t, turnOrder(t)));
    },
    // A full hand would be passed over before its holder could play the card.
    lotOpened: (t, { lot }) => (lot.method === 'once-around' ? offerReordering(t, () => lotQueue(lot)) : undefined),
    battleEnded: (t) => offerReordering(t, () => battleQueue(t)),
  },
  modify: { queue: (t, _query, queue) => queue ?? runningQueue(t) },
};
