// Which cards may go where in a plan.
import { type CardId, CARDS, type Slot } from '../cards/catalog';

export const SLOTS = ['weapon', 'defense'] as const;

export function otherSlot(slot: Slot): Slot {
  return slot === 'weapon' ? 'defense' : 'weapon';
}

/** Whether the card can fill a slot when the plan's other slot holds `beside` (BATTLE-7, IXCARD-5 to IXCARD-7). */
export function fitsSlot(card: CardId, slot: Slot, beside: CardId | null = null): boolean {
  const { type, changesSlot, tactic } = CARDS[card];
  if (type === slot || type === 'worthless' || tactic) return true;
  return changesSlot === true && beside !== null && CARDS[beside].type === type;
}

/** Every legal way to fill both slots from these cards, empty slots first. */
export function cardPairs(cards: readonly CardId[]): Record<Slot, CardId | null>[] {
  return [null, ...new Set(cards)].flatMap((weapon) => {
    const left = weapon ? cards.toSpliced(cards.indexOf(weapon), 1) : cards;
    return [null, ...new Set(left)]
      .filter((defense) => !weapon || fitsSlot(weapon, 'weapon', defense))
      .filter((defense) => !defense || fitsSlot(defense, 'defense', weapon))
      .map((defense) => ({ weapon, defense }));
  });
}

/** Whether a command speaks of this card in this place of a plan (BG-32). */
export function isNamed(
  command: { cards: readonly CardId[]; slot?: Slot },
  card: CardId | null,
  place: string,
): boolean {
  return card !== null && command.cards.includes(card) && (command.slot ?? place) === place;
}
