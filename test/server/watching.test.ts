import { expect, test, vi } from 'vitest';
import { Damaged, unavailable } from '../../src/server/errors';
import { serveMetrics } from '../../src/server/http/watching';
import { createLog } from '../../src/server/log';
import { BIDDING, Host, thinker } from './harness';

function written(write, options = {}) {
  const lines = [];
  write(createLog({ log: { write: (line) => lines.push(line) }, ...options }));
  return lines.join('');
}

const failing = (message, fields = {}) => Object.assign(new Error(message), fields);

test.each([
  ['a rule', new Error('Wrapped.', { cause: failing('No lasgun\n    at lasgun (lasgun:1:1)', { hand: ['lasgun'] }) })],
  [
    'a function named for a card',
    (function playLasgun() {
      return new Error();
    })(),
  ],
  ['a thrown text', 'lasgun'],
  ['a code that is none', failing('', { code: 'lasgun' })],
  ['stored JSON', new Damaged(new SyntaxError('Unexpected token in "lasgun"'))],
  ['a row that PostgreSQL quotes', unavailable(failing('Bad "lasgun"', { code: '22P02', detail: 'lasgun' }))],
  ['DATABASE_URL', unavailable(failing('Cannot use postgres://paul:lasgun@db/games', { input: 'lasgun' }))],
])('an error from %s is logged without its secret, however it is handed over', (_, err) => {
  const text = written((log) => {
    log.error({ err }, 'It failed.');
    log.error({ err });
    log.error({ err }, err.message);
    if (err instanceof Error) log.error(err);
  });
  expect(text).toContain('"err":{"type":');
  expect(text).not.toMatch(/lasgun/i);
});

test("the storage's errors keep their messages, and every error its place in the code", () => {
  const line = JSON.parse(written((log) => log.error({ err: unavailable(failing('disk is full')) }, 'It failed.')));
  expect(line.err.cause.message).toBe('disk is full');
  expect(line.err.cause.at[0]).toMatch(/^watching\.test\.ts:\d+:\d+$/);
});

test('the level says what is written', () => {
  const write = (log) => ['info', 'warn', 'error'].forEach((level) => log[level]({}, level));
  const levels = (logLevel) => written(write, { logLevel }).match(/info|warn|error/g);
  expect([undefined, 'silent', 'error', 'info'].map(levels)).toEqual([
    ['warn', 'error'],
    null,
    ['error'],
    ['info', 'warn', 'error'],
  ]);
});

test('at its fullest the log holds no card, key, name or message', async () => {
  const host = await Host.boot({ logLevel: 'info', thinker: thinker(() => Promise.reject(new Error('My lasgun.'))) });
  const [a, b] = await host.position(BIDDING, { paceMs: 0 });
  vi.spyOn((await host.peek(a.code)).session.machine, 'submit').mockImplementationOnce(() => {
    throw new Error('His lasgun.');
  });
  await a.post(`/api/rooms/${a.code}/input?key=lasgun`, await a.input());
  await a.do('stand-in');
  await b.do('say', { channel: 'table', text: 'I have a lasgun.' });
  await b.post('/api/rooms', { name: 'Lasgun' });
  for (const url of ['/claim/lasgun?key=lasgun', '/api/rooms/lasgun', '/%zz-lasgun'])
    await host.app.inject({ url, headers: { cookie: 'kanly=lasgun', referer: 'http://dune.test/lasgun' } });
  await host.admin('/rooms?q=lasgun');
  await b.connect();

  expect(host.logged).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        msg: 'A request failed.',
        room: a.code,
        req: { method: 'POST', route: '/api/rooms/:code/input' },
      }),
      expect.objectContaining({ msg: 'A bot failed to decide.' }),
      expect.objectContaining({ msg: 'A request was answered.', res: { status: 200 } }),
    ]),
  );
  for (const secret of ['lasgun', 'Lasgun', a.secret, b.secret, host.adminKey])
    expect(JSON.stringify(host.logged)).not.toContain(secret);
});

test('metrics count what happens, name no room or person, and are only on their own port', async () => {
  const host = await Host.boot();
  const [a, b] = await host.position(BIDDING, { paceMs: 0 });
  await a.connect();
  await a.answer({ action: 'pass' });
  await b.do('stand-in');
  await b.post('/api/rooms', { name: 'Gurney' });
  await a.get('/api/Gurney');
  const { port } = await serveMetrics(host.app, host.service, 0, '127.0.0.1');
  const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  for (const line of [
    'kanly_request_seconds_count{method="POST",route="/api/rooms/:code/input",status="200"} 1\n',
    'kanly_steps_total{cause="player"} 1\n',
    'kanly_commit_seconds_count{outcome="won"}',
    'kanly_bot_seconds_count{level="medium"}',
    'kanly_rooms_in_memory 2\n',
    'kanly_sockets 1\n',
    'process_resident_memory_bytes',
  ])
    expect(text).toContain(line);
  expect(text).not.toMatch(new RegExp(`${a.code}|Gurney`));
  expect((await host.app.inject({ url: '/metrics' })).body).not.toContain('kanly_sockets');
  await host.restart();
  await expect(fetch(`http://127.0.0.1:${port}/metrics`)).rejects.toThrow();
});
