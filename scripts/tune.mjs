// `npm run tune`. It is bundled first, because the games run much faster than under tsx.
import { join } from 'node:path';
import { build } from 'esbuild';
import { node, ROOT } from './project.mjs';

const outfile = join(ROOT, '.tuning', 'tune.mjs');
await build({
  absWorkingDir: ROOT,
  entryPoints: ['scripts/tune/main.ts'],
  outfile,
  bundle: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
  logLevel: 'warning',
});
process.exit(node(['--max-semi-space-size=64', outfile, ...process.argv.slice(2)]));
