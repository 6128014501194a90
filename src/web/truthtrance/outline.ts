// Changes to the shape of a question. A path lists the place of a part in each group, from the outside in.
import type { Formula, Join } from '../../rules/reference';

export type Path = readonly number[];

export function opposite(join: Join): Join {
  return join === 'and' ? 'or' : 'and';
}

function changed<Term>(
  formula: Formula<Term>,
  [at, ...rest]: Path,
  change: (part: Formula<Term>) => Formula<Term>,
): Formula<Term> {
  if (at === undefined || 'term' in formula) return change(formula);
  return { ...formula, parts: formula.parts.map((part, each) => (each === at ? changed(part, rest, change) : part)) };
}

/** A group with that join takes the term in. Anything else is bracketed with it. */
export function joined<Term>(formula: Formula<Term>, path: Path, join: Join, term: Term): Formula<Term> {
  return changed(formula, path, (part) => ({
    join,
    parts: [...('join' in part && part.join === join ? part.parts : [part]), { term }],
  }));
}

/** Turns a group's AND into OR, or back. */
export function flipped<Term>(formula: Formula<Term>, path: Path): Formula<Term> {
  return changed(formula, path, (part) => ('join' in part ? { ...part, join: opposite(part.join) } : part));
}

/** A group that is left with one part becomes that part. */
export function removed<Term>(formula: Formula<Term>, path: Path): Formula<Term> {
  return changed(formula, path.slice(0, -1), (group) => {
    if ('term' in group) return group;
    const parts = group.parts.filter((_part, at) => at !== path.at(-1));
    const [first, second] = parts;
    return first && !second ? first : { ...group, parts };
  });
}
