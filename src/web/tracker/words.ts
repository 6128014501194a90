import { type CardId, CARDS, type Hint, type Range, say } from '../../rules/reference';

/** Each different item once, with how often it comes. */
export function tallied<Item>(items: readonly Item[]): [item: Item, count: number][] {
  return [...new Set(items)].map((item) => [item, items.filter((each) => each === item).length]);
}

export function cardList(cards: readonly CardId[]): string {
  const sorted = cards.toSorted((a, b) => CARDS[a].name.localeCompare(CARDS[b].name));
  return tallied(sorted)
    .map(([card, count]) => (count > 1 ? `${say.card(card)}\u00a0×${count}` : say.card(card)))
    .join(', ');
}

export function hintText({ cards, held }: Hint): string {
  return `At least ${held} of these: ${cardList(cards)}`;
}

export function rangeText([least, most]: Range): string {
  return least === most ? String(least) : `${least} to ${most}`;
}
