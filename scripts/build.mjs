import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { bundle } from './bundle.mjs';
import { ROOT, sourceDigest, STAMP } from './project.mjs';

process.chdir(ROOT);
// Whatever the caller's setting, the client gets React's production build.
process.env.NODE_ENV = 'production';
const digest = sourceDigest();
rmSync('dist', { recursive: true, force: true });
await bundle(join(ROOT, 'dist'));
await build({ configFile: 'vite.config.ts', logLevel: 'warn' });
writeFileSync(STAMP, digest);
