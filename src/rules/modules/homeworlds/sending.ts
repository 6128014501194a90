// Forces that a world sends for free. They enter a territory, but are not a shipment.
import type { Flow } from '../../../engine';
import type { PlaceId } from '../../board/board';
import type { FactionId } from '../../ids';
import { describeForces, transfer } from '../../table/forces';
import type { Forces } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';
import type { WorldId } from './catalog';
import { worldName } from './population';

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
      cue: { type: 'forces', faction, from: null, to, shipped: true },
    },
  );
  return transfer(t, 'sent', [{ faction, from: 'reserves', to, forces }]);
}
