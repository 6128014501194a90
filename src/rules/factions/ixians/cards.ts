import { type Flow, shuffled, textOf } from '../../../engine';
import type { CardId } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { actionField, ask, choice, confirm, offer, type Spec } from '../../table/asking';
import { addHint, notePutBack } from '../../table/card-notes';
import type { Advantage } from '../../table/faction';
import {
  cardField,
  discard,
  drawCard,
  exchangeCard,
  gainCard,
  glimpse,
  keepsNotes,
  takeFromDeck,
  type Witnesses,
} from '../../table/hands';
import { announce } from '../../table/karama';
import { canPlay, freeCards } from '../../table/ledger';
import { removeOne, without } from '../../table/lists';
import { present, type Table } from '../../table/table';
import { say } from '../../text';

type End = 'top' | 'bottom';

/** What the Ixians saw of this phase's auction. The lots are sorted, so that their order stays secret. */
export interface Inspection {
  lots: CardId[];
  putBack: { card: CardId; end: End } | null;
}

declare module '../../table/state' {
  interface Memory {
    /** Another faction has swapped a card into the row that was inspected. */
    rowChanged?: true;
    inspection?: Inspection;
    /** Who made it. The advantage can change hands before the auction is over (HOME-73). */
    inspector?: FactionId;
    /** The latest turn in which Technology was used, cancelled or given up. */
    technologySpent?: number;
  }
}

declare module '../../view/types' {
  interface Pieces {
    inspection?: Inspection;
  }
}

export const startingChoice: Advantage = {
  id: 'starting-choice',
  name: 'First pick of the cards',
  text: 'At the start you see one Treachery card for each faction and keep one. The rest are dealt to the others at random.',
  rule: 'IX-2',
  on: {
    *dealingCards(t, { by }, dealing) {
      const deck = t.state.treachery.cards;
      const seen = deck.slice(0, t.factions.length).sort();
      glimpse(t, by, (cards) => `${say.faction(by)} saw ${cards} for the starting deal.`, seen, 'IX-2');
      const prompt: Spec = {
        kind: 'keep-starting-card',
        title: 'Keep one Treachery card',
        help: 'The rest are shuffled and dealt, one to each other faction.',
        rule: 'IX-2',
        discreet: true,
        fields: [cardField(seen)],
      };
      const kept = textOf<CardId>(yield* ask(by, () => prompt, 'solid'), 'card');
      deck.splice(0, seen.length, ...shuffled(t.draw('treachery'), without(seen, [kept])));
      t.log(`${say.faction(by)} kept one of ${seen.length} starting cards, and the rest were dealt at random.`, {
        rule: 'IX-2',
      });
      t.tell([by], `${say.faction(by)} kept ${say.card(kept)}.`, { rule: 'IX-2' });
      yield* gainCard(t, by, kept);
      for (const faction of t.factions.filter((each) => each !== by)) {
        yield* drawCard(t, faction, 'SETUP-11');
        if (keepsNotes(t, by)) addHint(t, faction, by, without(seen, [kept]));
      }
      dealing.firstDealt = true;
    },
  },
};

function* putOneBack(t: Table, faction: FactionId, row: CardId[]): Flow<Inspection['putBack']> {
  const ends = [
    { id: 'top', label: 'On top of the deck' },
    { id: 'bottom', label: 'At the bottom' },
  ];
  const prompt: Spec = {
    kind: 'put-back-card',
    title: 'Put one card back on the deck',
    help: 'The rest are shuffled and auctioned. Everyone learns which end you chose, but not the card.',
    rule: 'IX-4',
    fields: [cardField(row.toSorted()), choice('end', 'Where', ends)],
  };
  const answer = yield* ask(faction, () => prompt, 'between');
  const [card, end] = [textOf<CardId>(answer, 'card'), textOf<End>(answer, 'end')];
  removeOne(row, card);
  t.state.treachery.cards[end === 'top' ? 'unshift' : 'push'](card);
  notePutBack(t, end, card, keepsNotes(t, faction) ? [faction] : []);
  const where = end === 'top' ? 'on top' : 'at the bottom';
  t.log(`${say.faction(faction)} looked at ${row.length + 1} cards and put one ${where} of the deck.`, {
    rule: 'IX-5',
  });
  return { card, end };
}

export const inspection: Advantage = {
  id: 'auction-inspection',
  name: 'Inspecting the auction',
  text: 'Before each auction you see its cards and one more, and put one of them on the top or the bottom of the deck. The rest are shuffled.',
  rule: 'IX-4',
  lostFor: 'phase',
  on: {
    *rowDrawn(t, use, { row }) {
      const { by } = use;
      if (!(yield* announce(t, use, `${say.faction(by)} will look at the cards for the auction`))) return;
      const extra = takeFromDeck(t);
      if (extra) row.push(extra);
      glimpse(t, by, (cards) => `${say.faction(by)} saw ${cards} before the auction.`, row.toSorted(), 'IX-4');
      if (!extra) t.log(`${say.faction(by)} looked at the cards, with none to spare for the deck.`, { rule: 'IX-6' });
      const putBack = extra ? yield* putOneBack(t, by, row) : null;
      row.splice(0, row.length, ...shuffled(t.draw('treachery'), row));
      t.state.memory.inspection = { lots: row.toSorted(), putBack };
      t.state.memory.inspector = by;
    },
    lotClosed(t, { by }, { lot, buyer }) {
      const { inspection: seen, inspector, rowChanged } = t.state.memory;
      if (!seen || by !== inspector || rowChanged || lot.consigned || !keepsNotes(t, by)) return;
      if (buyer && buyer !== by && !lot.seenBy.includes(by)) addHint(t, buyer, by, seen.lots);
    },
    phaseEnded({ state: { memory } }) {
      delete memory.rowChanged;
      delete memory.inspection;
      delete memory.inspector;
    },
  },
  modify: {
    notes(t, _use, notes) {
      const { inspection: seen, inspector: by } = t.state.memory;
      if (!seen || !by) return notes;
      const back = seen.putBack ? `; ${say.card(seen.putBack.card)} went to the ${seen.putBack.end} of the deck` : '';
      const text = `${say.list(seen.lots.map(say.card))}, in an unknown order${back}`;
      return [...notes, { faction: by, label: 'Cards in this auction', text, private: true }];
    },
    pieces(t, _use, pieces, { sees }) {
      const { inspection: seen, inspector: by } = t.state.memory;
      if (!seen || !by || !sees([by])) return pieces;
      return { ...pieces, inspection: { lots: [...seen.lots], putBack: seen.putBack && { ...seen.putBack } } };
    },
  },
};

function technologyPrompt(t: Table, faction: FactionId): Spec {
  const { sold, row } = present(t.state.auction, 'auction');
  const cards = freeCards(t, faction);
  const swap = offer('swap', 'Swap', cards.length === 0 && 'You have no card to give.', () => [cardField(cards)]);
  const never = { id: 'pass-all', label: 'Not in this auction', hint: 'Everyone learns that you will not swap.' };
  const later = cards.length > 0 && row.length > 1;
  return {
    kind: 'technology',
    title: `Swap a card of your hand for card ${sold + 1} of ${sold + row.length}?`,
    help: 'You take it unseen, and yours is auctioned in its place. You may do this once in each auction.',
    rule: 'IX-8',
    fallback: { action: 'pass' },
    fields: [actionField([swap, { id: 'pass', label: 'Not this card' }, ...(later ? [never] : [])])],
  };
}

export const technology: Advantage = {
  id: 'technology',
  name: 'Technology',
  text: 'Once in each auction, before anyone looks at or bids on a card, you may take it unseen and put up one from your hand instead.',
  rule: 'IX-8',
  advanced: true,
  lostFor: 'phase',
  on: {
    *lotComing(t, use, { row, seenBy }) {
      const { by } = use;
      const { memory, turn } = t.state;
      while (memory.technologySpent !== turn) {
        const answer = yield* ask(by, () => technologyPrompt(t, by), 'between');
        if (answer.action === 'pass') return;
        if (answer.action === 'pass-all') {
          memory.technologySpent = turn;
          return t.log(`${say.faction(by)} chose to swap no card in this auction.`, { rule: 'IX-8' });
        }
        if (!(yield* announce(t, use, `${say.faction(by)} will swap a card for the next one up for bid`))) return;
        const card = textOf<CardId>(answer, 'card');
        // The card may have been played while the swap was waiting, and then they choose again.
        if (!canPlay(t, by, card)) continue;
        memory.technologySpent = turn;
        t.log(`${say.faction(by)} swapped a card of their hand for the next one up for bid.`, { rule: 'IX-9' });
        t.tell([by], `${say.faction(by)} gave ${say.card(card)} and took ${say.card(present(row[0], 'lot'))}.`, {
          rule: 'IX-8',
        });
        seenBy.push(by);
        if (memory.inspector && memory.inspector !== by) memory.rowChanged = true;
        yield* exchangeCard(t, by, card, row);
      }
    },
  },
};

export function* replaceCard(t: Table, faction: FactionId, card: CardId, witnesses: Witnesses, rule: string): Flow {
  yield* discard(t, faction, card, witnesses);
  yield* drawCard(t, faction, rule);
}

export const allyReplacement: Advantage = {
  id: 'ally-replacement',
  name: 'A second chance for the ally',
  text: 'Your ally may discard a card that it has just bought, and draw the top card of the deck instead.',
  rule: 'IX-11',
  alliance: 'for-ally',
  lostFor: 'use',
  on: {
    *lotTaken(t, use, { buyer, card, lot }) {
      if (buyer !== t.allyOf(use.by) || lot.consigned?.source === 'cache') return;
      const question = {
        kind: 'replace-card',
        title: `You bought ${say.card(card)}. Discard it and draw the top card of the deck?`,
        rule: 'IX-11',
        yes: 'Replace it',
        no: 'Keep it',
      } as const;
      if (!(yield* confirm(buyer, question, 'solid'))) return;
      const title = `${say.faction(buyer)} will replace the card that they bought`;
      if (!(yield* announce(t, { ...use, by: buyer }, title)) || !canPlay(t, buyer, card)) return;
      t.log(`${say.faction(buyer)} discarded the ${say.card(card)} that they had bought, and drew another card.`, {
        rule: 'IX-11',
      });
      yield* replaceCard(t, buyer, card, 'all', 'IX-11');
    },
  },
};
