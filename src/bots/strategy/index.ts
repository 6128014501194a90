// What `hard` and `brutal` know of the game as a whole.
import { pairing } from '../heuristics/alliances';
import type { Style } from '../heuristics/style';
import { courtship } from './courtship';
import tuned from './weights.json';

/** The log-odds of winning that a point of `pairing` brings. */
const ODDS_PER_POINT = 0.06;

/** The same style with the weights that `npm run tune` found, and with more care at a Nexus. */
export function strategic(style: Style): Style {
  const nexus = courtship({
    odds: (mind, partner) => Math.exp(ODDS_PER_POINT * pairing(mind, partner)),
    roving: false,
    parting: 0,
  });
  return { ...style, weights: { ...style.weights, ...tuned }, policies: { ...style.policies, nexus } };
}
