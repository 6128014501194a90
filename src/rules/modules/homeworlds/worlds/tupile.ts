import { CARDS } from '../../../cards/catalog';
import type { Plugin } from '../../../table/hooks';
import { WORLDS } from '../catalog';
import { isHigh } from '../population';
import { tupileIntelligence } from './tupile-intelligence';
import { tupileSlot } from './tupile-slot';

/** HOME-89. */
const noWorthlessSales: Plugin = {
  modify: {
    unsellable: (t, { faction, card }, reason) =>
      faction === WORLDS.tupile.native && CARDS[card].type === 'worthless' && isHigh(t, 'tupile')
        ? 'While Tupile is high you cannot sell a Worthless card.'
        : reason,
  },
};

/** Its high, low and occupied effects. */
export const tupile: Plugin[] = [noWorthlessSales, tupileIntelligence, tupileSlot];
