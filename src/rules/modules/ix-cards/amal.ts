// A window before every phase would stall the table nine times a turn, so Amal is mostly played by a secret standing order.
import { type Flow, type FreeAction, textOf } from '../../../engine';
import { hasPromised } from '../../cards/truthtrance/vows';
import { type FactionId, type Phase, PHASE_NAMES, PHASES } from '../../ids';
import { choice, freeAction, type Spec } from '../../table/asking';
import { mayHold, playCard } from '../../table/hands';
import type { Plugin, Reaction } from '../../table/hooks';
import { canPlay } from '../../table/ledger';
import { distinct } from '../../table/lists';
import { alone, spend } from '../../table/spice';
import type { Table } from '../../table/table';
import { learnPurse } from '../../table/tally';
import { offerReactions } from '../../table/windows';
import { say } from '../../text';

declare module '../../table/state' {
  interface Orders {
    /** What to do about Amal the next time that this phase opens. */
    amal?: { order: 'play' | 'ask'; phase: Phase };
  }
  interface Memory {
    /** Who has gained a card since the last phase opened. */
    newCardHolders?: FactionId[];
  }
}

const TURN_PHASES = PHASES.filter((phase) => phase !== 'setup');

function* playAmal(t: Table, player: FactionId): Flow {
  yield* playCard(t, player, 'amal', "to halve every faction's spice", 'IXCARD-16');
  for (const faction of t.state.order) {
    const loss = Math.ceil(t.of(faction).spice / 2);
    t.log(`${say.faction(faction)} lost ${say.spice(loss)} to ${say.card('amal')}.`, { rule: 'IXCARD-16' });
    learnPurse(t, faction, [2 * loss - 1, 2 * loss]);
    yield* spend(t, faction, alone(loss), 'card');
  }
}

function orderFor(t: Table, faction: FactionId, phase: Phase): 'play' | 'ask' | undefined {
  const { amal: given } = t.of(faction).orders;
  if (given?.phase !== phase || !canPlay(t, faction, 'amal')) return undefined;
  // Under a promise it is asked, so that the table can refuse a play that would break it (TRUTH-70).
  return hasPromised(t, faction) ? 'ask' : given.order;
}

/** A seat is asked if it wished to be, if it may have had no time to give an order, or if the table waits for Thumper anyway. */
function isAsked(t: Table, faction: FactionId, phase: Phase): boolean {
  if (orderFor(t, faction, phase) === 'ask' || t.state.memory.newCardHolders?.includes(faction)) return true;
  if (phase !== 'blow' || !t.discreet) return false;
  // A window opens again after a Thumper, so that an Amal that was sealed beside it is not lost.
  return t.state.memory.thumping === true || t.factions.some((each) => mayHold(t, each, 'thumper'));
}

function reaction(t: Table, faction: FactionId): Reaction {
  return {
    id: 'amal',
    label: 'Play Amal',
    hint: 'Everyone loses half of their spice. To play it as a later phase opens, give a standing order.',
    cards: ['amal'],
    run: () => playAmal(t, faction),
  };
}

function amalOrders(t: Table, faction: FactionId): FreeAction {
  const { orders } = t.of(faction);
  const next = TURN_PHASES.findIndex((phase) => phase === t.state.phase) + 1;
  const coming = [...TURN_PHASES.slice(next), ...TURN_PHASES.slice(0, next)];
  const phases = coming.map((id, at) => ({ id, label: PHASE_NAMES[id], ...(at === 0 && { hint: 'The next phase.' }) }));
  const fields = [choice('phase', 'Phase', phases, orders.amal && { initial: orders.amal.phase })];
  const spec: Spec<'amal-orders'> = {
    kind: 'amal-orders',
    title: 'When to play Amal',
    help: 'Nobody learns of this, and you can change it until that phase opens.',
    rule: 'IXCARD-16',
    fields: [
      choice(
        'order',
        'Order',
        [
          { id: 'none', label: 'Keep it for now' },
          { id: 'play', label: 'Play it as this phase opens…', fields },
          { id: 'ask', label: 'Ask me as this phase opens…', hint: 'The table will see a pause.', fields },
        ],
        { initial: orders.amal?.order ?? 'none' },
      ),
    ],
  };
  return freeAction(
    spec,
    (answer) => {
      if (answer.order === 'none') delete orders.amal;
      else orders.amal = { order: textOf<'play' | 'ask'>(answer, 'order'), phase: textOf<Phase>(answer, 'phase') };
    },
    'solid',
  );
}

/** It also opens the window that Thumper is played in. */
export const amal: Plugin = {
  on: {
    *phaseOpening(t, { phase }) {
      if (phase === 'setup') return;
      for (const faction of t.state.order) if (orderFor(t, faction, phase) === 'play') yield* playAmal(t, faction);
      const due = t.factions.map((faction) => ({ orders: t.of(faction).orders, given: t.of(faction).orders.amal }));
      yield* offerReactions(t, { at: 'phase', phase }, () => `${PHASE_NAMES[phase]} is about to begin`, 'IXCARD-16');
      delete t.state.memory.newCardHolders;
      // An order that was given during the window is for the next time.
      for (const { orders, given } of due) if (given?.phase === phase && orders.amal === given) delete orders.amal;
    },
    cardGained(t, { faction, card }) {
      t.state.memory.newCardHolders = distinct([...(t.state.memory.newCardHolders ?? []), faction]);
      if (card === 'amal') delete t.of(faction).orders.amal;
    },
    cardDiscarded(t, { faction, card }) {
      if (card === 'amal') delete t.of(faction).orders.amal;
    },
  },
  modify: {
    reactions: (t, { faction, moment }, reactions) =>
      moment.at === 'phase' && isAsked(t, faction, moment.phase) ? [...reactions, reaction(t, faction)] : reactions,
    actions: (t, { faction }, actions) =>
      t.of(faction).hand.includes('amal') ? [...actions, amalOrders(t, faction)] : actions,
    windowTopics: (_t, _query, topics) => ({ ...topics, phase: 'Thumper and Amal, as a phase opens' }),
  },
};
