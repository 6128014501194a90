import type { Flow } from '../../engine';
import { endAlliance } from '../table/alliances';
import type { Plugin } from '../table/hooks';
import { removeOne } from '../table/lists';
import { SANDTROUT, WORM } from '../table/state';
import type { Table } from '../table/table';
import { say } from '../text';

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
      if (turned.card === SANDTROUT) {
        turned.taken = true;
        yield* arrive(t);
      } else if (sandtroutSpent && turned.card !== WORM) {
        turned.factor *= 2;
        t.log(`Sandtrout doubled the blow in ${say.area(turned.card)}.`, { rule: 'IXCARD-23' });
      }
    },
    wormComing(t, worm) {
      if (!removeOne(t.state.spiceDeck.waiting ?? [], SANDTROUT)) return;
      worm.stopped = true;
      worm.pile.push(SANDTROUT);
      t.state.memory.sandtroutSpent = true;
      t.log('Sandtrout cancelled Shai-Hulud, and was discarded.', { rule: 'IXCARD-22' });
    },
  },
  modify: {
    pieces: (t, _query, pieces) => ({
      ...pieces,
      sandtroutWaiting: t.state.spiceDeck.waiting?.includes(SANDTROUT) ?? false,
    }),
  },
};
