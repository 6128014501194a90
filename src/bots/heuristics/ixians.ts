// The Ixians' dealings in cards, and their ally's.
import { type Answer, type CardId, without } from '../../rules/reference';
import { elitesFirst, fieldOf, mentioned, offered, type Policy, take, yesIf } from './answering';
import { possibleLots, unseenCards } from './beliefs';
import { bestOf } from './mind';
import { averageWorth, cardWorth, heldWorth } from './worth';

/** A blind exchange must promise this much. */
const WORTH_THE_GAMBLE = 1;

export const keepStartingCard: Policy = (mind, prompt) => {
  const card = bestOf(offered<CardId>(prompt, 'card'), (each) => cardWorth(mind, each));
  return card ? { card } : undefined;
};

/** A side that can buy weeds out the worst card. One that cannot buries the best. */
export const putBackCard: Policy = (mind, prompt) => {
  const buying = mind.sideOf(mind.seat).some((id) => mind.faction(id).handSize < mind.faction(id).handLimit);
  const card = bestOf(offered<CardId>(prompt, 'card'), (each) =>
    buying ? -cardWorth(mind, each) : cardWorth(mind, each, []),
  );
  // The top card is the next that the Harkonnen draw for free.
  const planted = buying && mind.enemies.some(({ id }) => id === 'harkonnen');
  return card ? { card, end: planted ? 'top' : 'bottom' } : undefined;
};

export const technology: Policy = (mind, prompt): Answer => {
  const lots = possibleLots(mind);
  const gain = (card: CardId): number => averageWorth(mind, lots, without(mind.hand, [card])) - heldWorth(mind, card);
  const card = bestOf(offered<CardId>(prompt, 'card', { action: 'swap' }), gain, WORTH_THE_GAMBLE);
  return card ? { action: 'swap', card } : { action: 'pass' };
};

export const replaceCard: Policy = (mind, prompt) => {
  const [card] = mentioned<CardId>(prompt, 'card');
  if (!card) return undefined;
  const usual = averageWorth(mind, unseenCards(mind), without(mind.hand, [card]));
  return yesIf(usual - heldWorth(mind, card) > WORTH_THE_GAMBLE / 2);
};

/** A cyborg is always worth a suboid. */
export const substitute: Policy = (_mind, prompt) => {
  const field = fieldOf(prompt, 'counts', 'forces');
  return field && { forces: take(field, field.max, elitesFirst) };
};
