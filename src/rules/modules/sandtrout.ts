import type { Flow } from '../../engine';
import { blowOf } from '../spice-cards';
import { endAlliance } from '../table/alliances';
import type { Plugin } from '../table/hooks';
import { removeOne } from '../table/lists';
import { SANDTROUT, WORM } from '../table/state';
import type { Table } from '../table/table';
import { say } from '../text';
import { GREAT_MAKER } from './discoveries/catalog';

declare module '../table/state' {
  interface Memory {
    /** Sandtrout has just cancelled a worm, and no card has been turned since. */
    sandtroutSpent?: true;
  }
}

declare module '../view/types' {
  interface Pieces {
    sandtroutWaiting?: boolean;
  }
}

function* arrive(t: Table): Flow {
  (t.state.spiceDeck.waiting ??= []).push(SANDTROUT);
  t.log('Sandtrout was turned up, and was set aside to cancel the next worm.', { rule: 'IXCARD-21' });
  for (const faction of t.state.order) {
    if (!t.allyOf(faction)) continue;
    yield* endAlliance(
      t,
      faction,
      `Sandtrout ended the alliance of ${say.factions(t.withAlly(faction))}.`,
      'IXCARD-21',
    );
  }
}

export const sandtrout: Plugin = {
  on: {
    *spiceCardTurned(t, turned) {
      const { sandtroutSpent } = t.state.memory;
      delete t.state.memory.sandtroutSpent;
      const blow = blowOf(turned.card);
      if (turned.card === SANDTROUT) {
        turned.taken = true;
        yield* arrive(t);
      } else if (sandtroutSpent && blow) {
        turned.factor *= 2;
        t.log(`Sandtrout doubled the blow in ${say.area(blow.territory)}.`, { rule: 'IXCARD-23' });
      }
    },
    wormComing(t, worm) {
      if (!removeOne(t.state.spiceDeck.waiting ?? [], SANDTROUT)) return;
      worm.stopped = true;
      worm.pile.push(SANDTROUT);
      t.state.memory.sandtroutSpent = true;
      t.log(
        `Sandtrout cancelled ${say.spiceCard(worm.pile.at(-2) === GREAT_MAKER ? GREAT_MAKER : WORM)}, and was discarded.`,
        { rule: 'IXCARD-22' },
      );
    },
  },
  modify: {
    pieces: (t, _query, pieces) => ({
      ...pieces,
      sandtroutWaiting: t.state.spiceDeck.waiting?.includes(SANDTROUT) ?? false,
    }),
  },
};
