import { type Branch, type Field, isOpen, type PlaceField } from '../../engine';
import type { PlaceId } from '../board/board';
import type { FactionId } from '../ids';
import { zonesOf } from './asking';
import { forcesField } from './force-fields';
import { combined, reservesOf, size } from './forces';
import { entryFaults } from './occupancy';
import type { Table } from './table';

/** Asks for one of these places, showing why any is closed. An open one leads on to the `fields`. */
export function destinationField(
  places: readonly PlaceId[],
  faultAt: (place: PlaceId) => string | undefined,
  fields?: Field[],
): PlaceField {
  const zones = zonesOf(
    places,
    (place) => faultAt(place) ?? '',
    (place) => {
      const blocked = faultAt(place);
      return blocked ? { blocked } : { ...(fields && { fields }) };
    },
  );
  return { type: 'place', of: 'place', key: 'to', label: 'To', zones };
}

/** Asks where among these places up to `most` reserves land for free, and how many (SHIP-11). */
export function landingBranch(t: Table, faction: FactionId, places: readonly PlaceId[], most = Infinity): Branch {
  const reserves = reservesOf(t, faction);
  const count = size(combined(reserves));
  if (count === 0) return { blocked: 'Your reserves are empty.' };
  const forces = forcesField(t, faction, reserves, { max: Math.min(most, count) });
  const to = destinationField(places, entryFaults(t, faction), [forces]);
  return to.zones.some(isOpen) ? { fields: [to] } : { blocked: to.zones[0]?.blocked ?? 'There is nowhere to land.' };
}
