// The question that a draft of the question prompt holds.
import {
  type Answer,
  type Condition,
  conditionFault,
  type FactionId,
  type Formula,
  formulaAnswer,
  formulaOf,
  type Option,
  PROMISE_KINDS,
  QUESTION_KEY,
  type Unaskable,
  type View,
} from '../../rules/reference';
import { type Draft, type Step, stepAt } from '../decide/draft';

/** Only what is on the path, so a value left over from another kind of condition never reaches the sentence. */
function entriesOf(steps: readonly Step[]): Draft {
  return Object.fromEntries(steps.flatMap(({ field, value }) => (value === undefined ? [] : [[field.key, value]])));
}

export function questionOf(steps: readonly Step[]): Formula<Answer> {
  return formulaOf(entriesOf(steps), QUESTION_KEY) ?? { term: {} };
}

/** The draft with another question, whose conditions are numbered afresh. */
export function withQuestion(steps: readonly Step[], question: Formula<Answer>): Draft {
  const others = steps.filter(({ field }) => !/^\d+\./.test(field.key));
  return { ...entriesOf(others), ...formulaAnswer(question, QUESTION_KEY) };
}

/** The steps of one condition, counted from 0 in reading order. */
export function stepsOfTerm(steps: readonly Step[], at: number): Step[] {
  return steps.filter(({ field }) => field.key.startsWith(`${at + 1}.`));
}

export function respondentOf(steps: readonly Step[]): FactionId | undefined {
  return stepAt(steps, 'faction')?.value as FactionId | undefined;
}

export function unaskableOf(view: View, steps: readonly Step[]): Unaskable {
  const respondent = respondentOf(steps);
  return (respondent && view.pieces.unaskable?.[respondent]) ?? {};
}

/** Why a condition, finished or not, cannot be put to the respondent. */
export function faultOf(unaskable: Unaskable, term: Answer): string | undefined {
  return conditionFault(unaskable, term as unknown as Condition);
}

export function isPromise({ id }: Option): boolean {
  return PROMISE_KINDS.some((kind) => kind === id);
}
