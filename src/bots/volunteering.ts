import type { View } from '../rules/reference';
import type { Decision } from './decision';
import { Mind } from './medium/mind';
import { offerPassage } from './medium/powers/homeworlds';

/** A free action for a seat that nobody waits for. It takes no chances, so that `wantsToAct` can foresee it. */
export function volunteered(view: View): Decision | undefined {
  // Most views fail this cheap test, and need not have their actions worked out.
  if (view.seat !== 'guild' || view.phase !== 'shipment' || view.promises) return undefined;
  const action = view.actions.find(({ kind }) => kind === 'offer-passage');
  const answer = action && offerPassage(new Mind(view, () => 0), action);
  return answer && { prompt: action.id, answer };
}
