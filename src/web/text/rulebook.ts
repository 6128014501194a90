export type Block = { type: 'paragraph'; text: string } | { type: 'table'; head: string[]; rows: string[][] };

export interface Rule {
  /** The heading that it stands under. */
  section: string;
  blocks: Block[];
}

export const RULE_ID = /\b[A-Z]{2,}-(?:EX)?\d+\b/;

const BULLET = new RegExp(`^- \\*\\*(${RULE_ID.source})\\*\\* (.*)`);
const ROW = new RegExp(`^\\| \\*\\*(${RULE_ID.source})\\*\\* \\|`);

function cellsOf(line: string): string[] {
  return line
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim());
}

function blocksOf(source: string): Block[] {
  return source
    .trim()
    .split(/\n{2,}/)
    .map((chunk): Block => {
      const lines = chunk.split('\n');
      if (!chunk.startsWith('|')) return { type: 'paragraph', text: lines.join(' ') };
      const [head = [], , ...rows] = lines.map(cellsOf);
      return { type: 'table', head, rows };
    });
}

/** A rule is a list item that starts with its id in bold, with all that is indented under it, or such a table row. */
export function parseRules(page: string): [string, Rule][] {
  const found: { id: string; section: string; lines: string[] }[] = [];
  let section = '';
  let open: string[] | null = null;
  for (const line of page.split(/\r?\n/)) {
    if (open && (line === '' || line.startsWith(' '))) {
      open.push(line.trim());
      continue;
    }
    open = null;
    if (line.startsWith('#')) section = line.replace(/^#+ /, '');
    const [, id, text = ''] = BULLET.exec(line) ?? ROW.exec(line) ?? [];
    if (!id) continue;
    if (text) open = [text];
    found.push({ id, section, lines: open ?? [cellsOf(line).slice(2).join('\n\n')] });
  }
  return found.map(({ id, section, lines }) => [id, { section, blocks: blocksOf(lines.join('\n')) }]);
}

const PAGES = import.meta.glob<string>('../../../docs/rules/*.md', { query: '?raw', import: 'default' });

/** The pages are fetched when a rule is first opened. */
export async function loadRulebook(): Promise<Map<string, Rule>> {
  const pages = await Promise.all(Object.values(PAGES).map((load) => load()));
  return new Map(pages.flatMap(parseRules));
}
