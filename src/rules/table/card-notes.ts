// What each seat can tell about Treachery cards, beyond those that it knows to be in a hand (SECRET-8).
import type { CardId, Slot } from '../cards/catalog';
import type { FactionId } from '../ids';
import { distinct, removeOne, sum, without } from './lists';
import type { ByFaction } from './state';
import type { Table } from './table';

/** At least `held` of these cards are in a hand, apart from its known cards and from those of its other hints. */
export interface Hint {
  cards: CardId[];
  held: number;
}

export type Keeper = FactionId | 'all';

declare module './state' {
  interface FactionState {
    /** By who can tell. */
    hints?: Partial<Record<Keeper, Hint[]>>;
    /** The cards of which it is known to hold no copy, by who can tell. */
    lacks?: Partial<Record<Keeper, CardId[]>>;
    /** For a slot that it left without a weapon or defense in its last battle, the cards that it has gained since. */
    wentWithout?: Partial<Record<Slot, number>>;
  }
  interface Memory {
    /** The face-down discards that each faction knows. */
    discardsSeen?: ByFaction<CardId[]>;
    /** Cards of the deck that some have seen, each with the number of cards under it. */
    deckSeen?: { card: CardId; under: number; seenBy: FactionId[] }[];
    /** The public discards of the last reshuffle, and the factions that have gained no card since. */
    reshuffle?: { cards: CardId[]; untouched: FactionId[] };
  }
}

function setHints(t: Table, holder: FactionId, keeper: Keeper, hints: readonly Hint[]): void {
  const own = t.of(holder);
  const telling = hints.filter(({ held }) => held > 0);
  if (telling.length > 0) (own.hints ??= {})[keeper] = telling;
  else delete own.hints?.[keeper];
}

export function hintsOn(t: Table, holder: FactionId, keeper: Keeper): Hint[] {
  return t.of(holder).hints?.[keeper] ?? [];
}

/** The card that the holder has just gained is one of these. */
export function addHint(t: Table, holder: FactionId, keeper: FactionId, cards: readonly CardId[]): void {
  setHints(t, holder, keeper, [...hintsOn(t, holder, keeper), { cards: cards.toSorted(), held: 1 }]);
}

/** A card that the keeper did not know has come to light, and may be the one that a hint was about. */
export function explainHints(t: Table, holder: FactionId, keeper: Keeper, card: CardId): void {
  const left = hintsOn(t, holder, keeper).map((hint) =>
    hint.cards.includes(card) ? { cards: without(hint.cards, [card]), held: hint.held - 1 } : hint,
  );
  setHints(t, holder, keeper, left);
}

/** A card has left unseen, so one of all those that the keeper could place may be gone. */
export function blurHints(t: Table, holder: FactionId, keeper: Keeper, known: readonly CardId[]): void {
  const hints = hintsOn(t, holder, keeper);
  const cards = [...known, ...hints.flatMap((hint) => hint.cards)].sort();
  setHints(t, holder, keeper, [{ cards, held: known.length + sum(hints.map((hint) => hint.held)) - 1 }]);
}

export function noteDiscard(t: Table, keeper: FactionId, card: CardId): void {
  ((t.state.memory.discardsSeen ??= {})[keeper] ??= []).push(card);
}

/** A card has left the discards unseen. Only its taker can still say that these lie there. */
export function discardTaken(t: Table, taker: FactionId, left: readonly CardId[]): void {
  t.state.memory.discardsSeen = { [taker]: [...left] };
}

/** Call it while the discards still lie in their pile. */
export function noteReshuffle(t: Table): void {
  const { memory, treachery } = t.state;
  memory.reshuffle = { cards: [...treachery.discards], untouched: [...t.factions] };
  delete memory.discardsSeen;
}

export function noteLack(t: Table, holder: FactionId, keepers: readonly Keeper[], cards: readonly CardId[]): void {
  const lacks = (t.of(holder).lacks ??= {});
  for (const keeper of keepers) lacks[keeper] = distinct([...(lacks[keeper] ?? []), ...cards]);
}

/** `witnesses` are the keepers who saw which card it was. */
export function noteGain(t: Table, faction: FactionId, card: CardId, witnesses: readonly (Keeper | null)[]): void {
  const { memory } = t.state;
  const { lacks = {}, wentWithout = {} } = t.of(faction);
  for (const [slot, gained] of Object.entries(wentWithout)) wentWithout[slot as Slot] = gained + 1;
  for (const keeper of Object.keys(lacks) as Keeper[]) {
    if (witnesses.includes(keeper)) removeOne(lacks[keeper] ?? [], card);
    else delete lacks[keeper];
  }
  if (memory.reshuffle && removeOne(memory.reshuffle.untouched, faction) && memory.reshuffle.untouched.length === 0)
    delete memory.reshuffle;
}

/** A card has just been put on one end of the deck. */
export function notePutBack(t: Table, end: 'top' | 'bottom', card: CardId, seenBy: readonly FactionId[]): void {
  const { memory, treachery } = t.state;
  if (end === 'bottom') for (const each of memory.deckSeen ?? []) each.under++;
  const under = end === 'top' ? treachery.cards.length - 1 : 0;
  if (seenBy.length > 0) (memory.deckSeen ??= []).push({ card, under, seenBy: [...seenBy] });
}

/** Who knows the top card of the deck. */
export function topSeenBy({ state: { memory, treachery } }: Table): FactionId[] {
  return memory.deckSeen?.find(({ under }) => under === treachery.cards.length - 1)?.seenBy ?? [];
}

export function noteDraw({ state: { memory, treachery } }: Table): void {
  if (memory.deckSeen) memory.deckSeen = memory.deckSeen.filter(({ under }) => under < treachery.cards.length);
}
