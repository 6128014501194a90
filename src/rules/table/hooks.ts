import type { Answer, Field, Flow, FreeAction, Plugin as EnginePlugin, Question } from '../../engine';
import type { Escort, Troop } from '../battle/types';
import type { PlaceId, TerritoryId } from '../board/board';
import type { AreaId } from '../board/location';
import type { CardId } from '../cards/catalog';
import type { AdvantageId, FactionId, LeaderId, Phase } from '../ids';
import type { Note } from '../view/types';
import type { Cause, Transfer } from './forces';
import type { Payment } from './spice';
import type { Battle, BattleReport, Lot, Result } from './state';
import type { Table } from './table';

/** An advantage in the hands of the faction that uses it. */
export interface Use {
  advantage: AdvantageId;
  by: FactionId;
}

/** Something that holds only if these advantages are announced and nobody cancels them. */
export interface Relies {
  uses: Use[];
}

type Nothing = Record<string, never>;
type About<Query, Result> = Question<{ faction: FactionId } & Query, Result>;

/** What phases tell factions, cards and modules. A listener may change only the fields that are not readonly. */
export interface Events {
  phaseStarted: { readonly phase: Phase };
  phaseEnded: { readonly phase: Phase };
  /** Circles are fixed and no card has been dealt. */
  seated: Nothing;
  dealingTraitors: Nothing;

  stormCardDrawn: Nothing;
  /** The storm is about to destroy forces of the `victims`. Those in `halved` lose only half. */
  stormComing: { readonly victims: FactionId[]; halved: FactionId[] };
  /** A blow's second or later worm. If a listener sends it somewhere, it feeds there. */
  furtherWorm: { sentTo: TerritoryId | null };
  wormFeeding: { readonly territory: TerritoryId; spared: FactionId[] };
  /** Its Nexus is over. */
  wormLeaving: { readonly territory: TerritoryId };

  lotOpened: { readonly card: CardId; readonly lot: Lot };
  lotClosed: { readonly card: CardId; readonly lot: Lot; readonly buyer: FactionId | null };
  cardBought: { readonly buyer: FactionId };
  cardGained: { readonly faction: FactionId; readonly card: CardId };
  cardDiscarded: { readonly faction: FactionId; readonly card: CardId };
  /** Listeners may change who receives each leg. */
  paying: Payment;

  /** The faction is about to decide: as the phase begins, or as its go does under REVIVE-11. */
  revivalOpened: { readonly faction: FactionId };
  revivalFinished: { readonly faction: FactionId };
  leaderDied: { readonly leader: LeaderId };

  choosingGo: { readonly waiting: readonly FactionId[]; next: FactionId };
  forcesMoved: { readonly cause: Cause; readonly transfers: readonly Transfer[] };
  /** Forces have entered an area, and may have `joined` their own. Passing through and changing sector are not arrivals. */
  arrived: { readonly faction: FactionId; readonly area: AreaId; readonly cause: Cause; readonly joined: boolean };
  /** After the reactions to the arrival. */
  shipped: { readonly faction: FactionId; readonly place: PlaceId; readonly offPlanet: boolean };

  /** The first preparation for a battle: orders about what a plan may hold. */
  battleCommand: Battle;
  /** The second: questions about what it will hold. */
  battleForesight: Battle;
  /** Losses and played cards are settled. */
  battleSettled: BattleReport;
  battleEnded: BattleReport;
}

/** The times at which a reaction window can open. */
export type Moment =
  | { at: 'advantage'; uses: readonly Use[] }
  | { at: 'storm' }
  | { at: 'blow' }
  | { at: 'auction-end' }
  | { at: 'shipment'; faction: FactionId; offPlanet: boolean; stopped: boolean }
  | { at: 'plans'; battle: Battle }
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

/** One kind of shipment. */
export interface Way extends Relies {
  id: string;
  label: string;
  from: 'reserves' | 'board';
  to: 'board' | 'reserves';
  offPlanet: boolean;
  /** A free way reaches only these places, for the reason given. */
  free?: { places: readonly PlaceId[]; elsewhere: string };
}

/** A leader, or something that is revived in place of one. */
export interface Revivable {
  id: string;
  label: string;
  price: number;
  /** The Revival phase allows it. Cards and powers may revive it regardless. */
  due: boolean;
  revive(): void;
}

export interface RevivalTerms {
  limit: number;
  free: number;
  mayBuy: boolean;
  /** A power might be used in its go, so it gets one even with nothing to revive. */
  lingers: boolean;
}

/** A way to win when the final turn ends without a winner. The lowest rank counts. */
export interface Claim extends Result {
  rank: number;
}

/** What phases ask. Each modifier gets the answer so far, and returns its own. */
export interface Questions {
  handLimit: About<object, number>;
  /** The factions that stand, fight and count as one with this one, itself included. */
  side: About<object, FactionId[]>;
  /** Whether cards that it is shown in private stay on record for it. */
  keepsNotes: About<object, boolean>;
  stormByDeck: Question<Nothing, boolean>;
  charity: About<object, { amount: number } & Relies>;
  revivalTerms: About<object, RevivalTerms>;
  revivables: About<object, Revivable[]>;

  shipmentWays: About<object, Way[]>;
  halfPrice: About<object, Relies | null>;
  range: About<object, { range: number } & Relies>;
  /** Whether it may enter the storm, at the cost of forces. */
  stormEntry: About<{ by: 'shipment' | 'move' }, Relies | null>;
  /** Why its forces may not end up in an area. */
  barred: About<{ area: AreaId }, string | undefined>;
  /** What else it may do between its shipment and the end of its go. */
  goOptions: About<object, { id: string; label: string; run(): Flow }[]>;

  troops: About<{ opponents: readonly FactionId[] }, { troops: Troop[] } & Relies>;
  escorts: About<{ area: AreaId }, { escorts: Escort[] } & Relies>;
  traitorCallers: About<object, { callers: FactionId[] } & Relies>;

  /** The cards that would serve it as a Karama, whether or not it holds them. */
  karamaCards: About<object, ({ card: CardId } & Relies)[]>;
  reactions: About<{ moment: Moment }, Reaction[]>;
  actions: About<object, FreeAction[]>;

  claims: Question<Nothing, Claim[]>;
  /** A win by strongholds, which a power may take over. */
  victory: Question<Nothing, Result>;
  notes: Question<Nothing, Note[]>;
}

export type Plugin = EnginePlugin<Table, Events, Questions>;
