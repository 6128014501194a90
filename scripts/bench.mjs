// The benchmarks run on a bundle, as a release does. It lies under the project, so that it finds its packages.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, bundleEntries } from './bundle.mjs';
import { ROOT } from './project.mjs';

const cache = join(ROOT, 'node_modules', '.cache');
mkdirSync(cache, { recursive: true });
const folder = mkdtempSync(join(cache, 'kanly-'));
// Ctrl-C reaches the benchmarks too, and this process stays to clear up.
process.on('SIGINT', () => undefined);
try {
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  await bundle(folder);
  const entries = ['main', 'probe'].map((name) => ({ in: `scripts/bench/${name}.ts`, out: `bench-${name}` }));
  await bundleEntries(folder, entries, ['ws']);
  const args = [join(folder, 'bench-main.js'), ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
