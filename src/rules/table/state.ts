import type { Chance } from '../../engine';
import type { Outcome, Plan, Role, Share, Troop } from '../battle/types';
import type { PlaceId, TerritoryId } from '../board/board';
import type { AreaId } from '../board/location';
import type { CardId, Slot } from '../cards/catalog';
import type { AdvantageId, FactionId, LeaderId, Phase } from '../ids';
import type { Setup } from '../setup';

export const FORCE_TYPES = ['normal', 'elite'] as const;
export type ForceType = (typeof FORCE_TYPES)[number];
export interface Forces extends Record<ForceType, number> {
  /** One of the `normal` ones is a face-down No-Field token, which counts as a force until it is revealed (RICH-32). */
  noField?: true;
}

/** One faction's forces in one place. */
export interface Stack extends Forces {
  faction: FactionId;
  place: PlaceId;
  advisors: boolean;
}

export const WORM = 'shai-hulud';
export const SANDTROUT = 'sandtrout';
/** A territory's id, `WORM` or `SANDTROUT`. */
export type SpiceCard = string;

export type ByFaction<T> = Partial<Record<FactionId, T>>;

export interface Orders {
  /** Bid the least that leads, up to this, on the present lot. 0 passes. */
  lotLimit: number | null;
  passAllLots: boolean;
  claimCharity: boolean;
  takeFreeRevivals: boolean;
  /** By a reaction window's topic. */
  stances: Record<string, 'mute' | 'stop'>;
}

export interface FactionState {
  /** Its own spice, apart from what it has pledged. */
  spice: number;
  /** Set aside for its ally. */
  pledge: number;
  /** Received, and waiting for the Mentat Pause. */
  bribes: number;
  reserves: Forces;
  tanks: Forces;
  hand: CardId[];
  /** The cards of this hand that everyone, or one faction alone, knows to be in it. */
  known: { all: CardId[] } & ByFaction<CardId[]>;
  /** While a card of this hand is up for bid: what each faction would still know to be in it, if it saw that card. */
  knownIfSeen?: ByFaction<CardId[]>;
  traitors: LeaderId[];
  /** Dealt, and not yet chosen from. */
  dealtTraitors: LeaderId[];
  passedTraitors: LeaderId[];
  calledTraitors: LeaderId[];
  cycle: number;
  /**
   * This turn. Only `elite` counts revivals by cards and powers too. `listPrice` is that of the forces bought at a discount,
   * and `neverFree` counts those that had to be bought, and so used no free revival.
   */
  revived: { forces: number; elite: number; leader: boolean; listPrice?: number; neverFree?: number };
  ally: FactionId | null;
  /** The ally that it had when the turn began. */
  formerAlly: FactionId | null;
  usedSpecialKarama: boolean;
  orders: Orders;
}

export interface LeaderStatus {
  /** Whose pool it is in, or whose Tanks. A shared leader that is set aside or dead has no holder. */
  holder: FactionId | null;
  dead: boolean;
  deaths: number;
  /** The faction that has made it a leader of its own, living or dead (TLX-31). */
  gholaOf?: FactionId;
}

export interface LeaderState extends LeaderStatus {
  foughtIn: AreaId | null;
  /** Set while only some know what became of it. The rest still see it as it was. */
  secret: {
    knownTo: FactionId[];
    seemsTo: LeaderStatus;
    /** Whom it was taken from, once that is no longer the faction that seems to hold it. */
    lostBy?: FactionId;
  } | null;
}

export interface Storm {
  sector: number;
  dialers: FactionId[];
  dials: ByFaction<number>;
  /** Public, from the reveal until the storm moves. */
  distance: number | null;
  card: number | null;
  cardSeenBy: FactionId[];
}

export interface SpiceDeck {
  /** Top first. */
  cards: SpiceCard[];
  piles: { cards: SpiceCard[]; wormTerritory: TerritoryId | null }[];
  aside: SpiceCard[];
  /** Face up beside the deck, and left out of reshuffles. */
  waiting?: SpiceCard[];
  topSeenBy: FactionId[];
}

export interface TreacheryDeck {
  /** Top first. */
  cards: CardId[];
  discards: CardId[];
  /** Discards that not everyone saw. */
  unseenDiscards: CardId[];
  removed: CardId[];
}

/** Treachery cards that wait outside the deck and every hand (RICH-2). */
export interface Cache {
  cards: CardId[];
  /** Everyone can tell which they are, until one leaves unseen. */
  known: boolean;
}

export interface Blow {
  done: number;
  /** Where each worm that has not yet left appeared, oldest first. */
  worms: TerritoryId[];
  nexusDue: boolean;
}

export interface Nexus {
  /** Names its clock. */
  number: number;
  offers: { from: FactionId; to: FactionId }[];
  done: FactionId[];
}

export interface Bid {
  by: FactionId;
  amount: number;
  /** The shares that back it. Both are 0 when it is beyond the bidder's means. */
  own: number;
  pledged: number;
  /** The card that is to pay for it. Only a bid beyond the bidder's means commits the card. */
  karama: CardId | null;
}

export const AUCTION_METHODS = ['normal', 'once-around', 'silent'] as const;
export type AuctionMethod = (typeof AUCTION_METHODS)[number];

/** A card that a faction sells, and that stays where it is until then. One from the cache is face up. */
export interface Consignment {
  seller: FactionId;
  source: 'cache' | 'hand';
  card: CardId;
}

export interface Lot {
  /** Names its clocks. */
  number: number;
  opener: FactionId;
  seenBy: FactionId[];
  bid: Bid | null;
  method: AuctionMethod;
  /** Null for an ordinary lot, which is the first card of the row. */
  consigned: Consignment | null;
  /** Everyone, in the order in which their first goes come. */
  circuit: FactionId[];
  /** The goes to come, next first. In normal bidding a go that has been had joins the back. */
  goes: FactionId[];
  /** The bids of a Silent auction, until they are shown. */
  sealed: Bid[];
  /** Since the standing bid. */
  passed: FactionId[];
}

export interface Auction {
  /** The unsold cards. The first is the present lot. */
  row: CardId[];
  sold: number;
  /** How many lots the phase holds: one for each faction that had room (BID-2). */
  counted: number;
  /** How many of them factions supply, by which the row is shorter (RICH-4). */
  supplied: number;
  lastOpener: FactionId | null;
  lot: Lot | null;
}

/** One faction's go in Shipment and Movement. */
export interface Go {
  faction: FactionId;
  step: 'ship' | 'move';
  movesLeft: number;
  karamaOffer: { by: FactionId; card: CardId } | null;
  /** Its ally's territory that it shipped into, and the forces that it had there before (ALLY-7). */
  visit: { area: AreaId; before: Forces } | null;
}

export interface Shipping {
  /** In storm order. */
  waiting: FactionId[];
  go: Go | null;
  hadCity: FactionId[];
}

export const PLAN_ELEMENTS = ['leader', 'weapon', 'defense', 'dial'] as const;
export type PlanElement = (typeof PLAN_ELEMENTS)[number];

/** A public order to play, or not to play, one of some cards. */
export interface Command {
  by: FactionId;
  play: boolean;
  name: string;
  cards: CardId[];
  /** The cards match only in this slot. */
  slot?: Slot;
}

/** An element of a plan that its owner must fix ahead of the rest. The value is that of the plan prompt's option. */
export interface Foreseen {
  by: FactionId;
  element: PlanElement;
  value: string | null;
}

/** A side is not a player: one faction makes its plan, and one or more own its forces. */
export interface Side {
  faction: FactionId;
  owners: FactionId[];
  /** Fixed as the lead of a joint army is named. */
  share?: Share;
  command: Command | null;
  foreseen: Foreseen | null;
  /** It must seal first, and this faction then sees its whole plan. */
  watchedBy: FactionId | null;
  plan: Plan | null;
  /** The sealed decisions of those who may call a traitor for this side. */
  calls: ByFaction<boolean>;
}

export interface Battle extends Record<Role, Side> {
  area: AreaId;
  stage: string;
  /** The advantages that have had their chance to be cancelled, and stand. */
  allowed: AdvantageId[];
  revealed: boolean;
  report: BattleReport | null;
}

export interface ReportSide {
  faction: FactionId;
  owners: FactionId[];
  troops: Troop[];
  plan: Plan;
  /** Who showed a Traitor card for this side. */
  traitorCalledBy: FactionId | null;
  /** Null until a winner has chosen its losses. */
  lost: Forces | null;
  /** The same by owner, for a joint army. */
  lostBy?: ByFaction<Forces>;
  /** How many more it would have lost, had a power not saved them. */
  saved?: number;
}

/** All that is public about a decided battle. */
export interface BattleReport extends Record<Role, ReportSide> {
  turn: number;
  area: AreaId;
  outcome: Outcome;
}

/** A promise that the table keeps for the party that gave it. */
export type Term =
  | { kind: 'show-lot'; by: FactionId; to: FactionId; turn: number; lot: number }
  | { kind: 'stay-out'; by: FactionId; area: AreaId; turn: number };

export interface Deal {
  id: number;
  turn: number;
  /** The proposer first. */
  parties: FactionId[];
  /** It binds once all have accepted, and is struck out once all want it cancelled. */
  accepted: FactionId[];
  cancelling: FactionId[];
  wording: string;
  bribe: { from: FactionId; to: FactionId; amount: number } | null;
  term: Term | null;
}

export interface Truth {
  turn: number;
  asker: FactionId;
  respondent: FactionId;
  about: 'fact' | 'turn';
  question: string;
  answer: 'yes' | 'no' | 'unknown';
}

/** How long a cancelled advantage stays lost. An `action` is one shipment, move or worm ride. */
export type Span = 'use' | 'action' | 'battle' | 'phase' | 'turn';

export interface Result {
  winners: FactionId[];
  rule: string;
  /** Why they won, as a sentence. */
  reason: string;
}

/** What factions, cards and modules remember. Each adds its own fields from its own file. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Memory {}

/** Plain JSON. Everything that a view, a bot or another rule reads is in here. */
export interface State {
  /** See `formats.ts` before changing this shape. */
  format: number;
  setup: Setup;
  chance: Chance;
  answered: Record<string, number>;
  /** How many timed windows, Nexuses and rounds of bids have opened, which gives each its own clock. */
  clocks: number;

  /** 0 during set-up. */
  turn: number;
  finalTurn: number;
  phase: Phase;
  stage: string;
  order: FactionId[];
  /** Who is done with Charity or Revival. */
  finished: FactionId[];

  storm: Storm;
  shieldWallDestroyed: boolean;
  wormsSeen: number;
  /** By how much the sides agreed to raise the stronghold targets (WIN-8). */
  targetRise: number;
  stacks: Stack[];
  spice: Record<PlaceId, number>;
  factions: ByFaction<FactionState>;
  leaders: Record<LeaderId, LeaderState>;
  spiceDeck: SpiceDeck;
  treachery: TreacheryDeck;
  cache: Cache;
  traitorDeck: LeaderId[];

  blow: Blow | null;
  nexus: Nexus | null;
  auction: Auction | null;
  shipping: Shipping | null;
  battle: Battle | null;
  lastBattle: BattleReport | null;

  cancelled: { advantage: AdvantageId; span: Span; about?: string }[];
  /** Cards that have been shown and wait to be resolved. */
  declared: { by: FactionId; card: CardId }[];
  deals: Deal[];
  dealsProposed: number;
  truths: Truth[];
  memory: Memory;
  result: Result | null;
}
