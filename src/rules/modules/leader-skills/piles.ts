import type { PlaceId } from '../../board/board';
import { type AreaId, placesOf } from '../../board/location';
import type { Table } from '../../table/table';

/** A territory's spice. Every blow in it lands on the same mark, so there is at most one pile (BLOW-2). */
export function pileIn(t: Table, area: AreaId): PlaceId | undefined {
  return placesOf(area).find((place) => place in t.state.spice);
}
