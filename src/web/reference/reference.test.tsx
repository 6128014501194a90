import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { CARD_IDS, FACTION_BRIEFS, FACTION_IDS, FACTION_INFO, LEADERS, TERRITORIES } from '../../rules/reference';
import { loadBook } from '../text/rulebook';
import { PIECES } from './pieces';
import { ReferenceDialog } from './ReferenceDialog';
import { BY_HEADING, EVERYTHING, scopeIn, scopeQuery, within } from './scope';
import { searcher } from './search';

const book = await loadBook();
const passagesOf = (chapters) => chapters.flatMap((each) => each.sections).flatMap((each) => each.passages);
const rulesFor = (scope) => passagesOf(within(scope, book.chapters)).map(({ id }) => id);
const basic = { rules: 'basic', factions: ['atreides', 'moritani'], modules: [] };

test('a table keeps the rules of its level, factions and modules', () => {
  const rules = rulesFor(basic);
  expect(rules).toEqual(expect.arrayContaining(['STORM-1', 'ATR-5', 'MORI-3', 'ECAZ-57', 'KARAMA-1']));
  for (const id of ['ATR-12', 'HARK-2', 'ECAZ-41', 'HOME-48', 'TECH-1', 'IXCARD-21']) expect(rules).not.toContain(id);
  const more = rulesFor({ ...basic, rules: 'advanced', modules: ['homeworlds', 'sandtrout'] });
  expect(more).toEqual(expect.arrayContaining(['ATR-12', 'HOME-48', 'IXCARD-21']));
  for (const id of ['HOME-55', 'IXCARD-1']) expect(more).not.toContain(id);
  expect(passagesOf(within(EVERYTHING, book.chapters))).toEqual(passagesOf(book.chapters));
  expect(scopeIn(scopeQuery(basic))).toEqual(basic);
});

test('the headings that the filter names are in the rulebook', () => {
  const headings = book.chapters.flatMap((each) => each.sections).map((each) => each.heading);
  expect(headings).toEqual(expect.arrayContaining(Object.keys(BY_HEADING)));
});

test('the book shows names where its pages have ids', () => {
  const text = JSON.stringify(passagesOf(book.chapters).map((each) => each.blocks));
  const ids = [...CARD_IDS, ...FACTION_IDS, ...[...LEADERS, ...TERRITORIES].map((each) => each.id)];
  expect(ids.filter((id) => id.includes('-') && text.includes(id))).toEqual([]);
  expect(text).not.toContain('.md');
});

test('a search finds a rule by its id, a card by a part of its name, and forgives a slip', () => {
  const search = searcher(book.chapters);
  expect(search('battle-25')).toMatchObject([{ passage: { id: 'BATTLE-25' } }]);
  expect(search('crysk').find((hit) => hit.kind === 'piece')).toMatchObject({ piece: { name: 'Crysknife' } });
  expect(search('what is a lasgnn').some((hit) => hit.kind === 'piece' && hit.piece.name === 'Lasgun')).toBe(true);
});

test("every piece enlarges, and every faction's sheet has its Karama power and its first rule", () => {
  const html = (subject) => renderToStaticMarkup(<ReferenceDialog subject={subject} scope={null} />);
  for (const { subject, name } of PIECES.filter((each) => each.subject.kind !== 'rule'))
    expect(html(subject), name).toMatch(/Read rule|Strength/);
  for (const id of FACTION_IDS) {
    const { karama, rule } = FACTION_BRIEFS[id];
    expect(FACTION_INFO[id].advantages.find((each) => each.id === karama)?.text).toContain('Karama');
    expect(book.rules.has(rule)).toBe(true);
    expect(html({ kind: 'faction', id })).toContain('<h3>Karama</h3>');
  }
});
