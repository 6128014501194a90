import type { Answer, Field, Flow, FreeAction, Plugin as EnginePlugin, Question } from '../../engine';
import type { Escort, Troop } from '../battle/types';
import type { PlaceId, TerritoryId } from '../board/board';
import type { AreaId } from '../board/location';
import type { CardId } from '../cards/catalog';
import type { AdvantageId, FactionId, LeaderId, Phase } from '../ids';
import type { Note, Pieces } from '../view/types';
import type { Arrival, Cause, Detachment, Transfer } from './forces';
import type { Annex } from './locations';
import type { Leg, Payment } from './spice';
import type { Auction, Battle, BattleReport, ForceType, Forces, Go, Lot, Result, SpiceCard, Stack } from './state';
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
type About<Query, Result> = Question<{ faction: FactionId } & Query, Result>;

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

  /** The faction is about to decide: as the phase begins, or as its go does under REVIVE-11. */
  revivalOpened: { readonly faction: FactionId };
  /** It has revived at least one force under its free allowance. This can happen several times in a phase. */
  revivedFree: { readonly faction: FactionId };
  /**
   * Forces have come home by any means. If it declared them in Revival, all is paid, and these of them were `free`.
   * If a card sold them to it, they were `bought`.
   */
  forcesRevived: {
    readonly faction: FactionId;
    readonly forces: Forces;
    readonly free?: Forces;
    readonly bought?: Forces;
  };
  revivedByCard: { readonly faction: FactionId; readonly card: CardId };
  revivalFinished: { readonly faction: FactionId };
  leaderDied: { readonly leader: LeaderId };
  /** By any means, and after any payment. It may be something that is revived in place of a leader. */
  leaderRevived: { readonly faction: FactionId; readonly leader: string };

  choosingGo: { readonly waiting: readonly FactionId[]; next: FactionId };
  /** A move has been chosen. A listener may add a party from another territory. */
  gatheringMove: Move;
  /** Its parties are fixed. Listeners may stop it, and add advantages that it needs, places that it passes and deeds on the way. */
  moveDeclared: Move & Relies & { stopped: boolean; readonly via: PlaceId[]; readonly onTheWay: (() => Flow)[] };
  /** A move is about to enter or pass through these areas. If a listener has one `closedToMoves`, it is withdrawn. */
  moveEntering: { readonly faction: FactionId; readonly areas: readonly AreaId[]; readonly title: string };
  /** A move of the go is over, with all that its arrival set off. */
  moveMade: Go;
  /** Before allies part. */
  goEnding: Go;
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

/** One move, with a party for each territory that it starts from. */
export interface Move {
  readonly faction: FactionId;
  readonly to: PlaceId;
  readonly parties: Detachment[][];
}

/** One kind of shipment. */
export interface Way extends Relies {
  id: string;
  label: string;
  /** As an origin, `worlds` are the foreign ones on which it has visitors. */
  from: 'reserves' | 'board' | 'worlds';
  to: 'board' | 'reserves' | 'worlds';
  /** Another faction has granted it at this price. Nothing discounts or stops it, and it reaches one's own world too. */
  granted?: { half: boolean };
  offPlanet: boolean;
  /** A free way reaches only these places, for the reason given. */
  free?: { places: readonly PlaceId[]; elsewhere: string };
  /** Declaring it plays a card. */
  spendsCard?: true;
  /** It carries a token in place of forces. */
  noField?: NoFieldOffer;
}

/** A No-Field token that a faction may send from its reserves, at the price of one force. */
export interface NoFieldOffer extends Relies {
  hint: string;
  fields: Field[];
  /** It is another faction's, so nothing can go beside it. */
  lent: boolean;
  /** How many of the sender's forces could go beside it, and whether they may if they are paid for. */
  company: { most: number; paid: boolean };
  /** The price goes to the bank, whoever would earn it. */
  paidToBank: boolean;
  /** Settles which token goes, or gives null if none does. */
  agree(answer: Answer, to: PlaceId): Flow<number | null>;
  /** Brings that token into play, and gives what lands for a group that holds it. */
  unload(value: number, group: Detachment[]): Flow<Detachment[]>;
}

/** A leader, or something that is revived in place of one. */
export interface Revivable {
  id: string;
  label: string;
  price: number;
  /** The Revival phase allows it. Cards and powers may revive it regardless. */
  due: boolean;
  /** Why nothing at all can revive it now. */
  barred?: string;
  revive(): void;
}

/** A leader as the Revival phase offers it. */
export interface LeaderOffer extends Revivable, Relies {
  /** Why the usual rules do not allow it yet. */
  waits?: string;
  /** No discount applies. */
  firm?: true;
  /** It does not use up the turn's one leader revival. */
  extra?: true;
  /** The only other faction that learns the price. */
  agreedWith?: FactionId;
  /** Follows its name in the prompt and the log: "as a ghola". */
  note?: string;
  rule?: string;
}

/** A revival that is about to happen, and whether any of it is `free` or `paid` for. */
export interface Declaration {
  faction: FactionId;
  free: boolean;
  paid: boolean;
}

export interface RevivalTerms {
  limit: number;
  free: number;
  /** The limit without any advantage, if a card has changed it. */
  usualLimit?: number;
  mayBuy: boolean;
  /** It may buy, whatever `mayBuy` says. */
  soldToAll?: true;
  /** The advantage behind a limit above the usual one. */
  raisedBy?: Use;
  /** The advantage that halves its prices. */
  halvedBy?: Use;
  /** An advantage's own price for each force, in place of the usual rates. */
  rate?: { price: number; by: Use };
  /** It has no free revival, whatever `free` says. */
  noneFree?: true;
  /** Why it can revive nothing in this phase. */
  barred?: string;
  /** A power might be used in its go, so it gets one even with nothing to revive. */
  lingers: boolean;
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
  /** Whether something keeps it from allying with the other. */
  barredFromAllying: About<{ other: FactionId }, boolean>;
  /** How many forces it revives free, before anything doubles or stops them. */
  freeRevivals: About<object, number>;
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
  revivalTerms: About<object, RevivalTerms>;
  revivables: About<object, Revivable[]>;
  leaderOffers: About<object, LeaderOffer[]>;
  /** What holds for its forces by any means of revival. */
  revivalRates: About<object, { prices: Forces; elitesPerTurn: number; elitesNeverFree?: true }>;
  /** The advantages that would gain by a revival. It goes ahead even if they are cancelled. */
  revivalProfits: Question<Declaration, Use[]>;
  /** Who sees the leaders that lie face down in others' Tanks. */
  tankKeepers: Question<Nothing, FactionId[]>;

  /** The secret number on its face-down No-Field token. */
  noFieldValue: About<object, number>;
  noFieldOffer: About<object, NoFieldOffer | null>;
  shipmentWays: About<object, Way[]>;
  halfPrice: About<object, Relies | null>;
  /** Under `needsElite`, only a group with a starred force goes beyond the usual range. */
  range: About<object, { range: number; needsElite?: boolean } & Relies>;
  /** A range, with what cards and modules add to it in a move from so many `origins`. No Karama cancels the addition. */
  extendedRange: About<{ origins: number }, number>;
  /** The name of the power by which one force rides free beside those that a shipment pays for. */
  freeForce: About<{ way: Way; area: AreaId }, string | null>;
  /** Territories that are added to its range after every cap. */
  extraRange: About<object, number>;
  /** Why it may not move into or through an area, though it might ship in. */
  closedToMoves: About<{ area: AreaId }, string | undefined>;
  /** The locations off the printed map that now stand on it. */
  annexes: Question<Nothing, Annex[]>;
  /** Why it may not ship into an area, though it might walk in. */
  closedToShipping: About<{ area: AreaId }, string | undefined>;
  /** Whether a free action might still be taken in its go, which then need not end with its last move. */
  lingersInGo: About<object, boolean>;
  /** Whether a power might give it a move where it has none, so that its go must not end by itself. This is public. */
  mightComeUnstuck: About<object, boolean>;
  /** How much spice each force of a type collects. */
  collectionRate: About<{ type: ForceType }, number>;
  /** Whether it may enter the storm, at the cost of forces. */
  stormEntry: About<{ by: 'shipment' | 'move' }, Relies | null>;
  /** Why its forces may not end up in an area. */
  barred: About<{ area: AreaId }, string | undefined>;
  /** The tokens that an entry sets off, fixed before any of them acts (ECAZ-7). */
  triggers: Question<{ arrival: Arrival }, Trigger[]>;
  /** What it may spend a move on, other than a march. */
  otherMoves: About<object, { id: string; label: string; fields: Field[]; run(answer: Answer): Flow }[]>;
  /** What else it may do between its shipment and the end of its go. Unless `whenStuck`, only if it has somewhere to go. */
  goOptions: About<object, { id: string; label: string; whenStuck?: true; beforeMove?: true; run(): Flow }[]>;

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
  actions: About<object, FreeAction[]>;
  /** Its free actions for which another faction is waiting. */
  requests: About<object, FreeAction[]>;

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
