// What a plan must bring about, and what it has to work with.
import type { Answer } from '../../../../engine';
import type { ActionKind, PromptKind } from '../../../prompts';
import type { Forces } from '../../../table/state';
import type { CardId } from '../../catalog';
import type { Undertaking } from '../conditions';
import type { Pending } from '../records';

/** One condition that must come true, or must not. */
export interface Goal extends Pending {
  want: boolean;
}

export type GoalOf<Kind extends Undertaking['kind']> = Goal & { condition: { kind: Kind } };

export function goalsOf<Kind extends Undertaking['kind']>(goals: readonly Goal[], ...kinds: Kind[]): GoalOf<Kind>[] {
  return goals.filter((goal): goal is GoalOf<Kind> => kinds.includes(goal.condition.kind as Kind));
}

/** Each Yes sets a floor and each No a ceiling (TRUTH-48). */
export interface Bounds {
  least: number;
  most: number;
}

export function boundsOf(goals: readonly Goal[]): Bounds {
  const left = ({ condition, tally }: Goal): number => ('count' in condition ? condition.count : 1) - tally;
  return {
    least: Math.max(0, ...goals.filter(({ want }) => want).map(left)),
    most: Math.min(...goals.filter(({ want }) => !want).map(left)) - 1,
  };
}

/** One step of a plan: what matters in the answer to a prompt or free action. */
export interface Wish {
  kind: PromptKind | ActionKind;
  answer: Answer;
  /** So many, starred ones first, or exactly these. */
  forces?: number | Forces;
}

/** What is left to spend. Each spice and card serves once (TRUTH-23). */
export interface Purse {
  spice: number;
  karamas: readonly CardId[];
}
