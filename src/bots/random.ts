import { type Draw, pick } from '../engine/random';
import {
  type Answer,
  buildAnswer,
  type Counts,
  type CountsField,
  type Field,
  openValues,
  type Prompt,
  type Value,
  type View,
} from '../rules/reference';
import type { Decision } from './decision';

/** One decision in this many is a free action that nobody asked for. */
const FREE_ACTION_ODDS = 12;
/** Talk that could go on for ever is ended, by its fallback, every second time. */
const OPEN_ENDED = ['nexus', 'question'];
const PHRASES = ['Will you attack me this turn?', 'Do you hold a <weapon> & a "Shield"?', 'The spice must {flow}.'];

function between(draw: Draw, min: number, max: number): number {
  return min + draw(max - min + 1);
}

function randomCounts(field: CountsField, draw: Draw): Counts {
  const pool = field.groups.flatMap((group) => Array<string>(group.max).fill(group.id));
  const counts: Counts = {};
  for (let left = between(draw, field.min, Math.min(field.max, pool.length)); left > 0; left--) {
    for (const id of pool.splice(draw(pool.length), 1)) counts[id] = (counts[id] ?? 0) + 1;
  }
  return counts;
}

function randomValue(field: Field, draw: Draw): Value | undefined {
  switch (field.type) {
    case 'choice':
    case 'place': {
      const values = openValues(field);
      return values.length > 0 ? pick(draw, values) : undefined;
    }
    case 'amount':
      return between(draw, field.min, field.max);
    case 'counts':
      return randomCounts(field, draw);
    case 'text':
      return pick(draw, PHRASES).padEnd(field.min, '?').slice(0, field.max);
  }
}

/** Any legal answer. A branch that is on offer but cannot be completed is a fault of the prompt, and throws. */
export function randomAnswer(fields: readonly Field[], draw: Draw): Answer {
  return buildAnswer(fields, (field, sofar) => {
    const value = randomValue(field, draw);
    if (value === undefined) throw new Error(`"${field.key}" has no legal value after ${JSON.stringify(sofar)}.`);
    return value;
  }) as Answer;
}

function answerTo(prompt: Prompt, draw: Draw): Answer {
  // A bot cannot read a question, and a guess could be a lie (TRUTH-9).
  if (prompt.kind === 'reply') return { reply: 'unknown' };
  if (OPEN_ENDED.includes(prompt.kind) && draw(2) === 0) return prompt.fallback;
  return randomAnswer(prompt.fields, draw);
}

export function decideAtRandom(view: View, asked: Prompt, draw: Draw): Decision {
  const strays = !asked.awaited && asked.kind !== 'reply' && draw(FREE_ACTION_ODDS) === 0 && view.actions.length > 0;
  const prompt = strays ? pick(draw, view.actions) : asked;
  return { prompt: prompt.id, answer: answerTo(prompt, draw) };
}
