import { SLOTS } from '../../battle/slots';
import { type Card, type CardId, CARDS } from '../../cards/catalog';
import { treacheryCards } from '../../decks';
import type { Setup } from '../../setup';
import { distinct } from '../../table/lists';
import type { Command } from '../../table/state';

type Kind = Pick<Command, 'name' | 'cards' | 'slot'> & { id: string };

/** All that the Voice can name among this game's cards (BG-7, BG-32). */
export function voiceKinds(setup: Setup): Kind[] {
  const deck = distinct(treacheryCards(setup));
  const cardsThat = (match: (card: Card) => boolean | undefined): CardId[] => deck.filter((id) => match(CARDS[id]));
  const categories = SLOTS.flatMap((slot) =>
    (['projectile', 'poison'] as const).map((harm): Kind => ({
      id: `${harm}-${slot}`,
      name: `a ${harm} ${slot}`,
      cards: cardsThat(({ type, changesSlot, harms }) => (type === slot || changesSlot) && harms?.includes(harm)),
      slot,
    })),
  );
  return [
    ...categories,
    { id: 'worthless', name: 'a Worthless card', cards: cardsThat(({ type }) => type === 'worthless') },
    { id: 'cheap-hero', name: 'a Cheap Hero', cards: cardsThat(({ type }) => type === 'leader') },
    ...deck.flatMap((id) => (CARDS[id].voiced ? [{ id, name: CARDS[id].voiced, cards: [id] }] : [])),
  ];
}
