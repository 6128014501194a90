import { textOf } from '../../../engine';
import type { CardId } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { actionField, ask, offer, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { cardField, hasRoom } from '../../table/hands';
import { announce } from '../../table/karama';
import { canPlay, freeCards } from '../../table/ledger';
import { consign } from '../../table/lots';
import { AUCTION_METHODS } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';
import { methodField, termsIn, termsInWords } from './methods';

function offerPrompt(t: Table, seller: FactionId): Spec {
  const cards = freeCards(t, seller);
  const sell = offer('offer', 'Offer a card', cards.length === 0 && 'You have no card to sell.', () => [
    cardField(cards),
    methodField(t, seller, AUCTION_METHODS),
  ]);
  return {
    kind: 'black-market',
    title: 'Sell a card from your hand on the Black Market?',
    help: 'It is sold face down, and you may say what you like about it. If nobody bids, you keep it.',
    rule: 'RICH-23',
    fallback: { action: 'pass' },
    fields: [actionField([sell, { id: 'pass', label: 'Not this turn' }])],
  };
}

export const blackMarket: Advantage = {
  id: 'black-market',
  name: 'Black Market',
  text: 'As Bidding opens, you may auction one card from your hand, face down. Its buyer pays you.',
  rule: 'RICH-23',
  advanced: true,
  lostFor: 'phase',
  on: {
    *auctionOpening(t, use) {
      const seller = use.by;
      if (!t.factions.some((faction) => hasRoom(t, faction))) return;
      const answer = yield* ask(seller, () => offerPrompt(t, seller), 'between');
      if (answer.action === 'pass') return;
      const [card, terms] = [textOf<CardId>(answer, 'card'), termsIn(answer)];
      const deed = `${say.faction(seller)} offered a card on the Black Market, ${termsInWords(terms)}`;
      t.log(`${deed}.`, { rule: 'RICH-23' });
      if (!(yield* announce(t, use, deed))) return;
      if (canPlay(t, seller, card)) yield* consign(t, { seller, source: 'hand', card }, terms);
      else t.log(`${say.faction(seller)} no longer had the card to sell.`, { rule: 'RICH-23' });
    },
    lotClosed(t, { by }, { lot, buyer }) {
      if (lot.consigned?.source !== 'hand') return;
      if (buyer) present(t.state.auction, 'auction').supplied++;
      else t.log(`Nobody bid, and ${say.faction(by)} kept the card.`, { rule: 'RICH-25' });
    },
  },
};
