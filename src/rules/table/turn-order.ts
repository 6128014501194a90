// Turn order is storm order, unless a card has moved a faction within one sequence of goes (RCARD-11).
import type { Flow } from '../../engine';
import type { FactionId, Phase } from '../ids';
import type { Table } from './table';
import { offerReactions } from './windows';

/** A sequence of goes, as far as it can still be changed. */
export interface Queue {
  /** Ends the sentence "to go first …": "in Shipment and Movement". */
  name: string;
  /** Those whose go has not begun, next first. */
  waiting: readonly FactionId[];
  /** `last` has gone to the very end, where nobody may wait beyond it. */
  reorder(waiting: FactionId[], last?: FactionId): void;
}

declare module './state' {
  interface Memory {
    /** The order of one phase's goes, where it differs from storm order. */
    turnOrder?: { turn: number; phase: Phase; order: FactionId[]; last?: FactionId };
  }
}

declare module './hooks' {
  interface Moments {
    order: { at: 'order'; queue: Queue };
  }
  interface Questions {
    /** The sequence of goes that is running, if the state alone describes it. */
    queue: { query: Record<string, never>; result: Queue | null };
  }
}

function changedOrder({ state }: Table): Table['state']['memory']['turnOrder'] {
  const changed = state.memory.turnOrder;
  return changed?.turn === state.turn && changed.phase === state.phase ? changed : undefined;
}

/** The order of this phase's goes. */
export function turnOrder(t: Table): FactionId[] {
  return changedOrder(t)?.order ?? t.state.order;
}

/** Puts these factions, in this order, after all the others for the rest of the phase. */
export function reorderPhase(t: Table, waiting: readonly FactionId[], last = changedOrder(t)?.last): void {
  const order = [...turnOrder(t).filter((faction) => !waiting.includes(faction)), ...waiting];
  t.state.memory.turnOrder = { turn: t.state.turn, phase: t.state.phase, order, ...(last && { last }) };
}

/** Those of the waiting who could go next, which leaves out one that has chosen to be the very last (RCARD-12). */
export function contenders(t: Table, waiting: readonly FactionId[]): FactionId[] {
  return waiting.filter((faction) => waiting.length === 1 || faction !== changedOrder(t)?.last);
}

/** The chance to change places before the next go of a sequence. */
export function offerReordering(t: Table, queue: () => Queue | null): Flow {
  const moment = {
    at: 'order',
    get queue(): Queue {
      return queue() ?? { name: '', waiting: [], reorder: () => undefined };
    },
  } as const;
  return offerReactions(t, moment, () => `The next go ${moment.queue.name} is about to begin`, 'RCARD-11');
}

/** Gives each of these factions its go in turn, until a go ends the round, and says whether one did. */
export function* eachInTurn(
  t: Table,
  name: string,
  factions: readonly FactionId[],
  go: (faction: FactionId) => Flow<boolean>,
): Flow<boolean> {
  let waiting = [...factions];
  for (;;) {
    yield* offerReordering(t, () => ({ name, waiting, reorder: (order) => void (waiting = order) }));
    const next = waiting.shift();
    if (!next) return false;
    if (yield* go(next)) return true;
  }
}
