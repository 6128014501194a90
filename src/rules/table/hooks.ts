import type { Answer, Field, Flow, FreeAction, Pause, Plugin as EnginePlugin, Question } from '../../engine';
import type { Escort, Troop } from '../battle/types';
import type { PlaceId, TerritoryId } from '../board/board';
import type { AreaId } from '../board/location';
import type { CardId } from '../cards/catalog';
import type { AdvantageId, FactionId, LeaderId, Phase } from '../ids';
import type { Note, Pieces } from '../view/types';
import type { Arrival, Cause, Detachment, Transfer } from './forces';
import type { Annex } from './locations';
import type { Leg, Payment } from './spice';
import type { Auction, Battle, BattleReport, ForceType, Lot, Result, SpiceCard, Stack } from './state';
import type { Table } from './table';

/** An advantage in the hands of the faction that uses it. */
export interface Use {
  advantage: AdvantageId;
  by: FactionId;
  /** It is held by a right that no Karama can cancel. */
  firm?: true;
  /** The faction or leader that this use concerns. A Karama then cancels the advantage for that one alone. */
  about?: string;
}

/** Something that holds only if these advantages are announced and nobody cancels them. */
export interface Relies {
  uses: Use[];
}

type Nothing = Record<string, never>;
export type About<Query, Result> = Question<{ faction: FactionId } & Query, Result>;

/** What phases tell factions, cards and modules. A listener may change only the fields that are not readonly. */
export interface Events {
  /** Before anything in the phase, `phaseStarted` included. */
  phaseOpening: { readonly phase: Phase };
  phaseStarted: { readonly phase: Phase };
  phaseEnded: { readonly phase: Phase };
  /** After all of the phase's other business, `phaseEnded` included. */
  phaseClosing: { readonly phase: Phase };
  /** Circles are fixed and no card has been dealt. */
  seated: Nothing;
  dealingTraitors: Nothing;
  /** Everyone has chosen, and the unused cards are back in the Traitor deck. */
  traitorsKept: Nothing;

  /** A listener that gives every faction its first Treachery card says so. */
  dealingCards: { firstDealt: boolean };
  startingCardsDealt: Nothing;

  /** These factions have `formed` an alliance, or have ceased to be allies. All that changed with it has changed. */
  allianceChanged: { readonly members: readonly FactionId[]; readonly formed: boolean };

  /** The Storm phase has opened, and nothing about the storm's distance has been dialed or shown. */
  stormGathering: Nothing;
  stormCardDrawn: Nothing;
  /** The storm's distance is final, and would strike the `exposed`. Listeners may have a faction `spared` in an area. */
  stormStriking: { readonly exposed: readonly Stack[]; readonly spared: { faction: FactionId; area: AreaId }[] };
  /** The storm is about to destroy forces of the `victims`. Those in `halved` lose only half. */
  stormComing: { readonly victims: FactionId[]; halved: FactionId[] };
  /** Before a blow's first card. A listener may call a worm, which stands for a drawn one. */
  blowBeginning: { wormCalled: boolean };
  /** A listener that has `taken` the card keeps it from the blow. A territory's spice is multiplied by `factor`. */
  spiceCardTurned: { readonly card: SpiceCard; taken: boolean; factor: number };
  /** A worm of the blow is about to take effect. `pile` is that blow's discards. */
  wormComing: { readonly pile: SpiceCard[]; stopped: boolean };
  /** A blow's second or later worm. If a listener sends it somewhere, it feeds there. */
  furtherWorm: { sentTo: TerritoryId | null };
  wormFeeding: { readonly territory: TerritoryId; spared: FactionId[] };
  /** Its Nexus is over. */
  wormLeaving: { readonly territory: TerritoryId };

  /** At each of these three moments a listener may `consign` one lot, which is sold before the phase goes on (BID-15). */
  auctionOpening: Auction;
  lotsCounted: Auction;
  rowSold: Auction;
  /** The row has been drawn face down. A listener may change its cards, but not how many there are. */
  rowDrawn: { readonly row: CardId[] };
  /** The row's first card is next up, and nobody has looked at it. A listener may exchange it. */
  lotComing: { readonly row: CardId[]; readonly seenBy: FactionId[] };
  lotOpened: { readonly card: CardId; readonly lot: Lot };
  lotClosed: { readonly card: CardId; readonly lot: Lot; readonly buyer: FactionId | null };
  /** The card is in its buyer's hand. What the purchase brings with it waits for `cardBought`. */
  lotTaken: { readonly buyer: FactionId; readonly card: CardId; readonly lot: Lot };
  cardBought: { readonly buyer: FactionId };
  cardGained: { readonly faction: FactionId; readonly card: CardId };
  cardDiscarded: { readonly faction: FactionId; readonly card: CardId };
  /** A card is about to be played as a Karama, and is still in hand. `title` says what for (RCARD-47). */
  karamaDeclared: { readonly faction: FactionId; readonly card: CardId; readonly title: string };
  /** Listeners may change who receives each leg. */
  paying: Payment;
  /** Who receives each leg is settled. Listeners may now take cuts out of them with `divert`, each from what is left (SKILL-90). */
  sharingPayment: Payment & { readonly legs: Leg[] };
  /** The spice has changed hands, by these legs. */
  paid: Payment;

  leaderDied: { readonly leader: LeaderId };
  /** By any means, and after any payment. It may be something that is revived in place of a leader. */
  leaderRevived: { readonly faction: FactionId; readonly leader: string };

  /** A stronghold has travelled, and is about to collect spice at its `stops`. */
  strongholdTravelled: {
    readonly faction: FactionId;
    readonly from: PlaceId;
    readonly to: PlaceId;
    readonly range: number;
    readonly stops: readonly PlaceId[];
  };
  forcesMoved: { readonly cause: Cause; readonly transfers: readonly Transfer[] };
  /** The first moment of an entry, at which forces take their stance. Tokens wait for the `triggers` question. */
  arrived: Readonly<Arrival>;
  /** After `arrived`, and before the tokens. */
  shipped: {
    readonly faction: FactionId;
    readonly place: PlaceId;
    readonly offPlanet: boolean;
    readonly count: number;
  };

  /** The first preparation for a battle: orders about what a plan may hold. */
  battleCommand: Battle;
  /** The second: questions about what it will hold. */
  battleForesight: Battle;
  /** The winner has chosen its losses, one entry for each stack of its `army`. A listener may change their counts. */
  takingLosses: { readonly faction: FactionId; readonly army: readonly Detachment[]; readonly fallen: Detachment[] };
  /** Losses and played cards are settled. */
  battleSpoils: BattleReport;
  /** The winner has taken its spoils. */
  battleSettled: BattleReport;
  /** The winner has all its spoils. This is the last moment at which the field can change hands. */
  battleClosing: BattleReport;
  battleEnded: BattleReport;

  /** All that Arrakis yields in Spice Collection has been collected. */
  collectionClosing: Nothing;

  /** In the Mentat Pause, after the bribes: Traitor cards that were taken away are made good (WIN-16). */
  traitorsRestored: Nothing;
  /** Then all others that are owed are drawn. */
  traitorsOwed: Nothing;
  /** Then tokens are placed and settled. */
  mentatTokens: Nothing;
  /** Then come all other powers, as the last thing before victory is checked. */
  mentatPowers: Nothing;
}

/** Moments that a power adds from its own file, by their `at`. Nothing may interrupt the window of a `solid` one. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Moments {}

/** The times at which a reaction window can open. */
export type Moment =
  | Moments[keyof Moments]
  | { at: 'advantage'; uses: readonly Use[] }
  | { at: 'revival'; faction: FactionId; free: boolean; uses: readonly Use[] }
  | { at: 'karama'; faction: FactionId }
  | { at: 'move'; faction: FactionId; areas: readonly AreaId[] }
  | ({ at: 'storm-losses' } & Events['stormStriking'])
  | { at: 'victory' }
  | { at: 'storm' }
  | { at: 'phase'; phase: Phase }
  | { at: 'blow'; blown?: { place: PlaceId; amount: number } }
  | { at: 'auction-end' }
  | { at: 'shipment'; faction: FactionId; offPlanet: boolean; stopped: boolean }
  | { at: 'plans'; battle: Battle }
  | { at: 'winners-cards'; winner: Events['winnerKeeping'] }
  | { at: 'question' };

/** Whether it is on offer must follow from public facts, apart from holding one of its `cards`. */
export interface Reaction {
  id: string;
  label: string;
  hint?: string;
  cards: readonly CardId[];
  fields?: Field[];
  run(card: CardId, answer: Answer): Flow | void;
}

/** What a token's owner may do about an entry. The token may be gone by the time that it runs. */
export interface Trigger {
  owner: FactionId;
  run(): Flow;
}

/** A way to win when the final turn ends without a winner. The lowest rank counts. */
export interface Claim extends Result {
  rank: number;
}

/** What phases ask. Each modifier gets the answer so far, and returns its own. */
export interface Questions {
  /** Who may use an advantage now. An advantage cannot itself answer this. */
  holders: Question<{ advantage: AdvantageId }, Use[]>;
  /** Whether an advantage cannot be used against it. */
  immune: About<{ to: AdvantageId }, boolean>;
  /** What keeps it from allying with the other, if anything. */
  barredFromAllying: About<{ other: FactionId }, string | false>;
  handLimit: About<object, number>;
  /** How many cards it must discard before anything else happens. */
  excessCards: About<object, number>;
  /** The factions that stand, fight and count as one with this one, itself included. */
  side: About<object, FactionId[]>;
  /** Whether cards that it is shown in private stay on record for it. */
  keepsNotes: About<object, boolean>;
  /** Whether the starting Treachery cards are dealt ahead of the traitors (SETUP-17). */
  cardsBeforeTraitors: Question<Nothing, boolean>;
  /** Whether everyone sees what becomes of a leader, even where that is usually secret. */
  inPlainSight: Question<{ leader: LeaderId }, boolean>;
  stormByDeck: Question<Nothing, boolean>;
  charity: About<object, { amount: number } & Relies>;
  /** What every claim is multiplied by. At 0 there are no claims. */
  charityFactor: Question<Nothing, number>;
  /** Who pays its claim in place of the bank. */
  charityPayer: About<object, FactionId | null>;
  /** Why nobody may pay a bribe now. */
  bribesBarred: Question<Nothing, string | undefined>;
  /** Who sees the leaders that lie face down in others' Tanks. */
  tankKeepers: Question<Nothing, FactionId[]>;

  /** The secret number on its face-down No-Field token. */
  noFieldValue: About<object, number>;
  /** The locations off the printed map that now stand on it. */
  annexes: Question<Nothing, Annex[]>;
  /** How much spice each force of a type collects. */
  collectionRate: About<{ type: ForceType }, number>;
  /** Why its forces may not end up in an area. */
  barred: About<{ area: AreaId }, string | undefined>;
  /** The tokens that an entry sets off, fixed before any of them acts (ECAZ-7). */
  triggers: Question<{ arrival: Arrival }, Trigger[]>;

  troops: About<{ opponents: readonly FactionId[] }, { troops: Troop[] } & Relies>;
  escorts: About<{ area: AreaId }, { escorts: Escort[] } & Relies>;
  traitorCallers: About<object, { callers: FactionId[] } & Relies>;

  /** The cards that would serve it as a Karama, whether or not it holds them. */
  karamaCards: About<object, ({ card: CardId } & Relies)[]>;
  /** Whether it may play no Karama at all, nor any card in place of one. */
  karamaBanned: About<object, boolean>;
  reactions: About<{ moment: Moment }, Reaction[]>;
  /** The windows that a seat can give standing orders about, by topic. */
  windowTopics: Question<Nothing, Record<string, string>>;
  /** The kernel drops those that cannot interrupt the `pause`, so a power heeds it only to save work. */
  actions: About<{ pause?: Pause }, FreeAction[]>;
  /** Its free actions for which another faction is waiting. */
  requests: About<{ pause?: Pause }, FreeAction[]>;

  /** What counts for it as a stronghold without being a place, each as a phrase for the log. */
  extraStrongholds: About<object, string[]>;
  claims: Question<Nothing, Claim[]>;
  /** A win by strongholds, which a power may take over. */
  victory: Question<Nothing, Result>;
  /** What is wrong with a power's own pieces, which is nothing in a sound game. Only the invariants ask. */
  faults: Question<Nothing, string[]>;
  notes: Question<Nothing, Note[]>;
  /** `sees` says whether the viewer is among those entitled to something. The answer must share nothing with the state. */
  pieces: Question<{ sees(entitled: readonly FactionId[]): boolean }, Pieces>;
}

/** What the reasons in the log call a power. */
export interface Source {
  name: string;
  rule: string;
}

/** Without a `source` of its own, a module's plugin goes by the module's name. */
export type Plugin = EnginePlugin<Table, Events, Questions> & { source?: Source };
