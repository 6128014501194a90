import { shuffled } from '../../engine';
import { traitorDeck } from '../decks';
import type { FactionId, LeaderId } from '../ids';
import { without } from './lists';
import type { ByFaction } from './state';
import type { Table } from './table';

declare module './hooks' {
  interface Questions {
    /** The Traitor cards that have left the game in everyone's sight. */
    retiredTraitors: { query: Record<string, never>; result: LeaderId[] };
  }
}

/** Where a Traitor card was seen: with a faction, or in the deck. `at` is the length of `traitorChanges` then. */
export interface Sighting {
  leader: LeaderId;
  holder: FactionId | null;
  at: number;
  /** It was seen not to be there. */
  absent?: true;
}

declare module './state' {
  interface Memory {
    /** Who has drawn or given up Traitor cards since they were dealt, oldest first. This is public. */
    traitorChanges?: FactionId[];
    traitorSightings?: (Sighting & { seenBy: FactionId[] | 'all' })[];
    /** The leaders that each faction could have called, and did not, since its cards last changed. */
    spared?: ByFaction<{ leader: LeaderId; turn: number }[]>;
  }
}

export function noteTraitors(
  t: Table,
  leaders: readonly LeaderId[],
  holder: FactionId | null,
  seenBy: FactionId[] | 'all',
): void {
  const { memory } = t.state;
  const at = memory.traitorChanges?.length ?? 0;
  for (const leader of leaders) (memory.traitorSightings ??= []).push({ leader, holder, at, seenBy });
}

export function noteAbsence({ state: { memory } }: Table, leader: LeaderId, holder: FactionId): void {
  const at = memory.traitorChanges?.length ?? 0;
  (memory.traitorSightings ??= []).push({ leader, holder, at, absent: true, seenBy: 'all' });
}

/** What was seen of a faction's Traitor cards before now may no longer hold. */
export function traitorsChanged(t: Table, faction: FactionId): void {
  (t.state.memory.traitorChanges ??= []).push(faction);
  delete t.state.memory.spared?.[faction];
}

/** A seat's sightings and some more, each with the factions whose cards have changed since. */
export function sightingsOf(
  t: Table,
  seat: FactionId | null,
  more: readonly Sighting[],
): (Sighting & { changed: FactionId[] })[] {
  const { traitorSightings = [], traitorChanges = [] } = t.state.memory;
  const own = traitorSightings.filter(({ seenBy }) => seenBy === 'all' || (seat && seenBy.includes(seat)));
  return [...more, ...own].map((each) => ({ ...each, changed: traitorChanges.slice(each.at) }));
}

export function noteSpared(t: Table, caller: FactionId, leader: LeaderId): void {
  const spared = ((t.state.memory.spared ??= {})[caller] ??= []);
  if (!spared.some((each) => each.leader === leader)) spared.push({ leader, turn: t.state.turn });
}

export function sparedBy(t: Table, caller: FactionId): { leader: LeaderId; turn: number }[] {
  return (t.state.memory.spared?.[caller] ?? []).map((each) => ({ ...each }));
}

/** Every Traitor card that is drawn after the deal comes through here. */
export function drawTraitorCards(t: Table, faction: FactionId, count: number): LeaderId[] {
  const drawn = t.state.traitorDeck.splice(0, count);
  t.of(faction).traitors.push(...drawn);
  traitorsChanged(t, faction);
  return drawn;
}

/** Shuffles some of a faction's cards into the Traitor deck. */
export function returnTraitors(t: Table, faction: FactionId, cards: readonly LeaderId[]): void {
  const own = t.of(faction);
  const hidden = without(cards, own.calledTraitors);
  if (cards.length > 0) traitorsChanged(t, faction);
  noteTraitors(t, hidden, null, [faction]);
  noteTraitors(t, without(cards, hidden), null, 'all');
  own.traitors = without(own.traitors, cards);
  own.calledTraitors = without(own.calledTraitors, cards);
  t.state.traitorDeck = shuffled(t.draw('traitors'), [...t.state.traitorDeck, ...cards]);
}

/** The Traitor cards that are in the deck or in a hand. This is public. */
export function traitorsInPlay(t: Table): LeaderId[] {
  return without(traitorDeck(t.state.setup, t.factions), t.query('retiredTraitors', {}, []));
}
