import { type Draw, pick } from '../engine/random';
import {
  type Answer,
  buildAnswer,
  type Counts,
  type CountsField,
  type Field,
  type Formula,
  type FormulaField,
  formulaAnswer,
  mapTerms,
  openValues,
  conditionFault,
  type Condition,
  type FactionId,
  formulaOf,
  isUndertaking,
  QUESTION_KEY,
  writeFormula,
  type Prompt,
  type Value,
  type View,
} from '../rules/reference';
import type { Decision } from './decision';
import { fieldOf } from './heuristics/answering';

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

/** Mostly small, and now and then as large as the field allows. */
function randomShape({ most }: FormulaField, draw: Draw): string {
  const grow = (terms: number, levels: number): Formula<null> => {
    if (terms === 1 || levels === 0) return { term: null };
    const count = between(draw, 2, Math.min(terms, most.parts));
    const parts = Array.from({ length: count }, (_, at) => grow(Math.floor((terms + at) / count), levels - 1));
    return { join: pick(draw, ['and', 'or'] as const), parts };
  };
  const formula = grow(between(draw, 1, draw(8) === 0 ? most.terms : 3), most.levels);
  return writeFormula(mapTerms(formula, (_term, at) => String(at + 1)));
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
    case 'formula':
      return randomShape(field, draw);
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

/** A random question that its respondent can be asked. Its numbers are small, so that a Yes is often possible. */
function askable(view: View, prompt: Prompt, answer: Answer, draw: Draw): Answer {
  const field = fieldOf(prompt, 'formula', QUESTION_KEY, answer);
  const shape = formulaOf(answer, QUESTION_KEY);
  if (!field || !shape) return answer;
  const unaskable = view.pieces.unaskable?.[answer.faction as FactionId] ?? {};
  const condition = (): Answer => {
    const term = randomAnswer(field.term, draw);
    const drawn = term as unknown as Condition;
    if (conditionFault(unaskable, drawn) || (!isUndertaking(drawn) && draw(4) > 0)) return condition();
    return 'count' in term ? { ...term, count: between(draw, 1, 4) } : term;
  };
  return {
    action: 'compose',
    faction: answer.faction as string,
    ...formulaAnswer(mapTerms(shape, condition), QUESTION_KEY),
  };
}

function answerTo(view: View, prompt: Prompt, draw: Draw): Answer {
  // A bot cannot read free text, and a guess could be a lie (TRUTH-9).
  if (prompt.kind === 'reply' && prompt.quote) return { reply: 'unknown' };
  if (OPEN_ENDED.includes(prompt.kind) && draw(2) === 0) return prompt.fallback;
  return askable(view, prompt, randomAnswer(prompt.fields, draw), draw);
}

export function decideAtRandom(view: View, asked: Prompt, draw: Draw): Decision {
  const strays = !asked.awaited && asked.kind !== 'reply' && draw(FREE_ACTION_ODDS) === 0 && view.actions.length > 0;
  const prompt = strays ? pick(draw, view.actions) : asked;
  return { prompt: prompt.id, answer: answerTo(view, prompt, draw) };
}

/** Any free action of a seat that nobody waits for. */
export function interjectAtRandom(view: View, draw: Draw): Decision | undefined {
  if (view.actions.length === 0) return undefined;
  const action = pick(draw, view.actions);
  return { prompt: action.id, answer: answerTo(view, action, draw) };
}
