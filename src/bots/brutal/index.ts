// What `brutal` adds to `hard`: a search of the rest of the turn for where its forces go, and a fitted choice of ally.
import type { Style } from '../heuristics/style';
import { searchedMove, searchedRide, searchedShipment } from './goes';
import { judgedCourtship } from './nexus';
import type { Effort } from './search';
import { searchedIntrusion, searchedRaising } from './stances';

export const EFFORT: Effort = {
  worlds: 16,
  rounds: [
    [20, 6],
    [8, 12],
    [3, 30],
  ],
  trust: 0.012,
  firstTrust: 0.02,
};

export function searching(style: Style, effort = EFFORT): Style {
  // Most goes are still to come at these decisions, so each playout costs more and tells less.
  const brief = { ...effort, rounds: effort.rounds.slice(-2, -1) };
  const policies = {
    ship: searchedShipment(effort),
    move: searchedMove(effort),
    ride: searchedRide(brief),
    intrusion: searchedIntrusion(brief),
    'raise-advisors': searchedRaising(brief),
    nexus: judgedCourtship,
  };
  return { ...style, policies: { ...style.policies, ...policies } };
}
