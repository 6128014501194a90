import type { FactionId } from './ids';
import { Referee } from './referee';
import type { State } from './table/state';
import type { View } from './view/types';
import { stillViewOf } from './view/view';

/** A past state as a seat saw it, for a replay. No flow runs, so the state need not be at rest. */
export function stillView(state: State, seat: FactionId | 'all' | null): View {
  return stillViewOf(new Referee(state, () => undefined).table, seat);
}
