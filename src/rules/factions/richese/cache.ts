import { type Flow, type Question, textOf } from '../../../engine';
import type { CardId } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { actionField, ask, choice, offer, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { cardField, gainCard, hasRoom, pileUp } from '../../table/hands';
import { announce } from '../../table/karama';
import { spendable } from '../../table/ledger';
import { removeOne, without } from '../../table/lists';
import { consign } from '../../table/lots';
import { declarePurchase, presentBill } from '../../table/purchases';
import { specialAction } from '../../table/special-karama';
import { alone, spend } from '../../table/spice';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { methodField, termsIn, termsInWords } from './methods';

declare module '../../table/state' {
  interface Memory {
    /** This phase's cache lot has been announced as last, and has not come up. */
    cacheLotWaits?: true;
  }
}

declare module '../../view/types' {
  interface Pieces {
    /** `cards` is null for a viewer who may not look through it. Under `lotWaits` one is sold after the row. */
    cache?: { size: number; cards: CardId[] | null; lotWaits: boolean };
  }
}

declare module '../../table/hooks' {
  interface Questions {
    /** Who picks the card of a cache lot. */
    cachePicker: Question<{ seller: FactionId }, FactionId>;
  }
}

const SECRET_PRICE = 3;

function lotPrompt(t: Table, seller: FactionId, picks: boolean): Spec {
  return {
    kind: 'cache-lot',
    title: picks ? 'Auction a card from your cache' : 'Choose how the cache card is sold',
    help: 'Everyone sees the card, and the winner pays you. If nobody bids, you may take it for nothing.',
    rule: 'RICH-8',
    fields: [...(picks ? [cardField(t.state.cache.cards)] : []), methodField(t, seller, ['once-around', 'silent'])],
  };
}

function pickPrompt(t: Table, seller: FactionId): Spec {
  return {
    kind: 'pick-cache-card',
    title: `Pick the card that ${say.faction(seller)} must auction`,
    rule: 'HOME-80',
    fields: [cardField(t.state.cache.cards)],
  };
}

function isEmpty(t: Table): boolean {
  return t.state.cache.cards.length === 0;
}

/** Says so if the lot has to be skipped. */
function canBeHeld(t: Table): boolean {
  const empty = isEmpty(t);
  if (!empty && t.factions.some((faction) => hasRoom(t, faction))) return true;
  t.log(`${empty ? 'The cache was empty' : 'Every hand was full'}, so no cache card was auctioned.`, {
    rule: empty ? 'RICH-53' : 'RICH-7',
  });
  return false;
}

function* holdLot(t: Table, seller: FactionId): Flow {
  if (!canBeHeld(t)) return;
  const picker = t.query('cachePicker', { seller }, seller);
  const answer = yield* ask(seller, () => lotPrompt(t, seller, picker === seller));
  const card = textOf<CardId>(picker === seller ? answer : yield* ask(picker, () => pickPrompt(t, seller)), 'card');
  const terms = termsIn(answer);
  const picked = picker === seller ? '' : `, picked by ${say.faction(picker)},`;
  t.log(`${say.faction(seller)} put ${say.card(card)}${picked} up for auction, ${termsInWords(terms)}.`, {
    rule: 'RICH-8',
    cue: { type: 'card', faction: seller, card },
  });
  yield* consign(t, { seller, source: 'cache', card }, terms);
}

function* settleUnsold(t: Table, seller: FactionId, card: CardId): Flow {
  const prompt = (): Spec => ({
    kind: 'unsold-card',
    title: `Nobody bid for ${say.card(card)}`,
    rule: 'RICH-18',
    fields: [
      actionField([
        offer('take', 'Take it for nothing', !hasRoom(t, seller) && 'Your hand is full.'),
        { id: 'remove', label: 'Remove it from the game' },
      ]),
    ],
  });
  const takes = (yield* ask(seller, prompt, 'solid')).action === 'take';
  const fate = takes ? `took ${say.card(card)} for nothing` : `removed ${say.card(card)} from the game`;
  t.log(`Nobody bid, and ${say.faction(seller)} ${fate}.`, { rule: 'RICH-18' });
  removeOne(t.state.cache.cards, card);
  if (takes) yield* gainCard(t, seller, card, 'all');
  else t.state.treachery.removed.push(card);
}

export const cache: Advantage = {
  id: 'cache',
  name: 'The cache',
  text: 'You start with the ten Richese cards in a cache, which is not part of your hand. You may take one that nobody bids for.',
  rule: 'RICH-2',
  on: {
    *lotClosed(t, { by }, { card, lot, buyer }) {
      if (lot.consigned?.source === 'cache' && !buyer) yield* settleUnsold(t, by, card);
    },
    *rowSold(t, { by }) {
      if (!t.state.memory.cacheLotWaits) return;
      delete t.state.memory.cacheLotWaits;
      yield* holdLot(t, by);
    },
  },
  modify: {
    pieces(t, { by }, pieces, { sees }) {
      const { cards } = t.state.cache;
      const lotWaits = t.state.memory.cacheLotWaits === true;
      return { ...pieces, cache: { size: cards.length, cards: sees([by]) ? [...cards] : null, lotWaits } };
    },
  },
};

const TIMING: Spec = {
  kind: 'cache-timing',
  title: 'When will you auction a card from your cache?',
  help: 'It takes the place of one card from the deck. You pick the card when its turn comes.',
  rule: 'RICH-3',
  fields: [
    choice('when', 'Sell it', [
      { id: 'first', label: 'Before the other cards' },
      { id: 'last', label: 'After the other cards' },
    ]),
  ],
};

export const cacheAuction: Advantage = {
  id: 'cache-auction',
  name: 'Auctioning from the cache',
  text: 'In each Bidding phase you must auction one cache card, first or last, Once Around or by Silent bids. Its buyer pays you.',
  rule: 'RICH-5',
  lostFor: 'phase',
  on: {
    *lotsCounted(t, use, auction) {
      if (isEmpty(t)) return;
      const when = textOf(yield* ask(use.by, () => TIMING, 'between'), 'when');
      // The last card can be bought while the question is open (RICH-52).
      if (isEmpty(t)) return;
      const deed = `${say.faction(use.by)} announced that a cache card would be sold ${when}`;
      t.log(`${deed}.`, { rule: 'RICH-3' });
      if (!(yield* announce(t, use, deed))) return;
      auction.supplied++;
      if (when === 'first') yield* holdLot(t, use.by);
      else t.state.memory.cacheLotWaits = true;
    },
  },
};

/** NEXUS-69. */
function* declareUnseen(t: Table, buyer: FactionId, card: CardId): Flow<boolean> {
  if (!(yield* declarePurchase(t, buyer, card)).stopped) return true;
  removeOne(t.state.cache.cards, card);
  t.state.cache.known = false;
  yield* pileUp(t, [{ faction: buyer, card }], false);
  return false;
}

function* buyUnseen(t: Table, buyer: FactionId, card: CardId): Flow {
  const shares = yield* presentBill(t, buyer, alone(SECRET_PRICE));
  removeOne(t.state.cache.cards, card);
  t.state.cache.known = false;
  t.log(
    `${say.faction(buyer)} ${shares ? `paid ${say.spice(SECRET_PRICE)} for` : 'took'} a card from the cache, unseen.`,
    {
      rule: 'RICH-52',
    },
  );
  t.tell([buyer], `${say.faction(buyer)} took ${say.card(card)}.`, { rule: 'RICH-52' });
  yield* gainCard(t, buyer, card);
  if (shares) yield* spend(t, buyer, shares, 'auction');
}

export const secretPurchase: Advantage = {
  id: 'secret-purchase',
  name: 'Buying from the cache',
  text: 'Once a game, play a Karama and pay 3 spice to take any card from your cache, unseen.',
  rule: 'RICH-52',
  advanced: true,
  modify: {
    actions: (t, use, actions) => [
      ...actions,
      ...specialAction(t, use, () => {
        const onSale = t.state.auction?.lot?.consigned;
        const cards = without(t.state.cache.cards, onSale ? [onSale.card] : []);
        if (cards.length === 0 || spendable(t, use.by) < SECRET_PRICE) return null;
        return {
          label: `Buy a card from your cache for ${say.spice(SECRET_PRICE)}`,
          fields: [{ ...cardField(cards), key: 'wanted', label: 'Take' }],
          declare: (answer) => declareUnseen(t, use.by, textOf<CardId>(answer, 'wanted')),
          run: (answer) => buyUnseen(t, use.by, textOf<CardId>(answer, 'wanted')),
        };
      }),
    ],
  },
};
