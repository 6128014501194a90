import type { PlaceId } from '../../board/board';
import { type AreaId, placesOf } from '../../board/location';
import type { Table } from '../../table/table';

/** The sectors of a territory that have spice. */
export function pilesIn(t: Table, area: AreaId): PlaceId[] {
  return placesOf(area).filter((place) => place in t.state.spice);
}
