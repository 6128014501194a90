// Installs Kanly into an empty folder as a user would, from `npm pack`'s tarball or with --git from this repository's
// HEAD, and checks that the command serves a game that can be played and that the library is typed.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { binOf, install, ROOT } from './project.mjs';

const STEP_MS = 15 * 60_000;
const CONSUMER = `
import { type Bot, CLASSIC_FACTIONS, Game, playBots, type View } from 'kanly';

const game: Game = Game.start({ factions: CLASSIC_FACTIONS, seed: 'seed' });
const view: View = game.view('fremen');
export const cache: number | undefined = view.pieces.cache?.size;
export const bot: Bot = (_view, { suggest }) => suggest('easy');
// @ts-expect-error: there is no such level
playBots(game, { fremen: 'perfect' }, 'seed');
// @ts-expect-error: nor such a phase
export const phase: View['phase'] = 'lunch';
`;

const folder = mkdtempSync(join(tmpdir(), 'kanly-package-'));
const env = { ...process.env, DATABASE_URL: '', KANLY_DATA: '', HOST: '' };
const run = async (command, args, cwd = folder) =>
  (await promisify(execFile)(command, args, { cwd, env, timeout: STEP_MS })).stdout;
let passed = 0;

async function check(title, work) {
  await work();
  passed++;
  console.log(`ok: ${title}`);
}

async function source() {
  if (process.argv.includes('--git')) return `git+${pathToFileURL(ROOT)}`;
  await run('npm', ['pack', '--pack-destination', folder], ROOT);
  return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
}

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) if (/http:\S+/.test(line)) return /http:\S+/.exec(line)[0];
  throw new Error('The server did not start.');
}

async function serveAndPlay() {
  // In a group of its own, because npx does not pass a signal on to the server.
  const options = { cwd: folder, env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] };
  const server = spawn('npx', ['--no', 'kanly', 'serve', '--port', '0'], options);
  const exited = once(server, 'exit');
  try {
    const address = await addressOf(server);
    server.stdout.resume();
    const [script] = /\/assets\/[^"]+\.js/.exec(await (await fetch(address)).text());
    assert.match((await fetch(address + script)).headers.get('content-type'), /javascript/);
    assert.match(await run('node', ['http-bot.mjs', address]), /^Won by /);
  } finally {
    process.kill(-server.pid, 'SIGTERM');
    await exited;
  }
}

try {
  install();
  await check('it installs into an empty folder', async () => {
    writeFileSync(join(folder, 'package.json'), '{}');
    await run('npm', ['install', '--no-audit', '--no-fund', await source()]);
    for (const name of ['http-bot.mjs', 'thrifty-bot.mjs'])
      copyFileSync(join(folder, 'node_modules', 'kanly', 'examples', name), join(folder, name));
  });
  await check('npx kanly serve serves the client, and a script plays a whole game there', serveAndPlay);
  await check('npx kanly arena plays a plug-in', async () => {
    const flags = '--a ./thrifty-bot.mjs --b easy --games 2 --players 2 --json'.split(' ');
    const { games, faults } = JSON.parse(await run('npx', ['--no', 'kanly', 'arena', ...flags]));
    assert.deepEqual({ games, faults }, { games: 2, faults: { a: 0, b: 0 } });
  });
  await check('the library is typed', async () => {
    writeFileSync(join(folder, 'consumer.mts'), CONSUMER);
    await run('node', [binOf('typescript', 'tsc'), ...'--strict --noEmit --module nodenext consumer.mts'.split(' ')]);
  });
  console.log(`package: ${passed} passed, 0 failed`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
