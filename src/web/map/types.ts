import type { PlaceId, TerritoryId } from '../../rules/board/board';
import type { FactionId } from '../../rules/ids';
import type { DiscoveryId } from '../../rules/reference';
import type { Token } from '../art/Token';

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
  /** One of `normal` is a No-Field token, whose value only its owner has. */
  noField?: true;
  noFieldValue?: number | null;
}

/** A token slides once for each new key. `null` is off the map, beside the faction's player circle. */
export interface BoardSlide {
  key: string;
  from: PlaceId | null;
  to: PlaceId | null;
  /** It goes by way of orbit, and not over the sand. */
  shipped?: boolean;
  faction: FactionId;
}

/** A place that is not printed, and is entered through the one that it points at. Its stacks have `id` as their place. */
export interface BoardAnnex {
  id: PlaceId;
  pointsAt: PlaceId;
  /** The Discovery that it is. Without this, it is the mobile stronghold. */
  site?: DiscoveryId;
}

export interface BoardMarker {
  place: PlaceId;
  token: Token;
}

export interface BoardProps {
  /** The storm's sector. Any number outside 1 to 18 shows no storm. */
  storm: number;
  shieldWallDestroyed: boolean;
  circles: readonly BoardCircle[];
  stacks: readonly BoardStack[];
  spice: Readonly<Record<PlaceId, number>>;
  annexes?: readonly BoardAnnex[];
  markers?: readonly BoardMarker[];
  worm?: TerritoryId;
  /** The worm is the Great Maker. */
  greatMaker?: boolean;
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
