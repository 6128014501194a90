// Runs before anything is installed, so it may import only from Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
export const STAMP = join(ROOT, 'dist', '.built-from');

export function readJson(...path) {
  return JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));
}

/** Every file under a folder of the project, as paths from the root. */
export function filesUnder(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(path) : entry.isFile() ? [path] : [];
  });
}

/** The script behind a command that an installed package provides. */
export function binOf(name, command = name) {
  const { bin } = readJson('node_modules', name, 'package.json');
  return join(ROOT, 'node_modules', name, typeof bin === 'string' ? bin : bin[command]);
}

function stop(message) {
  console.error(`kanly: ${message}`);
  process.exit(1);
}

export function node(args, stdio = 'inherit') {
  return spawnSync(process.execPath, args, { cwd: ROOT, stdio }).status ?? 1;
}

function npm(...args) {
  // On Windows npm is a batch file, which only a shell can run.
  return spawnSync(`npm ${args.join(' ')}`, { cwd: ROOT, stdio: ['ignore', 2, 2], shell: true }).status === 0;
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    stop(`Node 20.19 or later is needed, and this is ${process.version}.`);
}

function isInstalled() {
  return Object.entries(readJson('package-lock.json').packages).every(([path, { version, optional, devOptional }]) => {
    if (path === '') return true;
    if (!existsSync(join(ROOT, path, 'package.json'))) return optional || devOptional;
    return readJson(path, 'package.json').version === version;
  });
}

function sqliteLoads() {
  return node(['--input-type=commonjs', '-e', "new (require('better-sqlite3'))(':memory:')"], 'ignore') === 0;
}

export function install() {
  checkNode();
  const advice =
    'Where the SQLite driver cannot be downloaded it is compiled, which needs python3, make and a C++ compiler.';
  if (!isInstalled()) {
    console.error('Installing packages…');
    const command = existsSync(join(ROOT, 'node_modules')) ? 'install --no-save' : 'ci';
    if (!npm(command, '--include=dev --no-audit --no-fund')) stop(`The packages could not be installed. ${advice}`);
  }
  // The driver is built for one major version of Node.
  if (sqliteLoads()) return;
  console.error('Preparing the SQLite driver…');
  if (!npm('rebuild better-sqlite3') || !sqliteLoads()) stop(`The SQLite driver does not load. ${advice}`);
}

/** Changes whenever anything changes that the build reads. */
export function sourceDigest() {
  const sources = ['src', join('docs', 'rules')].flatMap(filesUnder).filter((path) => !/\.test\.tsx?$/.test(path));
  const settings = [
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'vite.config.ts',
    'scripts/build.mjs',
    'scripts/bundle.mjs',
  ];
  const hash = createHash('sha256');
  for (const path of [...sources.sort(), ...settings]) hash.update(path).update(readFileSync(join(ROOT, path)));
  return hash.digest('hex');
}

export function installAndBuild() {
  install();
  const outputs = [STAMP, join(ROOT, 'dist', 'cli.js'), join(ROOT, 'dist', 'web', 'index.html')];
  if (outputs.every((path) => existsSync(path)) && readFileSync(STAMP, 'utf8') === sourceDigest()) return;
  console.error('Building…');
  if (node([join('scripts', 'build.mjs')]) !== 0) stop('The build failed.');
}

/** npm passes a signal only to the shell that it started, which dies without passing it on. */
export function stopWithNpm() {
  if (!['start', 'dev'].includes(process.env.npm_lifecycle_event)) return;
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}
