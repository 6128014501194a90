import type { Prompt } from '../../engine';
import type { Escort, Plan, Role, Troop } from '../battle/types';
import type { PlaceId, TerritoryId } from '../board/board';
import type { AreaId } from '../board/location';
import type { CardId } from '../cards/catalog';
import type { PromisesView } from '../cards/truthtrance/records';
import type { AdvantageId, FactionId, LeaderId, Phase } from '../ids';
import type { Setup } from '../setup';
import type { Standing } from '../table/standings';
import type {
  AuctionMethod,
  BattleReport,
  Command,
  Consignment,
  Deal,
  Forces,
  Foreseen,
  LeaderStatus,
  Nexus,
  Orders,
  Result,
  Span,
  SpiceCard,
  Stack,
  Truth,
} from '../table/state';
import type { Race } from './race-types';
import type { Tracker } from './tracker-types';

/** What a client may animate or sound when it shows a line of the log. A null place is the reserves or the Tanks. */
export type Cue =
  | { type: 'forces'; faction: FactionId; from: PlaceId | null; to: PlaceId | null; shipped?: boolean }
  | { type: 'sale' }
  | { type: 'storm'; sector: number }
  | { type: 'spice'; place: PlaceId }
  | { type: 'worm'; territory: TerritoryId }
  | { type: 'card'; faction: FactionId; card: CardId }
  | { type: 'battle'; report: BattleReport }
  | { type: 'battle-losses'; report: BattleReport };

/** One item in the account of a result. Its `figure` is where the reckoning stands after it. Both hold mentions. */
export interface Reason {
  text: string;
  rule: string;
  figure?: string;
}

/** Reasons are put into words only in a game that somebody reads. What does not apply may be left as false. */
export type Why = () => (Reason | false | null | undefined)[];

/** One line of the log, as one seat sees it. */
export interface LogLine {
  turn: number;
  phase: Phase;
  /** A sentence with mentions: see `parseText`. */
  text: string;
  /** A player's own words, to be shown as they are. */
  quote?: string;
  rule?: string;
  why?: Reason[];
  cue?: Cue;
  /** Not everyone sees it. */
  private?: true;
}

export interface GameEvent extends Omit<LogLine, 'private'> {
  /** Who sees it. Without this, everyone does. */
  audience?: FactionId[];
  /** Replaces the text once the moment has passed, for a seat that may look but not keep notes (OPT-22). */
  fleeting?: string;
}

/** What only its owner sees until the game ends. */
export interface Secrets {
  hand: CardId[];
  traitors: LeaderId[];
  passedTraitors: LeaderId[];
  /** Set aside for its ally. */
  pledge: number;
  /** Set aside for it by its ally. */
  allyPledge: number;
  stormDial: number | null;
}

export interface FactionView {
  id: FactionId;
  circle: number;
  ally: FactionId | null;
  reserves: Forces;
  tanks: Forces;
  handSize: number;
  handLimit: number;
  /** The cards that the viewer knows to be in this hand. */
  knownCards: CardId[];
  calledTraitors: LeaderId[];
  bribes: number;
  /** The strongholds that count for it now. */
  strongholds: AreaId[];
  /** What else counts for it as a stronghold, each as a phrase. */
  extraStrongholds: string[];
  /** How many of its leaders have been taken or killed without the viewer learning which. */
  unnamedLosses: number;
  usedSpecialKarama: boolean;
  spice: number | null;
  secrets: Secrets | null;
}

export interface LeaderView extends LeaderStatus {
  id: LeaderId;
  foughtIn: AreaId | null;
}

export interface AuctionView {
  /** The present lot's number, from 1, and how many the row had. */
  number: number;
  lots: number;
  card: CardId | null;
  seenBy: FactionId[];
  opener: FactionId | null;
  bid: { by: FactionId; amount: number } | null;
  passed: FactionId[];
  eligible: FactionId[];
  method: AuctionMethod;
  /** Who sells the present lot, unless it is one of the row. */
  sale: Omit<Consignment, 'card'> | null;
  /** The goes to come, next first. */
  goes: FactionId[];
  /** Who has sealed a Silent bid. Only the bidder sees its amount. */
  sealed: { by: FactionId; amount: number | null }[];
}

export interface SideView {
  /** Who makes its plan. Until the lead of a joint army is named, this is either owner. */
  faction: FactionId;
  owners: FactionId[];
  troops: Troop[];
  /** What could join its leader. Only its own faction sees this. */
  escorts: Escort[];
  command: Command | null;
  /** Its value is null until it is given, and for a viewer who may not see it. */
  foreseen: Foreseen | null;
  /** A second such element (NEXUS-21). */
  foreseenAlso?: Foreseen;
  watchedBy: FactionId | null;
  sealed: boolean;
  /** Null until the viewer may see it. */
  plan: Plan | null;
}

export interface BattleView extends Record<Role, SideView> {
  area: AreaId;
  revealed: boolean;
  report: BattleReport | null;
}

/** Something that a faction's power keeps track of, such as a prediction. */
export interface Note {
  faction: FactionId;
  label: string;
  text: string;
  private: boolean;
}

/** What factions and modules show of their own pieces and secrets. Each adds its own optional fields from its own file. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Pieces {}

/** All that one seat, or a spectator, may know. It shares nothing with the state. */
export interface View {
  seat: FactionId | null;
  setup: Setup;
  /** The SHA-256 of the seed, and after the game the seed itself. */
  seedHash: string;
  seed: string | null;

  turn: number;
  finalTurn: number;
  phase: Phase;
  /** Storm order. */
  order: FactionId[];
  /** `distance` is public while the storm is about to move. `card` is next turn's, for a viewer who has seen it. */
  storm: { sector: number; distance: number | null; card: number | null; byDeck: boolean };
  shieldWallDestroyed: boolean;
  stacks: Stack[];
  spice: Record<PlaceId, number>;
  /** What counts for victory, and how many a side needs. */
  strongholds: AreaId[];
  targets: { alone: number; allied: number };
  /** In the order of their circles. */
  factions: FactionView[];
  leaders: LeaderView[];
  decks: { treachery: number; treacheryDiscards: number; spice: number; traitors: number };
  spicePiles: { top: SpiceCard | null; wormTerritory: TerritoryId | null }[];
  nextSpiceCard: SpiceCard | null;

  /** Where worms are at the surface. */
  worms: TerritoryId[];
  nexus: Nexus | null;
  auction: AuctionView | null;
  /** Whose go it is in Shipment and Movement, and who has yet to go. */
  shipping: { go: FactionId | null; waiting: FactionId[] } | null;
  /** Where a battle would be fought if the Battle phase were now. */
  conflicts: AreaId[];
  battle: BattleView | null;
  lastBattle: BattleReport | null;

  /** One that is `about` a faction or a leader is cancelled for that one alone. */
  cancelled: { advantage: AdvantageId; span: Span; about?: string }[];
  deals: Deal[];
  truths: Truth[];
  /** Null for a seat that has made no promise this turn. */
  promises: PromisesView | null;
  notes: Note[];
  pieces: Pieces;
  orders: Orders | null;
  tracker: Tracker;
  race: Race;
  /** Empty until the game is over. */
  standings: Standing[];

  /** Whom the table waits for. `doing` completes "Waiting for Atreides…". A timed window lists nobody. */
  waiting: { faction: FactionId; kind: string; doing: string }[];
  /** The open reaction window. */
  window: { title: string } | null;
  prompt: Prompt | null;
  /** An effect is under way, so that most free actions must wait. */
  settling: boolean;
  /** What the seat may do now without being asked. */
  actions: Prompt[];
  /** The id of the one among them that another player is waiting for. */
  awaited: string | null;
  result: Result | null;
}
