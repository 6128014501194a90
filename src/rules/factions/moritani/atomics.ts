import type { Flow } from '../../../engine';
import type { AreaId } from '../../board/location';
import type { FactionId } from '../../ids';
import type { Advantage } from '../../table/faction';
import { destroy, stacksIn } from '../../table/forces';
import { handLimit } from '../../table/hands';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { discardAtRandom } from './harms';

declare module '../../table/state' {
  interface Memory {
    /** Where the Atomics Aftermath marker lies. */
    aftermath?: AreaId;
  }
}

declare module '../../view/types' {
  interface Pieces {
    aftermath?: AreaId;
  }
}

function* trimHands(t: Table, by: FactionId, rule: string): Flow {
  for (const faction of t.state.order.filter((each) => t.withAlly(by).includes(each))) {
    for (let excess = t.of(faction).hand.length - handLimit(t, faction); excess > 0; excess--)
      yield* discardAtRandom(t, faction, 'to the lower hand limit', rule);
  }
}

export function* detonate(t: Table, by: FactionId, area: AreaId): Flow {
  yield* destroy(t, 'card', stacksIn(t, area), 'to the Atomics', 'MORI-10');
  t.state.memory.aftermath = area;
  yield* t.emit('laidWaste', { area });
  t.log(`Atomics Aftermath closed ${say.area(area)} to all shipments.`, { rule: 'MORI-11' });
  t.log(`The hand limit of ${say.factions(t.withAlly(by))} dropped by 1.`, { rule: 'MORI-12' });
  yield* trimHands(t, by, 'MORI-12');
}

export const aftermath: Advantage = {
  id: 'atomics-aftermath',
  name: 'Atomics Aftermath',
  text: 'Once you have revealed Atomics, nobody may ship into that territory, and you and your ally may each hold one card fewer.',
  rule: 'MORI-11',
  on: {
    *allianceChanged(t, { by }, { members, formed }) {
      const ally = members.find((each) => each !== by);
      if (!t.state.memory.aftermath || !ally || !members.includes(by)) return;
      const change = formed ? 'dropped by 1, for the Atomics of their ally' : 'rose by 1 again';
      t.log(`The hand limit of ${say.faction(ally)} ${change}.`, { rule: 'MORI-13' });
      if (formed) yield* trimHands(t, by, 'MORI-13');
    },
  },
  modify: {
    pieces: ({ state: { memory } }, _use, pieces) =>
      memory.aftermath ? { ...pieces, aftermath: memory.aftermath } : pieces,
  },
  modifyAny: {
    handLimit: (t, { by }, limit, { faction }) =>
      t.state.memory.aftermath && t.withAlly(by).includes(faction) ? limit - 1 : limit,
    closedToShipping: (t, _use, reason, { area }) =>
      area === t.state.memory.aftermath ? 'Atomics Aftermath closes it to shipments.' : reason,
  },
};
