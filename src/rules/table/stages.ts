import { type Flow, flowOf, type Step } from '../../engine';
import type { FactionId } from '../ids';
import type { Table } from './table';
import { turnOrder } from './turn-order';

export type NextStep = Step<FactionId> | null;

/** A stage runs `once`, or is asked to `repeat` until it has no further step. Saved games name stages. */
export type Stage = { name: string } & ({ once(t: Table): Flow | void } | { repeat(t: Table): NextStep });

/** The next step of a sequence of stages, whose position the state keeps in `cursor`. */
export function follow(
  t: Table,
  cursor: { stage: string },
  stages: readonly Stage[],
  finish: () => Flow | void,
): Step<FactionId> {
  const at = stages.findIndex((each) => each.name === cursor.stage);
  const [stage, next] = [stages[at], stages[at + 1]];
  if (!stage) throw new Error(`There is no stage "${cursor.stage}".`);
  const advance = next ? (): void => void (cursor.stage = next.name) : finish;
  if ('repeat' in stage) return stage.repeat(t) ?? advance;
  return function* () {
    yield* flowOf(stage.once(t));
    yield* flowOf(advance());
  };
}

export function menusOrNothing<Menu>(menus: Menu[]): Menu[] | null {
  return menus.length > 0 ? menus : null;
}

/** Who decides now in a phase that all go through at once, or one by one under OPT-25. */
export function deciding(t: Table): FactionId[] {
  const unfinished = turnOrder(t).filter((faction) => !t.state.finished.includes(faction));
  return t.options['ordered-charity-and-revival'] ? unfinished.slice(0, 1) : unfinished;
}
