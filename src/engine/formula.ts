// Terms joined by AND and OR. In an answer the shape is text, "1 and (2 or 3)", and term 2 has keys that begin "2.".
import type { Answer, Field, FormulaField } from './prompt';

export type Join = 'and' | 'or';
export type Formula<Term> = { term: Term } | { join: Join; parts: Formula<Term>[] };

const LONGEST_SHAPE = 300;

export function termsOf<Term>(formula: Formula<Term>): Term[] {
  return 'term' in formula ? [formula.term] : formula.parts.flatMap(termsOf);
}

/** Changes each term, in reading order. */
export function mapTerms<Term, Other>(
  formula: Formula<Term>,
  change: (term: Term, at: number) => Other,
): Formula<Other> {
  let at = 0;
  const walk = (each: Formula<Term>): Formula<Other> =>
    'term' in each ? { term: change(each.term, at++) } : { join: each.join, parts: each.parts.map(walk) };
  return walk(formula);
}

/** Writes it on one line, with brackets round each inner group. */
export function writeFormula(formula: Formula<string>, word: (join: Join) => string = String): string {
  if ('term' in formula) return formula.term;
  const inner = (part: Formula<string>): string => ('term' in part ? part.term : `(${writeFormula(part, word)})`);
  return formula.parts.map(inner).join(` ${word(formula.join)} `);
}

/** Null unless the terms are numbered 1, 2, 3… and each group has one kind of join. */
function readShape(shape: string): Formula<number> | null {
  if (shape.length > LONGEST_SHAPE) return null;
  const tokens: string[] = shape.toLowerCase().match(/\d+|[a-z]+|\S/g) ?? [];
  let terms = 0;
  const part = (): Formula<number> | null => {
    const token = tokens.shift();
    if (token !== '(') return token === String(terms + 1) ? { term: ++terms } : null;
    const inner = group();
    return tokens.shift() === ')' ? inner : null;
  };
  const group = (): Formula<number> | null => {
    const first = part();
    const [join] = tokens;
    if (!first || (join !== 'and' && join !== 'or')) return first;
    const parts = [first];
    while (tokens[0] === join) {
      tokens.shift();
      const next = part();
      if (!next) return null;
      parts.push(next);
    }
    return { join, parts };
  };
  const whole = group();
  return tokens.length === 0 ? whole : null;
}

function fits(formula: Formula<number>, parts: number, levels: number): boolean {
  if ('term' in formula) return true;
  return levels > 0 && formula.parts.length <= parts && formula.parts.every((each) => fits(each, parts, levels - 1));
}

export function shapeFault({ most }: FormulaField, shape: unknown): string | undefined {
  const formula = typeof shape === 'string' && readShape(shape);
  if (!formula) return 'number the conditions in order and join them, as in "1 and (2 or 3)".';
  if (termsOf(formula).length <= most.terms && fits(formula, most.parts, most.levels)) return undefined;
  return `it may hold ${most.terms} conditions, ${most.parts} parts in a group and ${most.levels} levels of groups.`;
}

function numbered(fields: readonly Field[], number: number): Field[] {
  return fields.map((field) => {
    const own = { ...field, key: `${number}.${field.key}` };
    const inner = <Branch extends { fields?: Field[] }>(branch: Branch): Branch =>
      branch.fields ? { ...branch, fields: numbered(branch.fields, number) } : branch;
    if (own.type === 'choice') return { ...own, options: own.options.map(inner) };
    return own.type === 'place' ? { ...own, zones: own.zones.map(inner) } : own;
  });
}

/** The fields that a shape opens: those of a term, once for each. */
export function termFields(field: FormulaField, shape: string): Field[] | undefined {
  const formula = !shapeFault(field, shape) && readShape(shape);
  if (!formula) return undefined;
  return termsOf(formula).flatMap((number) =>
    numbered(field.term, number).map((each) => ({ ...each, label: `${each.label} ${number}` })),
  );
}

/** The formula in an answer or a draft, each term with its own plain keys. Null if the shape cannot be read. */
export function formulaOf(answer: Answer, key: string): Formula<Answer> | null {
  const shape = answer[key];
  const formula = typeof shape === 'string' && readShape(shape);
  if (!formula) return null;
  return mapTerms(formula, (number) => {
    const prefix = `${number}.`;
    const own = Object.entries(answer).filter(([name]) => name.startsWith(prefix));
    return Object.fromEntries(own.map(([name, value]) => [name.slice(prefix.length), value]));
  });
}

/** The reverse of `formulaOf`. */
export function formulaAnswer(formula: Formula<Answer>, key: string): Answer {
  const entries = termsOf(formula).flatMap((term, at) =>
    Object.entries(term).map(([name, value]) => [`${at + 1}.${name}`, value] as const),
  );
  return { [key]: writeFormula(mapTerms(formula, (_term, at) => String(at + 1))), ...Object.fromEntries(entries) };
}
