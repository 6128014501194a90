// What the unknown cards of a hand are likely to be.
import {
  type CardId,
  CARDS,
  type CardType,
  type FactionId,
  SLOTS,
  unplacedCards,
  without,
} from '../../rules/reference';
import { knownHand, unseenCards } from '../heuristics/beliefs';
import { type Mind, remembered, sumOf } from '../heuristics/mind';
import fitted from './fitted.json';

/** One unknown card: what it could be, and how likely each is. */
interface Unknown {
  cards: readonly CardId[];
  weights: number[];
}

export function notedUnseen({ view }: Mind): CardId[] {
  return unplacedCards(view);
}

/** The Atreides see what they bid for, so they seldom hold rubbish. */
export function isUnwanted(holder: FactionId, type: CardType): boolean {
  return holder === 'atreides' && (type === 'worthless' || type === 'leader');
}

/** Each unknown card of a hand. Those that were held when a slot was left empty seldom fit that slot. */
export const unknownsOf = remembered((mind, id: FactionId): Unknown[] => {
  const count = mind.faction(id).handSize - knownHand(mind, id).length;
  if (count <= 0) return [];
  const { hints = [], ruledOut = [], wentWithout = {} } = mind.view.tracker.cards.hands[id] ?? {};
  const hinted = hints.flatMap(({ cards, held }) => Array.from({ length: held }, () => cards));
  const open = without(unseenCards(mind), ruledOut);
  return Array.from({ length: count }, (_, age) => {
    const cards = hinted[count - 1 - age] ?? open;
    const spurned: string[] = SLOTS.filter((slot) => age >= (wentWithout[slot] ?? Infinity));
    const weights = cards.map((card) => {
      const { type } = CARDS[card];
      const doubt = spurned.includes(type) ? fitted.cards.spurned : isUnwanted(id, type) ? fitted.cards.unwanted : 1;
      return fitted.cards[type] * doubt;
    });
    return { cards, weights };
  });
});

export function chanceInHand(mind: Mind, id: FactionId, fits: (card: CardId) => boolean): number {
  if (knownHand(mind, id).some(fits)) return 1;
  let lacks = 1;
  for (const { cards, weights } of unknownsOf(mind, id)) {
    let [fitting, all] = [0, 0];
    cards.forEach((card, at) => {
      all += weights[at] as number;
      if (fits(card)) fitting += weights[at] as number;
    });
    if (all > 0) lacks *= 1 - fitting / all;
  }
  return 1 - lacks;
}

const GRAIN = 2 ** 20;

/** The place of one of these, drawn in proportion to its weight. */
export function drawByWeight(mind: Mind, weights: ArrayLike<number>): number {
  let all = 0;
  for (let at = 0; at < weights.length; at++) all += weights[at] as number;
  let left = (all * (mind.draw(GRAIN) + 0.5)) / GRAIN;
  for (let at = 0; at < weights.length; at++) if ((left -= weights[at] as number) < 0) return at;
  return weights.length - 1;
}

const REDRAWS = 4;

/** Its known cards come first. */
export function likelyHand(mind: Mind, id: FactionId): CardId[] {
  const drawn: CardId[] = [];
  for (const { cards, weights } of unknownsOf(mind, id)) {
    for (let tries = 0; tries < REDRAWS; tries++) {
      const card = cards[drawByWeight(mind, weights)];
      const copies = (among: readonly CardId[]): number => sumOf(among, (each) => Number(each === card));
      if (!card || (drawn.includes(card) && copies(drawn) >= copies(cards))) continue;
      drawn.push(card);
      break;
    }
  }
  return [...knownHand(mind, id), ...drawn];
}
