import { chmodSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { filesUnder, readJson, ROOT } from './project.mjs';

function releaseEntries() {
  const workers = filesUnder('src').filter(
    (path) => path.endsWith('-worker.ts') && !path.startsWith(join('src', 'web')),
  );
  return [
    { in: 'src/cli/main.ts', out: 'cli' },
    { in: 'src/library/index.ts', out: 'library' },
    ...workers.map((path) => ({ in: path, out: basename(path, '.ts') })),
  ];
}

/** Writes cli.js, library.js and every `*-worker.ts`, side by side. Only the package's `dependencies` stay outside the bundle. */
export async function bundle(outdir) {
  await bundleEntries(outdir, releaseEntries());
  chmodSync(join(outdir, 'cli.js'), 0o755);
}

export async function bundleEntries(outdir, entryPoints, external = []) {
  await build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    mainFields: ['module', 'main'],
    external: [...Object.keys(readJson('package.json').dependencies), ...external],
    logLevel: 'warning',
  });
}
