import type { Flow } from '../../../../engine';
import { size } from '../../../table/forces';
import type { Events, Plugin } from '../../../table/hooks';
import { reviveForces } from '../../../table/revivals';
import type { Table } from '../../../table/table';
import { WORLDS } from '../catalog';
import { isHigh, isLow, occupierOf, population } from '../population';

const { native, threshold } = WORLDS.ix;
const SUBOIDS_PER_CYBORG = 2;
const JOURNEYS = ['stronghold-journey', 'karama-journey'];

/** HOME-71. */
function* reviveSuboids(t: Table, { faction, forces, free, bought }: Events['forcesRevived']): Flow {
  if (faction !== native) return;
  const cyborgs = free ? forces.elite - free.elite : (bought?.elite ?? 0);
  const wasHigh = isHigh(t, 'ix') && population(t, 'ix') - size(forces) >= threshold;
  const normal = Math.min(SUBOIDS_PER_CYBORG * cyborgs, t.of(native).tanks.normal);
  if (wasHigh && normal > 0)
    yield* reviveForces(t, native, [{ place: 'tanks', normal, elite: 0 }], 'for free, as Ix was high', 'HOME-71');
}

export const ix: Plugin = {
  on: { forcesRevived: reviveSuboids },
  modify: {
    /** HOME-72 and HOME-73. */
    holders(t, { advantage }, uses) {
      if (JOURNEYS.includes(advantage) && isLow(t, 'ix')) return [];
      const occupier = advantage === 'auction-inspection' && occupierOf(t, 'ix');
      return occupier ? [{ advantage, by: occupier, firm: true }] : uses;
    },
  },
};
