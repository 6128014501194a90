import type { LogLine, View } from '../rules/reference';
import { tasksOf } from './playing';
import type { Lesson } from './types';

export interface Progress {
  /** The present step. One past the last is the takeaway. */
  index: number;
  /** The earliest step that still describes the table. */
  earliest: number;
  /** How many tasks come before the present step. */
  solved: number;
  /** What went wrong in the present step. */
  fault?: string;
}

/** Where a learner stands who has given so many answers and has read as far as `read`. */
export function progressIn(
  lesson: Lesson,
  answers: number,
  read: number,
  view: View,
  log: readonly LogLine[],
): Progress {
  const { steps } = lesson;
  const taskSteps = steps.flatMap(({ task }, index) => (task ? [index] : []));
  const answered = Math.min(answers, taskSteps.length);
  const last = taskSteps[answered - 1] ?? -1;
  const fault = tasksOf(lesson)[answered - 1]?.fault(view, log);
  if (fault) return { index: last, earliest: last, solved: answered - 1, fault };
  const index = Math.min(Math.max(read, last + 1), taskSteps[answered] ?? steps.length);
  return { index, earliest: last + 1, solved: answered };
}
