import type { PlaceId, TerritoryId } from '../../rules/board/board';
import type { FactionId } from '../../rules/ids';

export interface BoardCircle {
  sector: number;
  faction: FactionId;
  first?: boolean;
  active?: boolean;
}

export interface BoardStack {
  place: PlaceId;
  faction: FactionId;
  /** Forces without a star. */
  normal: number;
  elite: number;
  advisors?: boolean;
}

/** A token slides once for each new key. `null` is off the map, beside the faction's player circle. */
export interface BoardSlide {
  key: string;
  from: PlaceId | null;
  to: PlaceId | null;
  faction: FactionId;
}

/** A stronghold that stands on no printed place. Its forces are the stacks whose place is `id`. */
export interface BoardMobile {
  id: PlaceId;
  pointsAt: PlaceId;
}

export interface BoardProps {
  /** The storm's sector. Any number outside 1 to 18 shows no storm. */
  storm: number;
  shieldWallDestroyed: boolean;
  circles: readonly BoardCircle[];
  stacks: readonly BoardStack[];
  spice: Readonly<Record<PlaceId, number>>;
  mobile?: BoardMobile;
  worm?: TerritoryId;
  battles?: readonly TerritoryId[];
  focus?: TerritoryId;
  /** These places light up and the others dim. */
  legal?: ReadonlySet<PlaceId>;
  selected?: readonly PlaceId[];
  route?: readonly PlaceId[];
  slides?: readonly BoardSlide[];
  /** Fires for illegal places too, so that the table can say why. */
  onPlace?: (place: PlaceId) => void;
}
