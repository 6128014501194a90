// What the bot guesses about things that it cannot see.
import {
  DISCOVERY_CARDS,
  isWorm,
  type CardId,
  CARDS,
  type FactionId,
  type Harm,
  isLeader,
  leader,
  type LeaderId,
  locate,
  type PlaceId,
  RICHESE_CARDS,
  SECTORS,
  territory,
  traitorDeck,
  treacheryDeck,
  without,
} from '../../rules/reference';
import { type Mind, remembered, sumOf } from './mind';
import { toldTraitor } from './truths';

/** The chance that the storm moves at least 1, 2, … 6 sectors. */
const STORM_REACH = { deck: [1, 5 / 6, 4 / 6, 3 / 6, 2 / 6, 1 / 6], dials: [1, 1, 8 / 9, 6 / 9, 3 / 9, 1 / 9] };
const OWN_LEADERS = 5;

export function likelySpice(mind: Mind, id: FactionId): number {
  return mind.faction(id).spice ?? (mind.style.beliefs?.spice ?? usualSpice)(mind, id);
}

export function usualSpice({ weights }: Mind, id: FactionId): number {
  return Math.round(id === 'emperor' ? weights.emperorSpice : id === 'guild' ? weights.guildSpice : weights.usualSpice);
}

/** One amount that a faction could be holding. */
export function imagineSpice(mind: Mind, id: FactionId): number {
  return (
    mind.faction(id).spice ??
    mind.style.beliefs?.imagineSpice?.(mind, id) ??
    mind.draw(Math.round(2 * likelySpice(mind, id)) + 1)
  );
}

export function knownHand(mind: Mind, id: FactionId): readonly CardId[] {
  return id === mind.seat ? mind.hand : mind.faction(id).knownCards;
}

/** The Richese cards that have left the cache for it knows not where. Only Richese knows which, so others guess. */
function strayRicheseCards(mind: Mind, placed: readonly CardId[]): CardId[] {
  const { cache } = mind.view.pieces;
  if (!cache) return [];
  const strays = without(RICHESE_CARDS, [...placed, ...(cache.cards ?? [])]);
  if (!cache.cards)
    for (let left = cache.size; left > 0 && strays.length > 0; left--) strays.splice(mind.draw(strays.length), 1);
  return strays;
}

/** The cards that the bot cannot place in any hand. */
export function unseenCards(mind: Mind): readonly CardId[] {
  return mind.once(mind.style.beliefs?.unseenCards ?? unplacedCards);
}

export function unplacedCards(mind: Mind): CardId[] {
  const placed: CardId[] = [];
  for (const { id } of mind.view.factions) placed.push(...knownHand(mind, id));
  return without(
    [...treacheryDeck(mind.view.setup), ...strayRicheseCards(mind, placed)],
    mind.view.shieldWallDestroyed ? [...placed, 'family-atomics'] : placed,
  );
}

/** The cards that the next lot could be. The Ixians have seen the row. */
export function possibleLots(mind: Mind): readonly CardId[] {
  const unseen = unseenCards(mind);
  const row = mind.view.pieces.inspection?.lots.filter((card) => unseen.includes(card)) ?? [];
  return row.length > 0 ? row : unseen;
}

export function isOfKind(type: 'weapon' | 'defense', harm?: Harm): (card: CardId) => boolean {
  return (card) => CARDS[card].type === type && (!harm || CARDS[card].harms?.includes(harm) === true);
}

export function chanceHolds(mind: Mind, id: FactionId, fits: (card: CardId) => boolean): number {
  return (mind.style.beliefs?.chanceHolds ?? chanceIfDealt)(mind, id, fits);
}

const shareUnseen = remembered((mind, fits: (card: CardId) => boolean) => {
  const unseen = unseenCards(mind);
  return unseen.filter(fits).length / Math.max(1, unseen.length);
});

/** The chance of such a card, if any unseen card is as likely as any other. */
export function chanceIfDealt(mind: Mind, id: FactionId, fits: (card: CardId) => boolean): number {
  const known = knownHand(mind, id);
  if (known.some(fits)) return 1;
  return 1 - (1 - shareUnseen(mind, fits)) ** Math.max(0, mind.faction(id).handSize - known.length);
}

/** One hand that a faction could be holding. */
export function imagineHand(mind: Mind, id: FactionId): CardId[] {
  return (mind.style.beliefs?.imagineHand ?? dealHand)(mind, id);
}

export function dealHand(mind: Mind, id: FactionId): CardId[] {
  const hand = [...knownHand(mind, id)];
  const pool = unseenCards(mind).slice();
  while (hand.length < mind.faction(id).handSize && pool.length > 0) {
    const at = mind.draw(pool.length);
    hand.push(pool[at] as CardId);
    pool[at] = pool.at(-1) as CardId;
    pool.pop();
  }
  return hand;
}

function traitorCards({ view }: Mind): LeaderId[] {
  return traitorDeck(view.setup, view.order);
}

/** The chance that `enemy` can call this leader a traitor. */
export function traitorRisk(mind: Mind, id: LeaderId, enemy: FactionId): number {
  return (mind.style.beliefs?.traitorRisk ?? usualTraitorRisk)(mind, id, enemy);
}

export function usualTraitorRisk(mind: Mind, id: LeaderId, enemy: FactionId): number {
  if (!mind.once(traitorCards).includes(id) || id === mind.view.pieces.loyalLeader) return 0;
  const callers = mind.sideOf(enemy).filter((each) => (each === enemy && each !== 'tleilaxu') || each === 'harkonnen');
  const holder = mind.view.factions.find((each) => each.calledTraitors.includes(id));
  if (holder) return callers.includes(holder.id) ? 1 : 0;
  const told = toldTraitor(mind, enemy, id);
  if (told) return 1;
  if (told === false && callers.length <= 1) return 0;
  const seen = mind.view.pieces.traitorsSeen?.findLast((each) => each.leader === id && each.by === mind.seat);
  if (seen) return callers.includes(seen.holder) ? 1 : 0;
  if (mind.secrets.traitors.includes(id) || mind.secrets.passedTraitors.includes(id)) return 0;
  if (mind.view.pieces.faceDancers?.some((each) => each.leader === id)) return 0;
  const answerOf = (asked: FactionId): boolean | undefined =>
    isLeader(id) && leader(id).faction === mind.seat
      ? mind.view.pieces.traitorAnswers?.findLast((each) => each.by === mind.seat && each.asked === asked)?.holds
      : undefined;
  const hidden = sumOf(callers, (each) => {
    if (answerOf(each) === false) return 0;
    // Those who keep one card of four keep a strong leader.
    const [held, bias] = each === 'harkonnen' ? [4, 1] : [1, isLeader(id) ? leader(id).strength / 3 : 1];
    if (answerOf(each)) return bias / OWN_LEADERS;
    return (
      (Math.max(0, held - mind.faction(each).calledTraitors.length) * bias) / Math.max(1, mind.view.leaders.length - 4)
    );
  });
  return Math.min(0.8, mind.weights.traitorFear * hidden);
}

/** How many sectors the storm must move to strike a place, or null if it would do no harm there. */
export function stormGap(mind: Mind, place: PlaceId, wallDown = mind.view.shieldWallDestroyed): number | null {
  const location = locate(place);
  if (location.kind !== 'sector') return null;
  const shelter = territory(location.area).stormShelter;
  if (shelter === 'always' || (shelter === 'shield-wall' && !wallDown)) return null;
  return (location.sector - mind.view.storm.sector + SECTORS) % SECTORS || SECTORS;
}

/** The chance that the next storm strikes forces in this place. */
export function stormRisk(mind: Mind, place: PlaceId): number {
  const { card, byDeck } = mind.view.storm;
  const gap = stormGap(mind, place);
  if (gap === null) return 0;
  if (card !== null) return gap <= card ? 1 : 0;
  return STORM_REACH[byDeck ? 'deck' : 'dials'][gap - 1] ?? 0;
}

/** The chance that a worm, or a Discovery blow, takes the bot's forces in this territory next turn. */
export function wormRisk(mind: Mind, area: string): number {
  if (DISCOVERY_CARDS[mind.view.nextSpiceCard ?? '']?.territory === area) return 1;
  const pile = mind.view.spicePiles.findIndex((each) => each.wormTerritory === area);
  if (pile < 0 || mind.isFriend('fremen')) return 0;
  const next = pile === 0 ? mind.view.nextSpiceCard : null;
  return next === null ? mind.weights.wormChance : Number(isWorm(next));
}
