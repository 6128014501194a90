export type Block = { type: 'paragraph'; text: string } | { type: 'table'; head: string[]; rows: string[][] };

export interface Rule {
  /** The heading that it stands under. */
  section: string;
  blocks: Block[];
}

/** A rule, or the prose and tables between rules. */
export interface Passage {
  id: string | null;
  blocks: Block[];
}

export interface Section {
  /** The page's title for what precedes its first heading. */
  heading: string;
  /** The larger heading that it stands under. */
  parent: string | null;
  passages: Passage[];
}

export interface Chapter {
  /** The page's file name, without its ending. */
  id: string;
  title: string;
  sections: Section[];
}

export const RULE_ID = /\b[A-Z]{2,}-(?:EX)?\d+\b/;

const BULLET = new RegExp(`^- \\*\\*(${RULE_ID.source})\\*\\* (.*)`);
const ROW = new RegExp(`^\\| \\*\\*(${RULE_ID.source})\\*\\* \\|`);
/** Columns that only name a row for programmers, where the next column names it for people. */
const NAME_COLUMNS = ['Name', 'Token', 'Leader', 'Card', 'World', 'Stronghold'];

function cellsOf(line: string): string[] {
  return line
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim());
}

function tableOf(lines: string[]): Block {
  const [head = [], , ...rows] = lines.map(cellsOf);
  const at = head.indexOf('Id');
  if (at < 0) return { type: 'table', head, rows };
  if (NAME_COLUMNS.includes(head[at + 1] ?? ''))
    return { type: 'table', head: head.toSpliced(at, 1), rows: rows.map((row) => row.toSpliced(at, 1)) };
  const spelt = (id = ''): string => id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
  return {
    type: 'table',
    head: head.with(at, 'Name'),
    rows: rows.map((row) => row.with(at, spelt(row[at]?.replaceAll('`', '')))),
  };
}

function blocksOf(source: string): Block[] {
  return source
    .trim()
    .split(/\n{2,}|\n(?=- )/)
    .filter(Boolean)
    .map((chunk): Block => {
      const lines = chunk.split('\n');
      return chunk.startsWith('|') ? tableOf(lines) : { type: 'paragraph', text: lines.join(' ').replace(/^- /, '• ') };
    });
}

/** A rule is a list item that starts with its id in bold, with all that is indented under it, or such a table row. */
export function parseSections(page: string): Section[] {
  const found: (Omit<Section, 'passages'> & { drafts: { id: string | null; lines: string[] }[] })[] = [];
  let parent: string | null = null;
  for (const line of page.split(/\r?\n/)) {
    const [, level, heading] = /^(#+) (.*)/.exec(line) ?? [];
    if (heading) {
      found.push({ heading, parent: level === '###' ? parent : null, drafts: [] });
      if (level === '##') parent = heading;
      continue;
    }
    const drafts = found.at(-1)?.drafts ?? [];
    const open = drafts.at(-1);
    const [, id, text] = BULLET.exec(line) ?? ROW.exec(line) ?? [];
    if (id) drafts.push({ id, lines: [text ?? cellsOf(line).slice(2).join('\n\n')] });
    else if (open && (!open.id || line === '' || line.startsWith(' '))) open.lines.push(line.trim());
    else drafts.push({ id: null, lines: [line] });
  }
  return found.map(({ drafts, ...section }) => ({
    ...section,
    passages: drafts
      .map(({ id, lines }) => ({ id, blocks: blocksOf(lines.join('\n')) }))
      .filter(({ blocks }) => blocks.length > 0),
  }));
}

function rulesIn(sections: Section[]): [string, Rule][] {
  return sections.flatMap(({ heading, passages }) =>
    passages.flatMap(({ id, blocks }): [string, Rule][] => (id ? [[id, { section: heading, blocks }]] : [])),
  );
}

export function parseRules(page: string): [string, Rule][] {
  return rulesIn(parseSections(page));
}

export interface Book {
  /** In the order of the rulebook's own contents. */
  chapters: Chapter[];
  rules: ReadonlyMap<string, Rule>;
}

const PAGES = import.meta.glob<string>('../../../docs/rules/*.md', { query: '?raw', import: 'default' });

async function fetchBook(): Promise<Book> {
  const fetching = Object.entries(PAGES).map(async ([path, load]) => [path.replace(/.*\//, ''), await load()] as const);
  const [{ readable }, pages] = await Promise.all([
    import('./readable'),
    Promise.all(fetching).then((all) => new Map(all)),
  ]);
  const contents = [...(pages.get('README.md') ?? '').matchAll(/^\| \[(.+?)\]\((.+?)\)/gm)];
  const titles = new Map(contents.map(([, title = '', file = '']) => [file, title]));
  const chapters = [...titles].map(([file, title]) => ({
    id: file.replace('.md', ''),
    title,
    sections: parseSections(readable(pages.get(file) ?? '', titles)),
  }));
  return { chapters, rules: new Map(chapters.flatMap(({ sections }) => rulesIn(sections))) };
}

let book: Promise<Book> | undefined;

/** The pages are fetched when a rule is first opened. */
export function loadBook(): Promise<Book> {
  book ??= fetchBook().catch((error: unknown) => {
    book = undefined;
    throw error;
  });
  return book;
}

export async function loadRulebook(): Promise<Book['rules']> {
  return (await loadBook()).rules;
}
