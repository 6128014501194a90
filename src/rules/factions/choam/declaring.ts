// What sales and Worthless powers have in common: a card is shown, and a Karama can send it back for the phase.
import type { Flow } from '../../../engine';
import type { CardId } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { showCards } from '../../table/hands';
import type { Use } from '../../table/hooks';
import { announce } from '../../table/karama';
import { freeCards, openlyCommitted } from '../../table/ledger';
import { removeOne, without } from '../../table/lists';
import type { Table } from '../../table/table';
import { say } from '../../text';

declare module '../../table/state' {
  interface Memory {
    /** The cards that a Karama has stopped in this phase (CHOAM-20, CHOAM-22). */
    stoppedCards?: { by: FactionId; card: CardId }[];
  }
}

export function stoppedCards(t: Table, faction: FactionId): CardId[] {
  return (t.state.memory.stoppedCards ?? []).flatMap(({ by, card }) => (by === faction ? [card] : []));
}

/** The cards that it could sell or spend on a power. */
export function usableCards(t: Table, faction: FactionId): CardId[] {
  return without(freeCards(t, faction), stoppedCards(t, faction));
}

/** Shows a card, and holds it back from every other use until the flow is over. */
export function* whileDeclared<Result>(t: Table, by: FactionId, card: CardId, flow: Flow<Result>): Flow<Result> {
  const declaration = { by, card };
  t.state.declared.push(declaration);
  showCards(t, by, openlyCommitted(t, by));
  const result = yield* flow;
  removeOne(t.state.declared, declaration);
  return result;
}

/** Announces a use of a card, and says whether it stands. If not, the card stays in hand and waits for the next phase. */
export function* declareCard(t: Table, use: Use, card: CardId, title: string, rule: string): Flow<boolean> {
  if (yield* whileDeclared(t, use.by, card, announce(t, use, title))) return true;
  (t.state.memory.stoppedCards ??= []).push({ by: use.by, card });
  t.log(`${say.faction(use.by)} kept ${say.card(card)}, and could not sell or use it again in this phase.`, { rule });
  return false;
}
