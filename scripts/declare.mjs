// Writes the library's type declarations to dist/types.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { binOf, filesUnder, node, ROOT } from './project.mjs';

const OUT = join('dist', 'types');
const ENTRY = join(OUT, 'library', 'index.d.ts');

/** The source leaves out the extensions that Node's resolution needs. */
function withExtensions(path, text) {
  return text.replace(/(from |import\(|import |declare module )(['"])(\.[^'"]*)\2/g, (_, before, quote, target) => {
    const isFile = existsSync(join(ROOT, dirname(path), `${target}.d.ts`));
    return `${before}${quote}${isFile ? target : `${target}/index`}.js${quote}`;
  });
}

export function declare() {
  if (node([binOf('typescript', 'tsc'), '-p', 'tsconfig.library.json']) !== 0) throw new Error('The types are wrong.');
  const extenders = [];
  for (const path of filesUnder(OUT)) {
    const text = withExtensions(path, readFileSync(join(ROOT, path), 'utf8'));
    writeFileSync(join(ROOT, path), text);
    if (text.includes('declare module')) extenders.push(relative(dirname(ENTRY), path).replaceAll(sep, '/'));
  }
  // Powers add their own fields to a view's type, from files that no declaration imports.
  const imports = extenders.map((path) => `import '${path.replace(/\.d\.ts$/, '.js')}';\n`);
  writeFileSync(join(ROOT, ENTRY), imports.join(''), { flag: 'a' });
}
