import type { Flow } from '../../../engine';
import { lossOptions } from '../../battle/dial';
import { REINFORCEMENTS_COST, reinforces } from '../../battle/tactics';
import type { Plan } from '../../battle/types';
import type { AreaId } from '../../board/location';
import type { FactionId } from '../../ids';
import { armyOf, sidesOf, undecidedSide } from '../../table/armies';
import {
  combined,
  describeForces,
  type Detachment,
  noFieldYield,
  offBoard,
  size,
  stacksIn,
  transfer,
  transfersOf,
} from '../../table/forces';
import type { Plugin } from '../../table/hooks';
import { garrisons } from '../../table/offworld';
import { FORCE_TYPES } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';

/** The reserves that pay: ordinary forces before elite, and within each type world by world (ECARD-9, ECARD-10). */
function payment(t: Table, faction: FactionId): Detachment[] {
  const homes = garrisons(t).filter((each) => each.faction === faction);
  const sources = homes.length > 0 ? homes : [offBoard(t, faction, 'reserves')];
  let owed = REINFORCEMENTS_COST;
  return FORCE_TYPES.flatMap((type) =>
    sources.map((source) => {
      const taken = Math.min(owed, source[type]);
      owed -= taken;
      return { place: source.place, normal: 0, elite: 0, [type]: taken };
    }),
  );
}

function canPay(t: Table, faction: FactionId, area: AreaId): boolean {
  const coming = stacksIn(t, area, faction).some((stack) => stack.noField) ? noFieldYield(t, faction) : 0;
  return size(t.of(faction).reserves) - coming >= REINFORCEMENTS_COST;
}

/** On its own world, the forces that pay are part of its army, and the rest must make up the dial. */
function leavesTheDial(t: Table, faction: FactionId, area: AreaId, { dial, spice }: Plan): boolean {
  const paid = combined(payment(t, faction).filter(({ place }) => place === area));
  const { troops } = armyOf(t, present(undecidedSide(t, faction), 'side'));
  const left = troops.map((troop) => ({ ...troop, count: troop.count - paid[troop.type] }));
  return size(paid) === 0 || lossOptions(left, dial, spice).length > 0;
}

function* pay(t: Table, faction: FactionId): Flow {
  const paid = payment(t, faction);
  const forces = describeForces(t, faction, combined(paid));
  t.log(`${say.faction(faction)} sent ${forces} from their reserves to the Tanks for ${say.card('reinforcements')}.`, {
    rule: 'ECARD-9',
  });
  yield* transfer(t, 'battle', transfersOf(faction, paid, 'tanks'));
}

/** Its bonus is in the catalog, so that every forecast counts it. */
export const reinforcements: Plugin = {
  on: {
    *payingForPlans(t, battle) {
      for (const { faction, plan } of sidesOf(battle)) if (plan && reinforces(plan)) yield* pay(t, faction);
    },
  },
  modify: {
    unplayableCards: (t, { faction, area }, cards) => (canPay(t, faction, area) ? cards : [...cards, 'reinforcements']),
    planFault: (t, { faction, area, plan }, fault) =>
      reinforces(plan) && !leavesTheDial(t, faction, area, plan)
        ? `The forces that pay for ${say.card('reinforcements')} cannot also be dialed.`
        : fault,
  },
};
