import type { FactionId } from '../../ids';
import { showCards } from '../../table/hands';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { type CardId, CARDS } from '../catalog';

/** Shows a card that is discarded only after its effect (RCARD-39). `purpose` ends the line of the log. */
export function showPlay(t: Table, faction: FactionId, card: CardId, purpose: string, rule = CARDS[card].rule): void {
  showCards(t, faction, [card]);
  t.log(`${say.faction(faction)} played ${say.card(card)} ${purpose}.`, { rule, cue: { type: 'card', faction, card } });
}
