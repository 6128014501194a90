import MiniSearch from 'minisearch';
import { FACTION_BRIEFS, FACTION_IDS, FACTION_INFO, type FactionId, plainText } from '../../rules/reference';
import { type Block, type Chapter, type Passage, RULE_ID } from '../text/rulebook';
import { type Piece, PIECES } from './pieces';

export type Hit =
  | { kind: 'passage'; passage: Passage; chapter: Chapter; heading: string }
  | { kind: 'piece'; piece: Piece }
  | { kind: 'faction'; id: FactionId };

function wordsOf(block: Block): string {
  return block.type === 'paragraph' ? block.text : [block.head, ...block.rows].flat().join(' ');
}

function documentOf(hit: Hit): { title: string; text: string } {
  if (hit.kind === 'piece') return { title: hit.piece.name, text: `${hit.piece.group} ${hit.piece.text}` };
  if (hit.kind === 'passage') return { title: hit.heading, text: hit.passage.blocks.map(wordsOf).join(' ') };
  const { name, advantages } = FACTION_INFO[hit.id];
  return {
    title: name,
    text: plainText([FACTION_BRIEFS[hit.id].wins, ...advantages.map((each) => each.name)].join(' ')),
  };
}

const GENERAL = ['core', 'base-cards'];

/** A general rule comes before a faction's or a module's, and any rule before an example or a table. */
function weightOf(hit: Hit | undefined): number {
  if (hit?.kind !== 'passage') return 1;
  const { id } = hit.passage;
  return (GENERAL.includes(hit.chapter.id) ? 2.5 : 1) * (id && !id.includes('-EX') ? 1 : 0.3);
}

/** Words of a question that say nothing of its subject. */
const FILLER = new Set('a an the i my do does how what when is are can of to in'.split(' '));

/** Indexes the book, the pieces and the factions. The best hits come first, and a rule's id finds that rule alone. */
export function searcher(chapters: readonly Chapter[]): (query: string) => Hit[] {
  const hits: Hit[] = [
    ...chapters.flatMap((chapter) =>
      chapter.sections.flatMap(({ heading, passages }) =>
        passages.map((passage): Hit => ({ kind: 'passage', passage, chapter, heading })),
      ),
    ),
    ...PIECES.map((piece): Hit => ({ kind: 'piece', piece })),
    ...FACTION_IDS.map((id): Hit => ({ kind: 'faction', id })),
  ];
  const index = new MiniSearch({
    fields: ['title', 'text'],
    processTerm: (term) => (FILLER.has(term.toLowerCase()) ? null : term.toLowerCase()),
    searchOptions: {
      boost: { title: 2 },
      prefix: true,
      combineWith: 'AND',
      boostDocument: (id: number) => weightOf(hits[id]),
    },
  });
  index.addAll(hits.map((hit, id) => ({ id, ...documentOf(hit) })));
  return (query) => {
    const [id] = RULE_ID.exec(query.toUpperCase()) ?? [];
    const named = hits.filter((hit) => hit.kind === 'passage' && id && hit.passage.id === id);
    if (named.length > 0) return named;
    const exact = index.search(query);
    // A misspelling is forgiven only when the words as typed find nothing.
    return (exact.length > 0 ? exact : index.search(query, { fuzzy: 0.25 })).flatMap(
      (each) => hits[each.id as number] ?? [],
    );
  };
}
