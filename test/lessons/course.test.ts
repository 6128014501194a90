import { describe, expect, test } from 'vitest';
import { randomAnswer } from '../../src/bots';
import { newChance, stream } from '../../src/engine';
import { LEARNER, LESSONS, replies, tasksOf, walkthrough } from '../../src/lessons';
import { checkInvariants, logFor, PHASES, plainText, scenario } from '../../src/rules';

/** The lesson with so many tasks solved, and a way to answer the next. */
function begin(lesson, solved) {
  const game = scenario({ ...lesson.position, seed: lesson.id });
  const events = [...game.opening];
  const play = (inputs) => {
    for (const input of inputs) events.push(...game.submit(input));
  };
  play(walkthrough(lesson, game, solved));
  function attempt(task, answer) {
    const prompt = game.prompt(LEARNER);
    expect(prompt?.kind).toBe(task.prompt);
    play([{ seat: LEARNER, prompt: prompt.id, answer }]);
    play(replies(lesson, game));
    return task.fault(game.view(LEARNER), logFor(events, LEARNER));
  }
  return { game, attempt };
}

test('the course teaches each of the nine phases', () => {
  expect(new Set(LESSONS.flatMap(({ phases }) => phases))).toEqual(new Set(PHASES.slice(1)));
});

describe.each(LESSONS)('the lesson "$title"', (lesson) => {
  const tasks = tasksOf(lesson);

  test('is passed by its solution', () => {
    const { game, attempt } = begin(lesson, 0);
    for (const task of tasks) {
      expect(attempt(task, task.solution)).toBeUndefined();
      checkInvariants(game);
    }
    for (const { text } of lesson.steps) expect(plainText(text)).not.toMatch(/\[\[|undefined/);
  });

  test('explains any other answer, or can still be finished after it', () => {
    const draw = stream(newChance(lesson.id), 'learner');
    const faults = tasks.flatMap((task, solved) =>
      Array.from({ length: 12 }, () => {
        const { game, attempt } = begin(lesson, solved);
        const fault = attempt(task, randomAnswer(game.prompt(LEARNER).fields, draw));
        if (!fault) for (const later of tasks.slice(solved + 1)) expect(attempt(later, later.solution)).toBeUndefined();
        return fault ?? [];
      }).flat(),
    );
    expect(faults).not.toEqual([]);
    for (const fault of faults) expect(plainText(fault)).not.toMatch(/\[\[|undefined/);
  });
});
