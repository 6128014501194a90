import { expect, it } from 'vitest';
import { type Draw, newChance, pick, stream } from '../../engine/random';
import { Game } from '../../rules';
import {
  dealSeats,
  type FactionId,
  MODULE_IDS,
  openValues,
  type Prompt,
  questionFault,
  questionIn,
  total,
  type Value,
} from '../../rules/reference';
import { answerOf, type Draft, enter, isStep, type Step, stepsOf } from './draft';
import { highlightsOf, valueAt } from './places';

/** One touch that the field's control allows. */
function touch(step: Step, draw: Draw): Value {
  if (isStep(step, 'place')) {
    const { legal } = highlightsOf([step], step);
    expect(legal.size).toBeGreaterThanOrEqual(openValues(step.field).length);
    return valueAt(step.field, pick(draw, [...legal]));
  }
  const { field, value } = step;
  if (field.type === 'amount') return field.min + draw(Math.min(4, field.max - field.min + 1));
  if (field.type === 'text') return 'Will you?'.padEnd(field.min, '?').slice(0, field.max);
  if (field.type === 'formula') return pick(draw, ['1', '1 or 2', '1 and (2 or 3)']);
  if (field.type !== 'counts') return pick(draw, openValues(field));
  const counts = typeof value === 'object' ? value : {};
  const group = pick(draw, field.groups);
  const most = Math.min(group.max, (counts[group.id] ?? 0) + field.max - total(counts));
  return { ...counts, [group.id]: draw(2) ? most : draw(most + 1) };
}

/** Fills in a form as a player does, with some changes of mind. */
function complete(prompt: Prompt, draw: Draw) {
  let draft: Draft = {};
  for (let touches = 0; touches < 300; touches++) {
    const steps = stepsOf(prompt.fields, draft);
    const free = steps.filter((step) => !step.forced);
    const wavers = touches < 8 && free.length > 0 && draw(2) === 0;
    const step = wavers ? pick(draw, free) : steps.find((each) => !each.done);
    if (!step) return answerOf(steps)!;
    draft = enter(steps, draft, step.field.key, touch(step, draw));
  }
  throw new Error(`The form for "${prompt.kind}" could not be completed.`);
}

it('completes every prompt and free action of random games with an answer that the game accepts', () => {
  const kinds = new Set<string>();
  for (let number = 0; number < 6; number++) {
    const draw = stream(newChance(`forms-${number}`), 'player');
    const expanded = number % 4 < 2 && number > 0;
    const picks = expanded ? [{ faction: 'ixians' as const }, { faction: 'tleilaxu' as const }] : [{}, {}];
    const seats = dealSeats(draw, [...picks, ...Array(number < 4 ? 4 : 1).fill({})]);
    const modules = expanded ? MODULE_IDS : [];
    const rules = number % 3 ? 'advanced' : 'basic';
    const windows = number % 2 ? 'timed' : 'quick';
    const game = Game.start({ rules, seats, modules, windows, options: { 'game-length': 5 } }, `forms-${number}`, {
      checkpointEvery: 50,
    });
    for (let inputs = 0; !game.result; inputs++) {
      expect(inputs).toBeLessThan(10_000);
      const seat = pick(draw, game.waiting);
      const actions = draw(8) === 0 ? game.actions(seat) : [];
      const prompt = actions.length > 0 ? pick(draw, actions) : game.prompt(seat)!;
      const settles = kinds.has(prompt.kind) && prompt.kind === 'nexus' && draw(2) === 0;
      kinds.add(prompt.kind);
      const answer = settles ? prompt.fallback : complete(prompt, draw);
      try {
        game.submit({ seat, prompt: prompt.id, answer });
      } catch (refusal) {
        // The fields do not say what a promise forbids, or what one player cannot be asked.
        const barred = answer.action === 'compose' && game.view(seat).pieces.unaskable![answer.faction as FactionId]!;
        const expected = barred ? questionFault(barred, questionIn(answer)!) : 'You answered';
        expect((refusal as Error).message).toContain(expected ?? 'no refusal');
        game.submit(game.fallback(seat)!);
      }
    }
  }
  expect([...kinds]).toEqual(
    expect.arrayContaining([
      'bid',
      'ship',
      'move',
      'plan',
      'react',
      'nexus',
      'propose-deal',
      'move-stronghold',
      'swap-face-dancer',
    ]),
  );
});
