import type { Flow } from '../../../engine';
import { discStrength } from '../../battle/resolve';
import { isWorld } from '../../board/location';
import { opponentOf } from '../../table/armies';
import { stacksIn } from '../../table/forces';
import type { Plugin } from '../../table/hooks';
import { receive, takeSpice } from '../../table/spice';
import type { Battle } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';
import { skillName } from './catalog';
import { ledBy, upperBand } from './holdings';
import { pileIn } from './piles';

const NAME = skillName('smuggler');

/** The lower band. */
export function* plunder(t: Table, battle: Battle): Flow {
  const side = ledBy(t, 'smuggler');
  const pile = pileIn(t, battle.area);
  if (!side || !pile) return;
  const { faction } = side;
  const strength = discStrength(present(side.plan, 'plan'), present(opponentOf(battle, side).plan, 'plan'));
  const taken = takeSpice(t, pile, strength);
  if (taken === 0) return;
  t.log(`The ${NAME} of ${say.faction(faction)} took ${say.spice(taken)} in ${say.place(pile)}.`, { rule: 'SKILL-82' });
  yield* receive(t, faction, taken, 'harvest');
}

export const smuggler: Plugin = {
  modify: {
    freeForce(t, { faction, way, area }, power) {
      // Reserves that lie on the planet cannot join visitors from another world (SKILL-80).
      if (!way.offPlanet || t.sheet(faction).reservesOnPlanet || upperBand(t, 'smuggler') !== faction) return power;
      return !isWorld(area) && stacksIn(t, area).length === 0 ? NAME : power;
    },
  },
};
