// What `brutal` adds to `hard`: a search of the rest of the turn for its shipments and moves, and a fitted choice of ally.
import type { Style } from '../heuristics/style';
import { searchedMove, searchedShipment } from './goes';
import { judgedCourtship } from './nexus';
import type { Effort } from './search';

export const EFFORT: Effort = {
  worlds: 16,
  rounds: [
    [20, 6],
    [8, 12],
    [3, 30],
  ],
  trust: 0.007,
  firstTrust: 0.02,
};

export function searching(style: Style, effort = EFFORT): Style {
  const policies = { ship: searchedShipment(effort), move: searchedMove(effort), nexus: judgedCourtship };
  return { ...style, policies: { ...style.policies, ...policies } };
}
