import { spawn } from 'node:child_process';
import { parseArgs } from 'node:util';
import { binOf, install, ROOT, stopWithNpm } from './project.mjs';

stopWithNpm();
install();
process.chdir(ROOT);
const flags = process.argv.slice(2);
// Vite's proxy reads the server's port from PORT.
const { port } = parseArgs({ args: flags, options: { port: { type: 'string' } }, strict: false }).values;
if (port) process.env.PORT = port;

const { createServer } = await import('vite');
const client = await createServer({ configFile: 'vite.config.ts', clearScreen: false });
await client.listen();
const server = spawn(
  process.execPath,
  [binOf('tsx'), 'watch', '--clear-screen=false', 'src/cli/main.ts', 'serve', ...flags],
  {
    // The server's own address would serve the last build, so it is not shown.
    stdio: ['ignore', 'ignore', 'inherit'],
  },
);
console.log(`Kanly is at ${client.resolvedUrls.local[0]}, and reloads when a file changes.`);

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill(signal));
server.on('exit', (code) => client.close().finally(() => process.exit(code ?? 0)));
