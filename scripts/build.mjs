import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { bundle } from './bundle.mjs';
import { filesUnder, ROOT, sourceDigest, STAMP } from './project.mjs';

process.chdir(ROOT);
// Whatever the caller's setting, the client gets React's production build.
process.env.NODE_ENV = 'production';
const digest = sourceDigest();
rmSync('dist', { recursive: true, force: true });
await bundle(join(ROOT, 'dist'));
await build({ configFile: 'vite.config.ts', logLevel: 'warn' });
// Gzip, because browsers accept Brotli only over HTTPS.
for (const path of filesUnder(join('dist', 'web', 'assets')).filter((each) => /\.(js|css)$/.test(each))) {
  writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
}
writeFileSync(STAMP, digest);
