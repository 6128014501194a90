import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const NO_NETWORK = new URL('no-network.mjs', import.meta.url).href;

/** The built server, on a free loopback port and with a data folder of its own. */
export class Server {
  readonly data = mkdtempSync(join(tmpdir(), 'kanly-browser-'));
  url = '';
  /** It writes only warnings and errors to stderr. */
  complaints = '';
  private child?: ChildProcess;

  /** After a stop it comes back at the same address. */
  async start(): Promise<void> {
    if (!existsSync(CLI)) throw new Error('There is no build to test. Run "npm run test:browser".');
    const port = this.url ? new URL(this.url).port : '0';
    const args = ['--import', NO_NETWORK, CLI, 'serve', '--host', '127.0.0.1', '--port', port, '--data', this.data];
    // Playwright sets FORCE_COLOR, and Node complains of it on stderr wherever NO_COLOR is set too.
    const env = { ...process.env, DATABASE_URL: '', FORCE_COLOR: undefined };
    const child = (this.child = spawn(process.execPath, args, { env }));
    child.stderr.on('data', (chunk) => (this.complaints += chunk));
    this.url = await new Promise((resolve, reject) => {
      let printed = '';
      child.stdout.on('data', (chunk) => {
        const url = /(http:\S+)\s/.exec((printed += chunk))?.[1];
        if (url) resolve(url);
      });
      child.on('close', () => reject(new Error(`The server did not start.\n${this.complaints}`)));
    });
  }

  newAdminKey(): string {
    const env = { ...process.env, DATABASE_URL: '', FORCE_COLOR: undefined };
    const printed = execFileSync(process.execPath, [CLI, 'admin-key', '--data', this.data], { env, encoding: 'utf8' });
    return /[\w-]{32,}/.exec(printed)![0];
  }

  /** Without warning, as in a power cut. */
  async kill(): Promise<void> {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill('SIGKILL');
    await once(child, 'close');
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}
