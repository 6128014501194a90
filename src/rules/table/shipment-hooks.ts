// What Shipment and Movement tells and asks of powers.
import type { Answer, Field, Flow } from '../../engine';
import type { PlaceId } from '../board/board';
import type { AreaId } from '../board/location';
import type { FactionId } from '../ids';
import type { Detachment } from './forces';
import type { About, Relies } from './hooks';
import type { Go } from './state';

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
  hint?: string;
  /** It costs half, and nothing halves it again. */
  halfPrice?: true;
  /** It carries at most so many forces, at the price of one. */
  asOne?: number;
  /** Happens as it is declared, whatever becomes of the shipment. */
  onDeclared?(go: Go): void;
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

declare module './hooks' {
  interface Events {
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
  }

  interface Questions {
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
    /** Why it may not ship into an area, though it might walk in. */
    closedToShipping: About<{ area: AreaId }, string | undefined>;
    /** Whether a free action might still be taken in its go, which then need not end with its last move. */
    lingersInGo: About<object, boolean>;
    /** Whether a power might give it a move where it has none, so that its go must not end by itself. This is public. */
    mightComeUnstuck: About<object, boolean>;
    /** Whether it may enter the storm, at the cost of forces. */
    stormEntry: About<{ by: 'shipment' | 'move' }, Relies | null>;
    /** What it may spend a move on, other than a march. */
    otherMoves: About<object, { id: string; label: string; fields: Field[]; run(answer: Answer): Flow }[]>;
    /** What else it may do between its shipment and the end of its go. Unless `whenStuck`, only if it has somewhere to go. */
    goOptions: About<object, { id: string; label: string; whenStuck?: true; beforeMove?: true; run(): Flow }[]>;
  }
}
