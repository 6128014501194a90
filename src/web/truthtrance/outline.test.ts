import { expect, test } from 'vitest';
import { writeFormula } from '../../rules/reference';
import { flipped, joined, removed } from './outline';

const pair = joined({ term: 'a' }, [], 'and', 'b');
const nested = joined(pair, [1], 'or', 'c');

test.each([
  ['a lone term becomes a group', pair, 'a and b'],
  ['the same join lengthens a group', joined(pair, [], 'and', 'c'), 'a and b and c'],
  ['the other join brackets the group', joined(pair, [], 'or', 'c'), '(a and b) or c'],
  ['a term is bracketed where it stands', nested, 'a and (b or c)'],
  ['a bracket is lengthened', joined(nested, [1], 'or', 'd'), 'a and (b or c or d)'],
  ['only the chosen group is flipped', flipped(nested, []), 'a or (b or c)'],
  ['a bracket of one is opened', removed(nested, [1, 0]), 'a and c'],
  ['a lone bracket becomes the question', removed(nested, [0]), 'b or c'],
  ['a long group loses one part', removed(joined(pair, [], 'and', 'c'), [1]), 'a and c'],
])('%s', (_title, formula, written) => {
  expect(writeFormula(formula)).toBe(written);
});
