import type { Plugin } from '../../table/hooks';
import { discoveryBlows } from './blows';
import { enterNewLocations, findTokens } from './finding';
import { greatMaker } from './great-maker';
import { hauls, payCistern, takeOrgizCut } from './income';
import { ornithopterToken } from './ornithopter';
import { locationPowers } from './powers';
import { tokens } from './tokens';

const turnOrder: Plugin = {
  on: {
    // After Amal, and before the Hidden Mobile Stronghold moves (STORM-14).
    phaseStarted: (t, { phase }) => (phase === 'storm' ? enterNewLocations(t) : undefined),
    // DISC-41.
    *spiceCollected(t) {
      yield* takeOrgizCut(t);
      yield* payCistern(t);
      yield* findTokens(t);
    },
  },
};

export const discoveries: Plugin[] = [
  tokens,
  discoveryBlows,
  greatMaker,
  hauls,
  turnOrder,
  ornithopterToken,
  locationPowers,
];
