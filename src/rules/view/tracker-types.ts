import type { CardId, Slot } from '../cards/catalog';
import type { FactionId, LeaderId } from '../ids';
import type { Foresight } from '../phases/battle/notes';
import type { Hint } from '../table/card-notes';
import type { Range } from '../table/tally';

export type { Foresight, Hint, Range };

export interface HandNotes {
  hints: Hint[];
  /** Those of the unplaced cards that cannot be in it, by an answer, or as they lay in the discards when it last grew. */
  ruledOut: CardId[];
  /** For a slot that it left empty in its last real fight, the cards that it has gained since. It may have been bluffing. */
  wentWithout?: Partial<Record<Slot, number>>;
}

export interface CardNotes {
  /** Beside each faction's `knownCards`. */
  hands: Partial<Record<FactionId, HandNotes>>;
  /** Seen to go there since the last shuffle. */
  discards: CardId[];
  removed: CardId[];
  /** Null if the viewer cannot tell which cards it holds. */
  cache: CardId[] | null;
  /** Top first, each with the number of cards over it. */
  deck: { card: CardId; over: number }[];
}

/** One faction's Traitor cards, or its Face Dancers. */
export interface TraitorNotes {
  count: number;
  known: LeaderId[];
  ruledOut: LeaderId[];
  /** It could have called these, and has drawn no card since. It may have been bluffing. */
  spared: { leader: LeaderId; turn: number }[];
}

export interface SpiceNotes {
  /** Behind each shield, pledges included and waiting bribes not. Empty in a game that keeps no count. */
  factions: Partial<Record<FactionId, Range>>;
  /** Each alliance's total, which is often sure when its split is not. */
  alliances: { members: FactionId[]; range: Range }[];
}

/** What a seat would know if it had noted all that it was shown (SECRET-8). `possible.ts` says what that leaves open. */
export interface Tracker {
  cards: CardNotes;
  /** The viewer's own cards that the whole table knows. */
  exposed: CardId[];
  traitors: { inPlay: LeaderId[]; held: Partial<Record<FactionId, TraitorNotes>> };
  spice: SpiceNotes;
  /** The Spice cards that have been turned since the last shuffle. */
  spiceCards: string[];
  /** The answers to Prescience in battles that are over. */
  foresights: Foresight[];
  /** The forces that each faction has lost in battles. */
  battleLosses: Partial<Record<FactionId, number>>;
}
