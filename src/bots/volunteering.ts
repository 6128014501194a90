import type { FactionId, View } from '../rules/reference';
import type { Decision } from './decision';
import { complete } from './heuristics/answering';
import { Mind } from './heuristics/mind';
import { POWERS } from './heuristics/powers';
import type { Overture } from './heuristics/powers/repertoire';

type Moment = Pick<View, 'setup' | 'phase'>;

function isTimely({ phase, module }: Overture, moment: Moment): boolean {
  return phase === moment.phase && (!module || moment.setup.modules?.includes(module) === true);
}

/** Whether a seat's bot might act unasked now. It takes no view, so that a host need not build one for every seat. */
export function mayVolunteer(seat: FactionId, moment: Moment): boolean {
  return POWERS.overtures.some((each) => each.seat === seat && isTimely(each, moment));
}

/** A free action for a seat that nobody waits for. It takes no chances, so that `wantsToAct` can foresee it. */
export function volunteered(view: View): Decision | undefined {
  for (const overture of POWERS.overtures) {
    if (overture.seat !== view.seat || !isTimely(overture, view) || view.promises) continue;
    const action = view.actions.find(({ kind }) => kind === overture.kind);
    const wish = action && overture.policy(new Mind(view, () => 0), action);
    const answer = wish && complete(action, wish);
    if (answer) return { prompt: action.id, answer };
  }
  return undefined;
}
