import { type Flow, shuffled, textOf } from '../../../engine';
import type { FactionId } from '../../ids';
import { ask, freeAction, type Spec } from '../../table/asking';
import { discardTaken } from '../../table/card-notes';
import { cardField, discard, gainCard, keepsNotes } from '../../table/hands';
import type { Plugin } from '../../table/hooks';
import { canPlay, spendable } from '../../table/ledger';
import { without } from '../../table/lists';
import { alone, spend } from '../../table/spice';
import type { Table } from '../../table/table';
import { say } from '../../text';
import type { CardId } from '../catalog';
import { showPlay } from './showing';

const PRICE = 2;

/** Sorted, because the order would tell who discarded what unseen. */
function pile({ state }: Table): CardId[] {
  return [...state.treachery.discards, ...state.treachery.unseenDiscards].sort();
}

function* search(t: Table, faction: FactionId): Flow {
  showPlay(t, faction, 'nullentropy-box', `and paid ${say.spice(PRICE)} to take a card from the discards`);
  yield* spend(t, faction, alone(PRICE), 'card');
  const prompt = (): Spec => ({
    kind: 'search-discards',
    title: 'Take a card from the discards',
    help: 'Nobody else learns which.',
    rule: 'RCARD-21',
    discreet: true,
    fields: [cardField(pile(t))],
  });
  const card = textOf<CardId>(yield* ask(faction, prompt, 'solid'), 'card');
  t.tell([faction], `${say.faction(faction)} took ${say.card(card)}.`, { rule: 'RCARD-21' });
  // Any card of the pile may be the one that left, so none is known to lie there any more.
  const unseenDiscards = shuffled(t.draw('treachery'), without(pile(t), [card]));
  Object.assign(t.state.treachery, { discards: [], unseenDiscards });
  discardTaken(t, faction, keepsNotes(t, faction) ? pile(t) : []);
  yield* gainCard(t, faction, card);
  yield* discard(t, faction, 'nullentropy-box');
}

export const nullentropyBox: Plugin = {
  modify: {
    actions(t, { faction }, actions) {
      if (t.state.turn === 0 || !canPlay(t, faction, 'nullentropy-box')) return actions;
      if (spendable(t, faction) < PRICE || pile(t).length === 0) return actions;
      const spec: Spec<'nullentropy-box'> = {
        kind: 'nullentropy-box',
        title: `Play Nullentropy Box for ${say.spice(PRICE)}`,
        help: `You then see the ${say.count(pile(t).length, 'discarded card')} and must take one.`,
        rule: 'RCARD-21',
        fields: [],
      };
      return [...actions, freeAction(spec, () => search(t, faction))];
    },
  },
};
