import type { Game, GameInput } from '../rules/game';
import { LEARNER } from './judging';
import type { Lesson, Task } from './types';

export function tasksOf({ steps }: Lesson): Task[] {
  return steps.flatMap(({ task }) => task ?? []);
}

/** The opponents' inputs, for as long as the script has any. Each must be played before the next is asked for. */
export function* replies({ script }: Lesson, game: Game): Generator<GameInput> {
  for (;;) {
    const [next] = script.flatMap(({ faction, prompt, when, answer }) => {
      const open = game.prompt(faction);
      const fits = open?.kind === prompt && (when?.(game.view(faction)) ?? true);
      return fits ? [{ seat: faction, prompt: open.id, answer }] : [];
    });
    if (!next) return;
    yield next;
  }
}

/** All inputs from the lesson's start until so many of its tasks are solved as intended. */
export function* walkthrough(lesson: Lesson, game: Game, solved: number): Generator<GameInput> {
  yield* replies(lesson, game);
  for (const { prompt, solution } of tasksOf(lesson).slice(0, solved)) {
    const open = game.prompt(LEARNER);
    if (open?.kind !== prompt) throw new Error(`The lesson "${lesson.id}" does not come to its "${prompt}" prompt.`);
    yield { seat: LEARNER, prompt: open.id, answer: solution };
    yield* replies(lesson, game);
  }
}
