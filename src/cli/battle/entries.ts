import { findNodeAtLocation, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';

/** One battle of a file, or the reason why its text is not JSON. */
export type Entry = ({ value: unknown } | { fault: string }) & {
  /** The line on which a field stands, or as much of its path as exists. */
  lineOf(path: readonly string[]): number;
};

const STRICT = { disallowComments: true };

function parsed(text: string): { value: unknown } | undefined {
  try {
    return { value: JSON.parse(text) };
  } catch {
    return undefined;
  }
}

/** Gives the line of each offset, counting on from the one before, since they are mostly asked for in order. */
function lineFinder(text: string): (offset: number) => number {
  let [at, line] = [0, 1];
  return (offset) => {
    if (offset < at) [at, line] = [0, 1];
    for (; at < offset; at++) if (text[at] === '\n') line++;
    return line;
  };
}

function treeOf(text: string, errors: ParseError[] = []): Node | undefined {
  try {
    return parseTree(text, errors, STRICT);
  } catch {
    // Text that nests without end overflows the stack, and has no position worth giving.
    return undefined;
  }
}

function syntaxFault(text: string, firstLine: number): Entry {
  const errors: ParseError[] = [];
  treeOf(text, errors);
  const [error] = errors;
  const offset = error?.offset ?? 0;
  const what = error
    ? printParseErrorCode(error.error)
        .replace(/\B(?=[A-Z])/g, ' ')
        .toLowerCase()
    : 'it cannot be read';
  const column = offset - text.lastIndexOf('\n', offset - 1);
  return {
    fault: `This is not valid JSON at column ${Math.max(1, column)}: ${what}.`,
    lineOf: () => firstLine + lineFinder(text)(offset) - 1,
  };
}

function wholeDocument(text: string, value: unknown): Entry[] {
  let tree: Node | undefined;
  const lineAt = lineFinder(text);
  const entry = (each: unknown, index?: number): Entry => ({
    value: each,
    lineOf(path) {
      tree ??= treeOf(text);
      let node = index === undefined ? tree : tree?.children?.[index];
      for (const key of path) node = node && (findNodeAtLocation(node, [key]) ?? node);
      return lineAt(node?.offset ?? 0);
    },
  });
  return Array.isArray(value) ? value.map(entry) : [entry(value)];
}

/** The battles of a text that is one JSON object, a JSON array of them, or JSON Lines. */
export function entriesOf(source: string): Entry[] {
  const text = source.replace(/\r\n?/g, '\n');
  const whole = parsed(text);
  if (whole) return wholeDocument(text, whole.value);

  const lines = text.split('\n').flatMap((line, at) => (line.trim() ? [{ line, number: at + 1 }] : []));
  // A broken document that spans lines would otherwise give one confusing error for each of them.
  const oneEach =
    lines.some(({ line }) => line.trimStart().startsWith('{') && parsed(line)) && !text.trimStart().startsWith('[');
  if (!oneEach) return lines.length === 0 ? [] : [syntaxFault(text, 1)];
  return lines.map(({ line, number }) => {
    const one = parsed(line.trim());
    return one ? { ...one, lineOf: () => number } : syntaxFault(line, number);
  });
}
