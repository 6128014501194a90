import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const DEBIAN = '/usr/lib/postgresql';

function binaries() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...versions.map((each) => join(DEBIAN, each, 'bin'))];
  const found = folders.find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
  if (!found) throw new Error("Install PostgreSQL's server, or put the folder with `initdb` and `postgres` on PATH.");
  return found;
}

/** PostgreSQL refuses to run as root. */
function account() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'])));
  return { uid, gid };
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** A PostgreSQL server of the tests' own, on loopback and in a temporary folder. */
export class Cluster {
  url;
  private bin = binaries();
  private folder = mkdtempSync(join(tmpdir(), 'kanly-postgres-'));
  private options = { ...account(), cwd: this.folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  private port;
  private child;
  private ended;

  static async create() {
    const cluster = new Cluster();
    const { bin, folder, options } = cluster;
    const password = randomUUID();
    try {
      writeFileSync(join(folder, 'password'), password);
      if (options.uid) for (const path of [folder, join(folder, 'password')]) chownSync(path, options.uid, options.gid);
      const flags = [
        '-D',
        'data',
        '-U',
        'kanly',
        '--pwfile=password',
        '-A',
        'scram-sha-256',
        '-E',
        'UTF8',
        '--no-sync',
      ];
      execFileSync(join(bin, 'initdb'), flags, options);
      cluster.port = await freePort();
      cluster.url = `postgres://kanly:${password}@127.0.0.1:${cluster.port}/postgres`;
      await cluster.start();
    } catch (error) {
      await cluster.remove();
      throw error;
    }
    return cluster;
  }

  async start() {
    // The tests end processes and not the machine, so nothing needs to reach the disk itself.
    const settings = [`port=${this.port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', 'fsync=off'];
    const flags = ['-D', 'data', ...settings.flatMap((setting) => ['-c', setting])];
    const child = spawn(join(this.bin, 'postgres'), flags, { ...this.options, stdio: ['ignore', 'ignore', 'pipe'] });
    Object.assign(this, { child, ended: once(child, 'close') });
    let log = '';
    child.stderr.on('data', (data) => (log = (log + data).slice(-4000)));
    for (let tries = 0; !log.includes('ready to accept connections'); tries++) {
      if (tries === 1200 || child.exitCode !== null) throw new Error(`PostgreSQL did not start:\n${log}`);
      await sleep(50);
    }
  }

  /** As in a crash: no connection is closed in order, and the next start recovers from the log. */
  async crash() {
    this.child?.kill('SIGQUIT');
    await this.ended;
  }

  async remove() {
    await this.crash();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** Vitest's global set-up. */
export async function setup() {
  const cluster = await Cluster.create();
  process.env.KANLY_TEST_CLUSTER = cluster.url;
  return () => cluster.remove();
}
