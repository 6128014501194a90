// A faction's own bids, shipments, moves and revivals, as Truthtrance promises speak of them.
import type { PlaceId } from '../board/board';
import type { CardId } from '../cards/catalog';
import type { FactionId } from '../ids';
import type { Detachment } from './forces';
import type { Forces } from './state';

export type Deed =
  | { kind: 'bid'; amount: number }
  /** A null place is the reserves. `karama` is a card of its own. */
  | { kind: 'shipment'; group: Detachment[]; from: PlaceId | null; to: PlaceId | null; price: number; karama?: CardId }
  | { kind: 'move'; group: Detachment[]; to: PlaceId }
  | { kind: 'revival'; forces: Forces; leader?: string; price: number };

declare module './hooks' {
  interface Events {
    /** Others may yet stop it. A bid is never announced, because it is made at once. */
    deedAnnounced: { readonly faction: FactionId; readonly deed: Deed };
    /** Nothing can stop it any more. */
    deedDone: { readonly faction: FactionId; readonly deed: Deed };
  }
}
