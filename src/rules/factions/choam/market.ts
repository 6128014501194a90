// Nine stops a turn would be a chore, so the table stops to trade only where that is likely to be wanted, or on request.
import { type Flow, type FreeAction, isOpen, type Option, textOf } from '../../../engine';
import type { CardId } from '../../cards/catalog';
import { type FactionId, type Phase, PHASE_NAMES, PHASES } from '../../ids';
import { actionField, ask, choice, freeAction, offer, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { cardField } from '../../table/hands';
import type { Use } from '../../table/hooks';
import { freeCards } from '../../table/ledger';
import { distinct } from '../../table/lists';
import { present, type Table } from '../../table/table';
import { mightSell, saleOptions, sellCard } from './sales';
import { offerSwap, swapFault } from './swap';

/** The advantages by which a faction may sell and swap now. */
interface Trades {
  sale?: Use;
  swap?: Use;
}

type TradeOrder = { stops: 'every' | 'never' } | { stops: 'once'; phase: Phase };

declare module '../../table/hooks' {
  interface Questions {
    trades: { query: { faction: FactionId }; result: Trades };
  }
}

declare module '../../table/state' {
  interface Orders {
    /** At the end of which phases to stop for trading, if not at the usual ones. */
    trade?: TradeOrder;
  }
  interface Memory {
    /** Who has gained a card in this phase. */
    newlyDealt?: FactionId[];
  }
}

const TURN_PHASES = PHASES.filter((phase) => phase !== 'setup');
const USUAL_STOPS = 'before Bidding, and after a phase that brought a new card';

function tradesOf(t: Table, faction: FactionId): Trades {
  return t.query('trades', { faction }, {});
}

/** Without an order, this follows from public facts. */
function stopsAt(t: Table, faction: FactionId, phase: Phase): boolean {
  const order = t.of(faction).orders.trade;
  if (order && order.stops !== 'once') return order.stops === 'every';
  if (order?.stops === 'once' && order.phase === phase) return true;
  const traders = swapFault(t, faction) ? [faction] : t.withAlly(faction);
  return phase === 'charity' || traders.some((each) => t.state.memory.newlyDealt?.includes(each));
}

function tradePrompt(t: Table, faction: FactionId, refused: boolean): Spec {
  const { sale, swap } = tradesOf(t, faction);
  const options: Option[] = [{ id: 'done', label: 'Trade nothing more' }];
  if (sale) {
    const cards = saleOptions(t, faction);
    const blocked = !cards.some(isOpen) && (cards[0]?.blocked ?? 'You have no duplicate and no Worthless card.');
    options.push(offer('sell', 'Sell a card', blocked, () => [choice('card', 'Card', cards, { of: 'card' })]));
  }
  if (swap) {
    const blocked = refused ? 'Your ally has refused for this phase.' : swapFault(t, faction);
    options.push(offer('swap', 'Swap a card with your ally', blocked, () => [cardField(freeCards(t, faction))]));
  }
  return {
    kind: 'trade',
    title: `${PHASE_NAMES[t.state.phase]} is over. Trade cards?`,
    help: 'You may trade as any phase ends. A standing order sets where the table stops for it.',
    rule: 'CHOAM-16',
    discreet: t.discreet && sale !== undefined && mightSell(t, faction),
    fields: [actionField(options)],
  };
}

function* trade(t: Table, faction: FactionId): Flow {
  let refused = false;
  for (;;) {
    const answer = yield* ask(faction, () => tradePrompt(t, faction, refused), 'between');
    if (answer.action === 'done') return;
    const { sale, swap } = tradesOf(t, faction);
    const card = textOf<CardId>(answer, 'card');
    if (answer.action === 'sell') yield* sellCard(t, present(sale, 'right to sell'), card);
    else refused = !(yield* offerSwap(t, present(swap, 'right to swap'), card));
  }
}

function describeOrder(order: TradeOrder | undefined): string {
  if (order?.stops === 'once') return `Stopping as usual, and when ${PHASE_NAMES[order.phase]} next ends`;
  return { usual: `Stopping ${USUAL_STOPS}`, every: 'Stopping after every phase', never: 'Never stopping' }[
    order?.stops ?? 'usual'
  ];
}

function tradeOrders(t: Table, faction: FactionId): FreeAction {
  const { orders } = t.of(faction);
  const now = Math.max(
    0,
    TURN_PHASES.findIndex((phase) => phase === t.state.phase),
  );
  const coming = [...TURN_PHASES.slice(now), ...TURN_PHASES.slice(0, now)];
  const phases = coming.map((id) => ({ id, label: PHASE_NAMES[id] }));
  const initial = orders.trade?.stops === 'once' ? orders.trade.phase : present(coming[0], 'phase');
  const options = [
    { id: 'usual', label: 'The usual stops', hint: `These are ${USUAL_STOPS}.` },
    { id: 'once', label: 'Also stop once, after…', fields: [choice('phase', 'Phase', phases, { initial })] },
    { id: 'every', label: 'Stop after every phase' },
    { id: 'never', label: 'Never stop' },
  ];
  const spec: Spec<'trade-orders'> = {
    kind: 'trade-orders',
    title: 'When to stop for trading cards',
    help: `Now: ${describeOrder(orders.trade)}.`,
    rule: 'CHOAM-16',
    fields: [choice('stops', 'Order', options, { initial: orders.trade?.stops ?? 'usual' })],
  };
  return freeAction(
    spec,
    (answer) => {
      const stops = textOf<TradeOrder['stops'] | 'usual'>(answer, 'stops');
      if (stops === 'usual') delete orders.trade;
      else orders.trade = stops === 'once' ? { stops, phase: textOf<Phase>(answer, 'phase') } : { stops };
    },
    'solid',
  );
}

/** The stop is apart from the sale and the swap, so that a Karama against one of them leaves the other on offer. */
export const market: Advantage = {
  id: 'market',
  name: 'Trading',
  text: `You may hold five cards, and trade as any phase ends. The table stops for that ${USUAL_STOPS}; a standing order changes this.`,
  rule: 'CHOAM-2',
  on: {
    cardGained(t, _use, { faction }) {
      t.state.memory.newlyDealt = distinct([...(t.state.memory.newlyDealt ?? []), faction]);
    },
    *phaseClosing(t, { by }, { phase }) {
      const { orders } = t.of(by);
      const stops = phase !== 'setup' && stopsAt(t, by, phase);
      if (orders.trade?.stops === 'once' && orders.trade.phase === phase) delete orders.trade;
      if (stops) yield* trade(t, by);
      delete t.state.memory.newlyDealt;
      delete t.state.memory.stoppedCards;
    },
  },
  modify: { actions: (t, { by }, actions) => [...actions, tradeOrders(t, by)] },
};
