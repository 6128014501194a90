import type { PlaceId } from '../../board/board';
import { type AreaId, placesOf } from '../../board/location';
import type { Table } from '../../table/table';

/** The sectors of a territory that have spice. */
export function pilesIn(t: Table, area: AreaId): PlaceId[] {
  return placesOf(area).filter((place) => place in t.state.spice);
}

/** A territory's spice. Every blow in it lands on the same mark, so there is at most one pile (BLOW-2). */
export function pileIn(t: Table, area: AreaId): PlaceId | undefined {
  return pilesIn(t, area)[0];
}
