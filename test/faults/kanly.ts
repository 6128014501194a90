import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bundle } from '../../scripts/bundle.mjs';
import { ROOT } from '../../scripts/project.mjs';

/** Gives what `look` first finds. */
export async function until(what, look, limitMs = 60_000) {
  for (const end = Date.now() + limitMs; Date.now() < end; await sleep(25)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what} after ${limitMs / 1000} s.`);
}

/** Bundles the command as it is released. `run` starts it, and `remove` ends whatever is left. */
export async function build() {
  // Under the project, so that the bundle finds its packages.
  const cache = join(ROOT, 'node_modules', '.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'kanly-'));
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  await bundle(folder);
  const started = [];

  function run(args, { data, databaseUrl = '' }) {
    const env = { ...process.env, PORT: '0', HOST: '127.0.0.1', KANLY_DATA: data, DATABASE_URL: databaseUrl };
    const child = spawn(process.execPath, [join(folder, 'cli.js'), ...args], { env });
    const it = { out: '', err: '', address: null, isStopping: false } as any;
    child.stdout.on('data', (text) => {
      it.out += text;
      if (!it.isStopping) it.address = /is at http:\/\/(127\.0\.0\.1:\d+)\n/.exec(it.out)?.[1];
    });
    child.stderr.on('data', (text) => (it.err += text));
    it.ended = once(child, 'close').then(([code]) => ((it.address = null), { code, out: it.out, err: it.err }));
    it.ready = () =>
      until('the server to start', () => {
        if (child.exitCode !== null) throw new Error(`The server ended by itself: ${it.err}`);
        return it.address;
      });
    /** Its port is not used again, since another program may get it. */
    it.stop = (signal) => {
      Object.assign(it, { isStopping: true, address: null });
      child.kill(signal);
      return it.ended;
    };
    started.push(it);
    return it;
  }

  async function remove() {
    await Promise.all(started.map((each) => each.stop('SIGKILL')));
    rmSync(folder, { recursive: true, force: true });
  }
  return { run, remove };
}
