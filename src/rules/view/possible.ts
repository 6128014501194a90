// What a view's tracker leaves open.
import type { CardId } from '../cards/catalog';
import { spiceDeck, treacheryCards } from '../decks';
import type { FactionId, LeaderId } from '../ids';
import type { Setup } from '../setup';
import { without } from '../table/lists';
import type { SpiceCard } from '../table/state';
import type { CardNotes } from './tracker-types';
import type { View } from './types';

export function unplaced(setup: Setup, held: readonly CardId[], placed: Omit<CardNotes, 'hands'>): CardId[] {
  const { discards, removed, cache, deck } = placed;
  const seen = [...held, ...discards, ...removed, ...(cache ?? []), ...deck.map(({ card }) => card)];
  return without(treacheryCards(setup), seen);
}

/** The cards that the viewer cannot place, with an entry for each copy. */
export function unplacedCards({ setup, factions, tracker }: View): CardId[] {
  return unplaced(
    setup,
    factions.flatMap((each) => each.knownCards),
    tracker.cards,
  );
}

/** What the cards of a hand that the viewer does not know could be. */
export function possibleCards(view: View, faction: FactionId): CardId[] {
  const own = view.factions.find(({ id }) => id === faction);
  if (!own || own.handSize === own.knownCards.length) return [];
  return without(unplacedCards(view), view.tracker.cards.hands[faction]?.ruledOut ?? []);
}

/** What the Traitor cards of a faction that the viewer does not know could be. */
export function possibleTraitors({ tracker: { traitors } }: View, faction: FactionId): LeaderId[] {
  const own = traitors.held[faction];
  return !own || own.known.length === own.count ? [] : without(traitors.inPlay, [...own.known, ...own.ruledOut]);
}

/** The Spice cards that are still to come before the next shuffle. */
export function spiceCardsLeft({ setup, tracker }: View): SpiceCard[] {
  return without(spiceDeck(setup), tracker.spiceCards);
}
