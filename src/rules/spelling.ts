import { closest } from 'fastest-levenshtein';

/** What is left of an id or a printed name once letter case, spaces and punctuation are ignored. */
function bare(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The id that `text` gives, as an id or as one of the names that `namesOf` lists. `noun` says what it should be. */
export function idSpelt<Id extends string>(
  text: string,
  noun: string,
  ids: readonly Id[],
  namesOf: (id: Id) => readonly string[] = () => [],
): Id {
  const spellings = new Map(ids.flatMap((id) => [id, ...namesOf(id)].map((name) => [bare(name), id] as const)));
  const id = spellings.get(bare(text));
  if (id) return id;
  const nearest = spellings.get(closest(bare(text), [...spellings.keys()]));
  throw new RangeError(`There is no ${noun} ${JSON.stringify(text)}. Did you mean ${nearest}?`);
}
