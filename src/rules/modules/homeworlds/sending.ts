// Forces that a world sends for free. They enter a territory, but are not a shipment.
import type { Flow, PlaceField } from '../../../engine';
import type { PlaceId } from '../../board/board';
import type { FactionId } from '../../ids';
import { zonesOf } from '../../table/asking';
import { describeForces, transfer } from '../../table/forces';
import type { Forces } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';
import type { WorldId } from './catalog';
import { worldName } from './population';

export function destinationField(
  places: readonly PlaceId[],
  faultAt: (place: PlaceId) => string | undefined,
): PlaceField {
  const zones = zonesOf(
    places,
    (place) => faultAt(place) ?? '',
    (place) => {
      const blocked = faultAt(place);
      return blocked ? { blocked } : {};
    },
  );
  return { type: 'place', of: 'place', key: 'to', label: 'To', zones };
}

export function sendFrom(
  t: Table,
  world: WorldId,
  faction: FactionId,
  forces: Forces,
  to: PlaceId,
  rule: string,
): Flow {
  t.log(
    `${say.faction(faction)} sent ${describeForces(t, faction, forces)} from ${worldName(world)} to ${say.place(to)}, for free.`,
    {
      rule,
      cue: { type: 'forces', faction, from: null, to },
    },
  );
  return transfer(t, 'sent', [{ faction, from: 'reserves', to, forces }]);
}
