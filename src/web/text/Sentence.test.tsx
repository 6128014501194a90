import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { say } from '../../rules/reference';
import { Sentence } from './Sentence';

const read = (text) => renderToStaticMarkup(<Sentence text={text} />).replace(/<[^>]*>/g, '');

test('a sentence keeps its punctuation once, after any name', () => {
  expect(read(`They took ${say.leader('guild-rep')}. So be it.`)).toBe('They took Guild Rep. So be it.');
  expect(read(`${say.leader('guild-rep')} (1), ${say.leader('stilgar')} (7).`)).toBe('Guild Rep. (1), Stilgar (7).');
  expect(read(`They took ${say.leader('stilgar')}.`)).toBe('They took Stilgar.');
});
