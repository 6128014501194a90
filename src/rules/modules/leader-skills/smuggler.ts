import { type Flow, numberOf } from '../../../engine';
import { discStrength } from '../../battle/resolve';
import type { PlaceId } from '../../board/board';
import { isWorld } from '../../board/location';
import type { FactionId } from '../../ids';
import { opponentOf } from '../../table/armies';
import { amountField, ask, type Spec } from '../../table/asking';
import { stacksIn } from '../../table/forces';
import type { Plugin } from '../../table/hooks';
import { sum } from '../../table/lists';
import { receive, takeSpice } from '../../table/spice';
import type { Battle } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';
import { skillName } from './catalog';
import { ledBy, upperBand } from './holdings';
import { pilesIn } from './piles';

const NAME = skillName('smuggler');

/** How much of what is still `owed` comes from this pile. The `later` ones must be able to give the rest. */
function* shareOf(t: Table, faction: FactionId, pile: PlaceId, later: readonly PlaceId[], owed: number): Flow<number> {
  const amount = (place: PlaceId): number => t.state.spice[place] ?? 0;
  const max = Math.min(owed, amount(pile));
  const min = Math.min(max, Math.max(0, owed - sum(later.map(amount))));
  const prompt: Spec = {
    kind: 'smuggle-spice',
    title: `Your Smuggler takes ${say.spice(owed)}. How much from ${say.place(pile)}?`,
    help: 'The rest comes from the other sectors.',
    rule: 'SKILL-82',
    fields: [amountField('amount', 'Spice', min, max, { of: 'spice', initial: max })],
  };
  return numberOf(yield* ask(faction, () => prompt, 'solid'), 'amount');
}

/** The lower band. */
export function* plunder(t: Table, battle: Battle): Flow {
  const side = ledBy(t, 'smuggler');
  if (!side) return;
  const { faction } = side;
  const piles = pilesIn(t, battle.area);
  let owed = discStrength(present(side.plan, 'plan'), present(opponentOf(battle, side).plan, 'plan'));
  for (const [at, pile] of piles.entries()) {
    const taken = takeSpice(t, pile, yield* shareOf(t, faction, pile, piles.slice(at + 1), owed));
    if (taken === 0) continue;
    owed -= taken;
    t.log(`The ${NAME} of ${say.faction(faction)} took ${say.spice(taken)} in ${say.place(pile)}.`, {
      rule: 'SKILL-82',
    });
    yield* receive(t, faction, taken, 'harvest');
  }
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
