import { type Flow, textOf } from '../../../engine';
import type { FactionId } from '../../ids';
import { ask, type Spec } from '../../table/asking';
import { discardTaken } from '../../table/card-notes';
import { cardField, discard, gainCard, handLimit } from '../../table/hands';
import type { Events, Plugin, Reaction } from '../../table/hooks';
import { distinct, removeOne, without } from '../../table/lists';
import type { Table } from '../../table/table';
import { openWindow } from '../../table/windows';
import { say } from '../../text';
import type { CardId } from '../catalog';
import { showPlay } from './showing';

type Discarded = Events['discarded'];

declare module '../../table/hooks' {
  interface Moments {
    /** Nothing else may reach the pile first (RCARD-35). */
    discard: { at: 'discard'; solid: true } & Discarded;
  }
}

function takeable({ discards }: Discarded, taker: FactionId): CardId[] {
  return discards.filter(({ faction }) => faction !== taker).map(({ card }) => card);
}

function* takeSeen(t: Table, faction: FactionId, card: CardId): Flow {
  showPlay(t, faction, 'semuta-drug', `to take ${say.card(card)}`);
  const { discards } = t.state.treachery;
  discards.splice(discards.lastIndexOf(card), 1);
  yield* gainCard(t, faction, card, 'all');
  yield* discard(t, faction, 'semuta-drug');
}

/** RCARD-36. */
function* takeUnseen(t: Table, faction: FactionId, cards: readonly CardId[]): Flow {
  showPlay(t, faction, 'semuta-drug', 'to take a card that was discarded face down', 'RCARD-36');
  const prompt: Spec = {
    kind: 'take-discard',
    title: cards.length > 1 ? 'Take one of the discarded cards' : 'Take the discarded card',
    help: 'Nobody else sees what you take.',
    rule: 'RCARD-36',
    // This is the taker's first sight of the cards, and nobody may learn whether they are alike.
    discreet: true,
    fields: [cardField(cards)],
  };
  const card = textOf<CardId>(yield* ask(faction, () => prompt, 'solid'), 'card');
  t.tell([faction], `${say.faction(faction)} took ${say.card(card)}.`, { rule: 'RCARD-36' });
  removeOne(t.state.treachery.unseenDiscards, card);
  discardTaken(t, faction, without(t.state.memory.discardsSeen?.[faction] ?? [], [card]));
  yield* gainCard(t, faction, card);
  yield* discard(t, faction, 'semuta-drug');
}

function reaction(t: Table, faction: FactionId, cards: readonly CardId[], seen: boolean): Reaction {
  const common = { id: 'semuta-drug', label: 'Play Semuta Drug', cards: ['semuta-drug'] } as const;
  if (!seen)
    return {
      ...common,
      hint: 'You see the cards only then, and must take one.',
      run: () => takeUnseen(t, faction, cards),
    };
  return {
    ...common,
    fields: [{ ...cardField(cards), key: 'take', label: 'Take' }],
    run: (_card, answer) => takeSeen(t, faction, textOf<CardId>(answer, 'take')),
  };
}

function titleOf({ discards, seen }: Discarded): string {
  const who = say.list(distinct(discards.map(({ faction }) => faction)).map(say.faction));
  const what = seen ? say.list(discards.map(({ card }) => say.card(card))) : say.count(discards.length, 'card');
  return `${who} discarded ${what}`;
}

export const semutaDrug: Plugin = {
  on: {
    *discarded(t, event) {
      const [taker] = yield* openWindow(t, { at: 'discard', solid: true, ...event }, titleOf(event), 'RCARD-34');
      if (taker) yield* taker.run();
    },
  },
  modify: {
    reactions(t, { faction, moment }, reactions) {
      if (moment.at !== 'discard' || t.of(faction).hand.length > handLimit(t, faction)) return reactions;
      const cards = takeable(moment, faction);
      return cards.length > 0 ? [...reactions, reaction(t, faction, cards, moment.seen)] : reactions;
    },
    windowTopics: (_t, _query, topics) => ({ ...topics, discard: 'Semuta Drug, after a discard' }),
  },
};
