import { type Branch, isOpen } from '../../engine';
import type { PlaceId } from '../board/board';
import type { FactionId } from '../ids';
import { zonesOf } from './asking';
import { forcesField } from './force-fields';
import { combined, reservesOf, size } from './forces';
import { entryFaults } from './occupancy';
import type { Table } from './table';

/** Asks where among these places up to `most` reserves land for free, and how many (SHIP-11). */
export function landingBranch(t: Table, faction: FactionId, places: readonly PlaceId[], most = Infinity): Branch {
  const reserves = reservesOf(t, faction);
  const count = size(combined(reserves));
  if (count === 0) return { blocked: 'Your reserves are empty.' };
  const faultAt = entryFaults(t, faction);
  const fields = [forcesField(t, faction, reserves, { max: Math.min(most, count) })];
  const zones = zonesOf(
    places,
    (place) => faultAt(place) ?? '',
    (place) => {
      const blocked = faultAt(place);
      return blocked ? { blocked } : { fields };
    },
  );
  if (!zones.some(isOpen)) return { blocked: zones[0]?.blocked ?? 'There is nowhere to land.' };
  return { fields: [{ type: 'place', of: 'place', key: 'to', label: 'To', zones }] };
}
