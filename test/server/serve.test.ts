import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { getPriority } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { bundle } from '../../scripts/bundle.mjs';
import { ROOT } from '../../scripts/project.mjs';
import { newRequestId } from '../../src/protocol';
import { tempFolder } from './harness';

let built;

beforeAll(async () => {
  // Under the project, so that the bundle finds its packages.
  const cache = join(ROOT, 'node_modules', '.cache');
  mkdirSync(cache, { recursive: true });
  built = mkdtempSync(join(cache, 'kanly-'));
  writeFileSync(join(built, 'package.json'), '{"type":"module"}');
  await bundle(built);
}, 60_000);

afterAll(() => rmSync(built, { recursive: true, force: true }));

function kanly(args, variables = {}) {
  const env = { ...process.env, PORT: '0', HOST: '', DATABASE_URL: '', KANLY_DATA: tempFolder(), ...variables };
  const child = spawn(process.execPath, [join(built, 'cli.js'), ...args], { env });
  const output = { out: '', err: '' };
  child.stdout.on('data', (data) => (output.out += data));
  child.stderr.on('data', (data) => (output.err += data));
  const ended = once(child, 'close').then(([code]) => ({ code, err: output.err }));
  onTestFinished(async () => void (child.kill('SIGKILL'), await ended));
  const address = () => vi.waitUntil(() => /http:\/\/127\.0\.0\.1:\d+/.exec(output.out)?.[0], { timeout: 30_000 });
  return { child, ended, address, output };
}

test('the bundle serves a game with bots in workers, survives a kill and stops cleanly on a signal', async () => {
  const data = tempFolder();
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${newRequestId()}` };
  const first = kanly(['serve', '--port', '0', '--data', data]);
  const body = JSON.stringify({ requestId: newRequestId(), faction: 'atreides', paceMs: 0 });
  const { code } = await (await fetch(`${await first.address()}/api/solo`, { method: 'POST', headers, body })).json();
  const myTurn = async (server) => {
    const url = `${await server.address()}/api/rooms/${code}`;
    const look = async () => {
      const [view] = (await (await fetch(url, { headers })).json()).views;
      return view.prompt && view.waiting.length === 1 && view.prompt;
    };
    return vi.waitUntil(look, { timeout: 30_000 });
  };
  const prompt = await myTurn(first);
  first.child.kill('SIGKILL');
  expect((await first.ended).err).toBe('');

  const second = kanly(['serve'], { KANLY_DATA: data });
  expect(await myTurn(second)).toEqual(prompt);
  const [, key] = /only this once: (\S+)/.exec(first.output.out);
  const admin = async (given) =>
    (await fetch(`${await second.address()}/api/admin/log`, { headers: { 'x-admin-key': given } })).status;
  expect([second.output.out.includes('/admin'), await admin(key)]).toEqual([false, 200]);
  const reset = kanly(['admin-key', '--data', data]);
  expect(await reset.ended).toEqual({ code: 0, err: '' });
  expect([await admin(key), await admin(reset.output.out.trim())]).toEqual([403, 200]);
  second.child.kill('SIGTERM');
  // Windows has no signals: it just ends the process.
  expect(await second.ended).toEqual({ code: process.platform === 'win32' ? null : 0, err: '' });
});

test('backup and restore work beside a running server, and write over nothing unasked', async () => {
  const [data, other] = [tempFolder(), join(tempFolder(), 'new')];
  const file = join(tempFolder(), 'games');
  const server = kanly(['serve', '--data', data]);
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${newRequestId()}` };
  const post = async (path, fields) => {
    const body = JSON.stringify({ requestId: newRequestId(), ...fields });
    return (await fetch(`${await server.address()}/api/rooms${path}`, { method: 'POST', headers, body })).json();
  };
  const run = async (...args) => {
    const { ended, output } = kanly(args);
    return `${(await ended).code} ${output.out}${output.err}`;
  };
  const { code } = await post('', { name: 'A' });
  expect(await run('backup', file, '--data', data)).toMatch(/^0 Wrote 1 room from .*\n$/);
  await post(`/${code}/add-bot`, {});
  expect(
    await Promise.all([
      run('backup', file, '--data', data),
      run('backup', join(data, 'kanly.sqlite'), '--force', '--data', data),
      run('restore', file, '--data', data),
      run('restore', file, '--data', other),
    ]),
  ).toEqual([
    expect.stringMatching(/^1 kanly: .* Add --force to replace it.\n$/),
    expect.stringMatching(/^1 kanly: .* is not a backup.*\n$/),
    expect.stringMatching(new RegExp(`^1 kanly: Nothing was restored.*${code}.*\\n$`)),
    `0 Added 1 room to ${other}.\n`,
  ]);
});

test.each([
  [['srve'], {}, /Did you mean serve/],
  [['serve', '--port', '70000'], {}, /0 to 65535/],
  [['serve'], { DATABASE_URL: 'set' }, /DATABASE_URL/],
])('the wrong call %j with %j exits 2 with one line', async (args, variables, cause) => {
  const { code, err } = await kanly(args, variables).ended;
  expect([code, ...err.trimEnd().split('\n')]).toEqual([2, expect.stringMatching(cause)]);
});

test('a busy port or an unusable folder exits 1 with one line', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const { port } = other.address();
  expect(await kanly(['serve', '--port', String(port)]).ended).toEqual({
    code: 1,
    err: `kanly: Port ${port} is in use. Choose another with --port.\n`,
  });
  expect(await kanly(['admin-key']).ended).toEqual({
    code: 1,
    err: expect.stringMatching(/^kanly: No server keeps.*\n$/),
  });
  const file = join(tempFolder(), 'file');
  writeFileSync(file, '');
  expect(await kanly(['serve', '--data', join(file, 'games')]).ended).toEqual({
    code: 1,
    err: expect.stringMatching(/^kanly: Cannot keep games in .*games: .*\n$/),
  });
});

test.runIf(process.platform === 'linux' && getPriority() < 19)(
  "V8's helpers give way to the threads that answer and write",
  async () => {
    const server = kanly(['serve']);
    await server.address();
    const threads = readdirSync(`/proc/${server.child.pid}/task`).map(Number);
    const unchanged = threads.filter((thread) => getPriority(thread) === getPriority());
    expect(unchanged).toContain(server.child.pid);
    expect(unchanged.length).toBeGreaterThan(1);
    expect(threads.filter((thread) => getPriority(thread) > getPriority()).length).toBeGreaterThanOrEqual(4);
  },
  60_000,
);
