// What is different about a battle on a world.
import { copy } from '../../../engine';
import { withEffects } from '../../battle/effects';
import type { AreaId } from '../../board/location';
import type { FactionId } from '../../ids';
import type { Plugin } from '../../table/hooks';
import type { Table } from '../../table/table';
import { homeBonus, worldAt, WORLDS } from './catalog';
import { bonusOf } from './population';

/** The faction's bonus in this area, if that is a world of its own. */
function nativeBonus(t: Table, faction: FactionId, area: AreaId): number | undefined {
  const id = worldAt(area);
  return id && WORLDS[id].native === faction ? bonusOf(t, id) : undefined;
}

export const battles: Plugin = {
  on: {
    plansRevealed: ({ state: { memory } }) => void (memory.worldsInBattle = copy(memory.worlds ?? {})),
    battleEnded: (t) => void delete t.state.memory.worldsInBattle,
  },
  modify: {
    battleEffects(t, { faction, area }, effects) {
      const amount = nativeBonus(t, faction, area);
      if (amount === undefined) return effects;
      return withEffects(effects, { bonuses: [homeBonus(amount)] });
    },
    /** HOME-30. */
    traitorCallers(t, { faction }, calling) {
      const id = t.state.battle && worldAt(t.state.battle.area);
      if (!id) return calling;
      const native = WORLDS[id].native === faction;
      return { callers: calling.callers.filter((caller) => native && caller === faction), uses: [] };
    },
    /** HOME-31. */
    explosionToll: (t, { faction, area }, toll) => nativeBonus(t, faction, area) ?? toll,
  },
};
