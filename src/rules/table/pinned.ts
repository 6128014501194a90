import type { Question } from '../../engine';
import type { FactionId } from '../ids';
import { realForces, size } from './forces';
import type { Stack } from './state';
import type { Table } from './table';

declare module './hooks' {
  interface Questions {
    /** Whether its face-down No-Field token must stay where it is. */
    noFieldPinned: Question<{ faction: FactionId }, boolean>;
  }
}

/** These stacks, less a No-Field token that nothing may move (HOME-79). */
export function unpinned(t: Table, stacks: readonly Stack[]): Stack[] {
  return stacks
    .map((stack) =>
      stack.noField && t.query('noFieldPinned', { faction: stack.faction }, false) ? realForces(stack) : stack,
    )
    .filter((stack) => size(stack) > 0);
}
