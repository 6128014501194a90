import { usePrescience } from '../../../factions/atreides';
import { enemySide } from '../../../table/armies';
import type { Plugin } from '../../../table/hooks';
import { say } from '../../../text';
import { betrayalOf, offerEffect } from '../playing';

const borrowed: Plugin = {
  on: {
    *battleForesight(t, battle) {
      yield* offerEffect(t, 'borrow-prescience', `Prescience could now be used ${say.inArea(battle.area)}`, (by) => {
        const enemy = enemySide(t, battle, by);
        return enemy
          ? { run: () => usePrescience(t, { advantage: 'prescience', by, firm: true }, enemy, false) }
          : null;
      });
    },
    *battleSecondSight(t, battle) {
      yield* offerEffect(t, 'second-sight', `Prescience could see more ${say.inArea(battle.area)}`, (by) => {
        const enemy = enemySide(t, battle, by);
        return enemy ? { run: () => usePrescience(t, { advantage: 'second-sight', by }, enemy) } : null;
      });
    },
  },
};

export const atreidesCard: Plugin[] = [betrayalOf('stop-prescience', 'prescience', 'battle'), borrowed];
