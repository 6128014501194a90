import type { Draw } from '../../../src/engine';
import type { FactionId } from '../../../src/rules';
import type { State } from '../../../src/rules/table/state';

/** Changes what CHOAM has offered for its ally's support, and an order that will not come due for a turn. */
export default function disguiseChoam(state: State, observer: FactionId | null, draw: Draw) {
  const { choam } = state.factions;
  if (!choam || observer === 'choam') return;
  const { battle } = state;
  if (battle?.backer && !battle.revealed && observer !== choam.ally) choam.pledge += draw(3);
  if (!choam.orders.trade && state.phase === 'bidding') choam.orders.trade = { stops: 'once', phase: 'blow' };
}
