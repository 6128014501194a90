import { shuffled } from '../../engine';
import { traitorDeck } from '../decks';
import type { FactionId, LeaderId } from '../ids';
import { without } from './lists';
import type { Table } from './table';

declare module './hooks' {
  interface Questions {
    /** The Traitor cards that have left the game in everyone's sight. */
    retiredTraitors: { query: Record<string, never>; result: LeaderId[] };
  }
}

/** Shuffles some of a faction's cards into the Traitor deck. */
export function returnTraitors(t: Table, faction: FactionId, cards: readonly LeaderId[]): void {
  const own = t.of(faction);
  own.traitors = without(own.traitors, cards);
  own.calledTraitors = without(own.calledTraitors, cards);
  t.state.traitorDeck = shuffled(t.draw('traitors'), [...t.state.traitorDeck, ...cards]);
}

/** The Traitor cards that are in the deck or in a hand. This is public. */
export function traitorsInPlay(t: Table): LeaderId[] {
  return without(traitorDeck(t.state.setup, t.factions), t.query('retiredTraitors', {}, []));
}
