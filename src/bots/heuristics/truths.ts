// What answers under Truthtrance say about the battle in hand.
import { type Condition, type FactionId, type Plan, planMeets, type Question } from '../../rules/reference';
import type { Mind } from './mind';

function judged(question: Question, judge: (condition: Condition) => boolean | null): boolean | null {
  if ('term' in question) return judge(question.term);
  const [values, decisive] = [question.parts.map((part) => judged(part, judge)), question.join === 'or'];
  return values.includes(decisive) ? decisive : values.includes(null) ? null : !decisive;
}

/** Whether a plan could be that faction's, by its answers. Half a plan is judged on its `dial`, or on all but that. */
export function fitsAnswers(mind: Mind, faction: FactionId, plan: Plan, half?: 'dial' | 'cards'): boolean {
  const { truths, turn, battle, promises } = mind.view;
  if (truths.at(-1)?.turn !== turn) return true;
  const judge = (each: Condition): boolean | null =>
    each.kind === 'battle-plan' && half !== ('count' in each ? 'cards' : 'dial') ? planMeets(plan, each) : null;
  return truths.every((truth, at) => {
    const released = promises?.standings.some((each) => each.truth === at && each.standing === 'released');
    const binds = truth.respondent === faction && truth.turn === turn && truth.battle === battle?.area && !released;
    return (
      !binds ||
      !truth.composed ||
      truth.answer === 'unknown' ||
      judged(truth.composed, judge) !== (truth.answer === 'no')
    );
  });
}

/** Whether the faction has said this turn that it holds this Traitor card. */
export function toldTraitor(mind: Mind, faction: FactionId, leader: string): boolean | undefined {
  const told = mind.view.truths.findLast(
    ({ respondent, turn, composed }) =>
      respondent === faction &&
      turn === mind.view.turn &&
      composed &&
      'term' in composed &&
      composed.term.kind === 'traitor' &&
      composed.term.leader === leader,
  );
  return told && told.answer === 'yes';
}
