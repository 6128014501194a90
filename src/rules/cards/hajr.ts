import type { Flow } from '../../engine';
import { mightPlay, playCard } from '../table/hands';
import type { Plugin } from '../table/hooks';
import { canPlay } from '../table/ledger';
import { present } from '../table/table';

declare module '../table/state' {
  interface Go {
    /** Hajr has been played in it. */
    hajr?: true;
  }
}

export const hajr: Plugin = {
  modify: {
    // A go that was kept open must not end by itself for want of the card.
    lingersInGo: (t, { faction }, lingers) =>
      lingers || (t.state.shipping?.go?.movesLeft === 0 && mightPlay(t, faction, 'hajr')),
    goOptions(t, { faction }, options) {
      if (!canPlay(t, faction, 'hajr')) return options;
      const run = (): Flow => {
        const go = present(t.state.shipping?.go, 'go');
        go.movesLeft++;
        go.hajr = true;
        return playCard(t, faction, 'hajr', 'for an extra move', 'CARD-24');
      };
      return [...options, { id: 'hajr', label: 'Play Hajr for an extra move', run }];
    },
  },
};
