import { type Answer, type ChoiceField, type CountsField, countsOf, type Flow, shuffled } from '../../engine';
import type { CardId } from '../cards/catalog';
import { copiesOf } from '../decks';
import type { FactionId } from '../ids';
import { say } from '../text';
import { choice } from './asking';
import {
  blurHints,
  explainHints,
  type Keeper,
  noteDiscard,
  noteDraw,
  noteGain,
  noteReshuffle,
  topSeenBy,
} from './card-notes';
import { canPlay, openlyCommitted } from './ledger';
import { countOf, distinct, removeOne, sum, without } from './lists';
import type { Lot } from './state';
import { present, type Table } from './table';

/** Who sees a card change hands, apart from its holder. */
export type Witnesses = 'all' | readonly FactionId[];

export interface Discard {
  readonly faction: FactionId;
  readonly card: CardId;
}

declare module './hooks' {
  interface Events {
    /** After `cardDiscarded` for each of the cards that went together. `seen` says whether their faces were public. */
    discarded: { readonly discards: readonly Discard[]; readonly seen: boolean };
  }
}

export function handLimit(t: Table, faction: FactionId): number {
  return t.query('handLimit', { faction }, t.sheet(faction).handLimit);
}

export function hasRoom(t: Table, faction: FactionId): boolean {
  return t.of(faction).hand.length < handLimit(t, faction);
}

export function keepsNotes(t: Table, faction: FactionId): boolean {
  return t.query('keepsNotes', { faction }, !t.options['atreides-only-tracker']);
}

interface HandRecord {
  cards: CardId[];
  sees: boolean;
  /** Null for a record that nobody has yet: see `knownIfSeen`. */
  keeper: Keeper | null;
}

/** Each record of what is known about a hand, and whether its keeper sees what these witnesses see. */
function records(t: Table, holder: FactionId, witnesses: Witnesses): HandRecord[] {
  const { known, knownIfSeen = {} } = t.of(holder);
  return [...Object.entries(known), ...Object.entries(knownIfSeen)].map(([keeper, cards]) => ({
    cards,
    keeper: known[keeper as Keeper] === cards ? (keeper as Keeper) : null,
    sees: witnesses === 'all' || (witnesses.includes(keeper as FactionId) && keepsNotes(t, keeper as FactionId)),
  }));
}

/** Shows cards that stay in the hand. */
export function showCards(t: Table, holder: FactionId, shown: readonly CardId[], witnesses: Witnesses = 'all'): void {
  for (const { cards, sees, keeper } of records(t, holder, witnesses)) {
    for (const card of sees ? without(shown, cards) : []) {
      cards.push(card);
      if (keeper) explainHints(t, holder, keeper, card);
    }
  }
}

/** Tells a faction of cards that are not its own. Under OPT-22 most may look but cannot look it up again. */
export function glimpse(
  t: Table,
  faction: FactionId,
  sentence: (cards: string) => string,
  cards: readonly CardId[],
  rule: string,
): void {
  const fleeting = keepsNotes(t, faction) ? {} : { fleeting: sentence(say.count(cards.length, 'card')) };
  t.tell([faction], sentence(say.list(cards.map(say.card))), { rule, ...fleeting });
}

/** Every card enters a hand through here. */
export function gainCard(t: Table, faction: FactionId, card: CardId, witnesses: Witnesses = []): Flow {
  t.of(faction).hand.push(card);
  const seeing = records(t, faction, witnesses).filter(({ sees }) => sees);
  for (const { cards } of seeing) cards.push(card);
  const keepers = seeing.map(({ keeper }) => keeper);
  noteGain(t, faction, card, keepers);
  return t.emit('cardGained', { faction, card });
}

function loseCard(t: Table, faction: FactionId, card: CardId, witnesses: Witnesses): void {
  if (!removeOne(t.of(faction).hand, card)) throw new Error(`${faction} do not hold ${card}.`);
  for (const { cards, sees, keeper } of records(t, faction, witnesses)) {
    if (!sees) {
      // Whoever does not see which card left can no longer be sure of any.
      const known = cards.splice(0);
      if (keeper) blurHints(t, faction, keeper, known);
    } else if (!removeOne(cards, card) && keeper) explainHints(t, faction, keeper, card);
  }
}

/** Every card is discarded through here. Cards that go together are one event (RCARD-34). */
export function* discardTogether(t: Table, discards: readonly Discard[], witnesses: Witnesses = 'all'): Flow {
  if (discards.length === 0) return;
  for (const { faction, card } of discards) {
    loseCard(t, faction, card, witnesses);
    if (witnesses === 'all') continue;
    for (const keeper of distinct([faction, ...witnesses.filter((each) => keepsNotes(t, each))]))
      noteDiscard(t, keeper, card);
  }
  yield* pileUp(t, discards, witnesses === 'all');
}

/** Discards cards that have left their hands, or were on their way into them (NEXUS-91). */
export function* pileUp(t: Table, discards: readonly Discard[], seen: boolean): Flow {
  t.state.treachery[seen ? 'discards' : 'unseenDiscards'].push(...discards.map(({ card }) => card));
  for (const each of discards) yield* t.emit('cardDiscarded', each);
  yield* t.emit('discarded', { discards, seen });
}

/** One card, or several that go together. */
export function discard(
  t: Table,
  faction: FactionId,
  cards: CardId | readonly CardId[],
  witnesses: Witnesses = 'all',
): Flow {
  const discards = [cards].flat().map((card) => ({ faction, card }));
  return discardTogether(t, discards, witnesses);
}

/** Shows and discards a card. `purpose` ends the line of the log. */
export function playCard(t: Table, faction: FactionId, card: CardId, purpose: string, rule: string): Flow {
  t.log(`${say.faction(faction)} played ${say.card(card)} ${purpose}.`, { rule, cue: { type: 'card', faction, card } });
  return discard(t, faction, card);
}

export function removeFromGame(t: Table, faction: FactionId, card: CardId): void {
  loseCard(t, faction, card, 'all');
  t.state.treachery.removed.push(card);
}

/** Only the two, and any `onlookers`, see the card. */
export function handOver(
  t: Table,
  from: FactionId,
  to: FactionId,
  card: CardId,
  onlookers: readonly FactionId[] = [],
): Flow {
  loseCard(t, from, card, [to, ...onlookers]);
  return gainCard(t, to, card, [from, ...onlookers]);
}

/** Two factions give each other a card at the same instant, and only they see the cards. */
export function* swapCards(t: Table, one: Discard, other: Discard): Flow {
  loseCard(t, one.faction, one.card, [other.faction]);
  loseCard(t, other.faction, other.card, [one.faction]);
  yield* gainCard(t, one.faction, other.card, [other.faction]);
  yield* gainCard(t, other.faction, one.card, [one.faction]);
}

/** Exchanges a card of the hand for the first of the auction's row, with nobody else seeing either. */
export function exchangeCard(t: Table, faction: FactionId, card: CardId, row: CardId[]): Flow {
  const own = t.of(faction);
  const keepers = t.others(faction).filter((each) => keepsNotes(t, each));
  const rest = keepers.map((keeper): [FactionId, CardId[]] => [keeper, without(own.known[keeper] ?? [], [card])]);
  loseCard(t, faction, card, []);
  own.knownIfSeen = Object.fromEntries(rest);
  return gainCard(t, faction, present(row.splice(0, 1, card)[0], 'card to take'));
}

/** Whoever sees a lot that came out of a hand can again be sure of that hand's other cards (IX-9). */
export function recognizeLot(t: Table, viewer: FactionId): void {
  for (const holder of t.others(viewer)) {
    const rest = t.of(holder).knownIfSeen?.[viewer];
    if (rest) showCards(t, holder, [...rest], [viewer]);
  }
}

export function seeLot(t: Table, lot: Lot, viewer: FactionId): void {
  lot.seenBy.push(viewer);
  recognizeLot(t, viewer);
}

/** The top card, from a reshuffled deck if need be (BID-12). */
export function takeFromDeck(t: Table): CardId | undefined {
  const deck = t.state.treachery;
  if (deck.cards.length === 0 && deck.discards.length + deck.unseenDiscards.length > 0) {
    noteReshuffle(t);
    deck.cards = shuffled(t.draw('treachery'), [...deck.discards.splice(0), ...deck.unseenDiscards.splice(0)]);
    t.log('The Treachery discards were shuffled into a new deck.', { rule: 'BID-12' });
  }
  const card = deck.cards.shift();
  noteDraw(t);
  return card;
}

export function* drawCard(t: Table, faction: FactionId, rule: string): Flow<boolean> {
  const seenBy = topSeenBy(t);
  const card = takeFromDeck(t);
  if (!card) return false;
  t.tell([faction], `${say.faction(faction)} drew ${say.card(card)}.`, { rule });
  yield* gainCard(t, faction, card, seenBy);
  return true;
}

/** Whether public facts leave it possible that the faction holds this card and is free to play it. */
export function mayHold(t: Table, faction: FactionId, card: CardId): boolean {
  const { hand, known } = t.of(faction);
  if (without(known.all, openlyCommitted(t, faction)).includes(card)) return true;
  if (hand.length === known.all.length) return false;
  const { discards, removed } = t.state.treachery;
  const { cache } = t.state;
  const placed = [discards, removed, cache.known ? cache.cards : [], ...t.factions.map((each) => t.of(each).known.all)];
  return sum(placed.map((cards) => countOf(cards, card))) < copiesOf(t.state.setup, card);
}

/** Whether the table must give this faction a chance to play the card. */
export function mightPlay(t: Table, faction: FactionId, card: CardId): boolean {
  return t.discreet ? mayHold(t, faction, card) : canPlay(t, faction, card);
}

export function cardField(cards: readonly CardId[]): ChoiceField {
  const options = distinct(cards).map((id) => ({ id, label: say.card(id) }));
  return choice('card', 'Card', options, { of: 'card' });
}

export function cardsField(label: string, cards: readonly CardId[], min: number, max: number): CountsField {
  const groups = distinct(cards).map((id) => ({ id, label: say.card(id), max: countOf(cards, id) }));
  return { type: 'counts', of: 'cards', key: 'cards', label, groups, min, max };
}

export function cardsIn(answer: Answer): CardId[] {
  const counts = Object.entries(countsOf(answer, 'cards'));
  return counts.flatMap(([card, count]) => Array<CardId>(count).fill(card as CardId)).sort();
}
