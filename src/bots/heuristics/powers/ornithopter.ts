import type { Offer } from '../answering';
import { isPrize, placesInReach } from '../geography';
import { type March, marched, marchesIn } from '../marches';
import { bestOf, type Mind } from '../mind';
import { type Outlook, positionOf } from '../outlook';
import { heldWorth, thrift } from '../worth';

const FAR = 3;

/** The best score that one group could reach at the card's range, all of it or all but a sentry. */
function farScore(mind: Mind, outlook: Outlook): number {
  const position = positionOf(mind);
  const scores = position.stacks.flatMap(({ place, normal, elite }) =>
    placesInReach(mind, place, FAR)
      .filter((to) => isPrize(mind, to))
      .flatMap((to) =>
        [normal, Math.max(0, normal - 1)].map((count) =>
          outlook.score(marched(mind, position, { [`${place}/normal`]: count, [`${place}/elite`]: elite }, to)),
        ),
      ),
  );
  return Math.max(-Infinity, ...scores);
}

/** The best score with a second group from another territory, as far as the two moves do not affect each other. */
function pairScore(mind: Mind, outlook: Outlook, option: Offer, first: March): number {
  const position = positionOf(mind);
  const others = marchesIn(mind, position, option).filter(({ from, to }) => from !== first.from && to !== first.to);
  const second = bestOf(others, (each) => outlook.score(each.after));
  return outlook.score(first.after) + (second ? outlook.score(second.after) - outlook.score(position) : 0);
}

/** The way to play the Ornithopter card, if one beats the `best` ordinary move by more than the card is worth. */
export function flight(mind: Mind, outlook: Outlook, actions: readonly Offer[], best?: March): string | undefined {
  const option = actions.find(({ id }) => id === 'move');
  if (!option || !actions.some(({ id }) => id === 'ornithopter-far')) return undefined;
  const scores = {
    'ornithopter-far': farScore(mind, outlook),
    'ornithopter-two': best ? pairScore(mind, outlook, option, best) : -Infinity,
  };
  const floor = outlook.score(best?.after ?? positionOf(mind)) + thrift(mind) * heldWorth(mind, 'ornithopter') + 0.1;
  return bestOf(Object.entries(scores), ([, score]) => score, floor)?.[0];
}
