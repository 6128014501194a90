import type { Flow, Option } from '../../../engine';
import { CARD_IDS, type CardId, CARDS, KARAMAS } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import type { Advantage } from '../../table/faction';
import { cardsField, cardsIn, discard, mayHold, showCards } from '../../table/hands';
import type { Use } from '../../table/hooks';
import { freeCards } from '../../table/ledger';
import { distinct, without } from '../../table/lists';
import { specialAction, type SpecialPower } from '../../table/special-karama';
import { receive } from '../../table/spice';
import { present, type Table } from '../../table/table';
import { say } from '../../text';
import { declareCard, usableCards } from './declaring';

declare module '../../table/hooks' {
  interface Questions {
    /** Why a faction may not sell a card that it otherwise could (CHOAM-57). This must follow from public facts. */
    unsellable: { query: { faction: FactionId; card: CardId }; result: string | undefined };
  }
}

const DUPLICATE_PRICE = 3;
const WORTHLESS_PRICE = 2;
const CLEARANCE_PRICE = 3;

export interface Sale {
  card: CardId;
  price: number;
  /** The second card of that name, which is shown and stays in hand. */
  twin?: CardId;
}

/** CHOAM-18. */
function sameName(one: CardId, other: CardId): boolean {
  const both = [one, other];
  return one === other || both.every((card) => KARAMAS.includes(card)) || both.every(isHero);
}

function isHero(card: CardId): boolean {
  return CARDS[card].type === 'leader';
}

function saleOf(card: CardId, hand: readonly CardId[]): Sale | undefined {
  const twin = without(hand, [card]).find((other) => sameName(card, other));
  if (twin) return { card, price: DUPLICATE_PRICE, twin };
  return CARDS[card].type === 'worthless' ? { card, price: WORTHLESS_PRICE } : undefined;
}

function saleFault(t: Table, faction: FactionId, card: CardId): string | undefined {
  return t.query('unsellable', { faction, card }, undefined);
}

/** Each card of the hand that has a price, with the reason if it cannot be sold now. */
export function saleOptions(t: Table, faction: FactionId): Option[] {
  const { hand } = t.of(faction);
  const usable = usableCards(t, faction);
  return distinct(hand).flatMap((card) => {
    const sale = saleOf(card, hand);
    if (!sale) return [];
    const blocked = usable.includes(card) ? saleFault(t, faction, card) : 'You cannot sell it in this phase.';
    const hint = `${say.spice(sale.price)}, as ${sale.twin ? 'a duplicate' : 'a Worthless card'}`;
    return [{ id: card, label: say.card(card), hint, ...(blocked && { blocked }) }];
  });
}

/** Whether public facts leave a sale possible. */
export function mightSell(t: Table, faction: FactionId): boolean {
  const { hand, known } = t.of(faction);
  if (hand.length > 1 && known.all.length < hand.length) return true;
  return CARD_IDS.some((card) => mayHold(t, faction, card) && saleOf(card, known.all) && !saleFault(t, faction, card));
}

export function* sellCard(t: Table, use: Use, card: CardId): Flow {
  const { by } = use;
  const { price, twin } = present(saleOf(card, t.of(by).hand), 'price for that card');
  showCards(t, by, twin ? [card, twin] : [card]);
  const deal = `${say.card(card)} for ${say.spice(price)}${twin ? `, showing ${twin === card ? 'a second one' : say.card(twin)}` : ''}`;
  if (!(yield* declareCard(t, use, card, `${say.faction(by)} will sell ${deal}`, 'CHOAM-20'))) return;
  t.log(`${say.faction(by)} sold ${deal}.`, {
    rule: twin ? 'CHOAM-17' : 'CHOAM-19',
    cue: { type: 'card', faction: by, card },
  });
  // Whoever may take the discard hears of it only after the bank has paid (RCARD-EX3).
  yield* receive(t, by, price, 'card');
  yield* discard(t, by, card);
}

export const sellingCards: Advantage = {
  id: 'selling-cards',
  name: 'Selling cards',
  text: 'As any phase ends you may sell a Worthless card for 2 spice, or one of two cards of the same name for 3.',
  rule: 'CHOAM-16',
  lostFor: 'use',
  modify: { trades: (_t, use, trades) => ({ ...trades, sale: use }) },
};

function clearance(t: Table, by: FactionId): SpecialPower | null {
  const free = freeCards(t, by);
  const karama = KARAMAS.filter((card) => free.includes(card)).slice(0, 1);
  const others = without(free, karama);
  if (others.length === 0) return null;
  return {
    label: 'Sell any cards with Karama',
    fields: [cardsField(`Sell for ${say.spice(CLEARANCE_PRICE)} each`, others, 1, others.length)],
    *run(answer) {
      const chosen = cardsIn(answer);
      // If the Karama that was picked for sale has been played instead, the other one takes its place.
      const played = without(chosen, freeCards(t, by));
      const cards = played.length > 0 ? [...without(chosen, played), ...karama] : chosen;
      const price = CLEARANCE_PRICE * cards.length;
      t.log(`${say.faction(by)} sold ${say.list(cards.map(say.card))} for ${say.spice(price)}.`, { rule: 'CHOAM-47' });
      yield* receive(t, by, price, 'card');
      yield* discard(t, by, cards);
    },
  };
}

export const clearanceSale: Advantage = {
  id: 'clearance-sale',
  name: 'Clearance sale',
  text: 'Once a game, at any time, play a Karama to sell any of your other cards for 3 spice each.',
  rule: 'CHOAM-47',
  advanced: true,
  modify: { actions: (t, use, actions) => [...actions, ...specialAction(t, use, () => clearance(t, use.by))] },
};
