// The rulebook's pages name things by id, for programmers. Players read names.
import { CARDS, FACTION_NAMES, LEADERS, OPTIONS, TERRITORIES } from '../../rules/reference';

function namesIn(catalog: Record<string, { name: string }>): [string, string][] {
  return Object.entries(catalog).map(([id, { name }]) => [id, name]);
}

const PROPER: [string, string][] = [
  ...Object.entries(FACTION_NAMES),
  ...[...TERRITORIES, ...LEADERS].map(({ id, name }): [string, string] => [id, name]),
];
const NAMES = new Map([...namesIn(CARDS), ...namesIn(OPTIONS), ...PROPER]);
/** A card of one word, such as "shield", may be a plain word too, and so may these. */
const PLAIN = ['basin', 'auditor'];
const UNMISTAKABLE = new Set(PROPER.map(([id]) => id).filter((id) => !PLAIN.includes(id)));

/** `titles` are those of the pages, by file name. */
export function readable(text: string, titles: ReadonlyMap<string, string>): string {
  return text
    .replace(/(?<![\w-])[a-z]+(?:-[a-z]+)*\.md\b/g, (file) => (titles.has(file) ? `“${titles.get(file)}”` : file))
    .replace(/(?<![\w-])[a-z]+(?:-[a-z]+)*(?![\w-])/g, (word, at: number, all: string) => {
      const fillsCell = all.slice(at - 2, at + word.length + 2) === `| ${word} |`;
      return ((fillsCell || word.includes('-') || UNMISTAKABLE.has(word)) && NAMES.get(word)) || word;
    });
}
