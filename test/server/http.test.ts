import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { COMMAND_NAMES, newRequestId } from '../../src/protocol';
import { Host, prompted, tempFolder } from './harness';

const TWO = ['atreides', 'emperor'];

function post(host, url, payload, more = {}) {
  return host.app.inject({ method: 'POST', url, payload: { requestId: newRequestId(), ...payload }, ...more });
}

test('a browser holds seats in several rooms with one HttpOnly cookie, which is stored only hashed', async () => {
  const host = await Host.boot();
  const headers = { origin: 'http://dune.lan:3000', host: 'dune.lan:3000' };
  const first = await post(host, '/api/rooms', { name: 'A' }, { headers });
  const [cookie] = first.cookies;
  expect(cookie).toMatchObject({ name: 'kanly', httpOnly: true, sameSite: 'Lax', path: '/' });
  expect(cookie.secure).toBeUndefined();
  expect(first.body).not.toContain(cookie.value);
  const cookies = { kanly: cookie.value };
  const second = await post(host, '/api/rooms', { name: 'A' }, { headers, cookies });
  for (const { code } of [first.json(), second.json()])
    expect((await host.app.inject({ url: `/api/rooms/${code}`, cookies })).json().you).toBe('m1');
  expect(host.dump()).not.toContain(cookie.value);
});

test('a script is given its secret, and sends it as a bearer token', async () => {
  const host = await Host.boot();
  const { code, secret } = (await post(host, '/api/rooms', { name: 'A' })).json();
  await Object.assign(host.person(code), { secret }).do('add-bot');
  expect((await post(host, `/api/rooms/${code}/add-bot`, {})).statusCode).toBe(401);
  const short = { headers: { authorization: 'Bearer short' } };
  expect((await post(host, `/api/rooms/${code}/add-bot`, {}, short)).statusCode).toBe(401);
  expect((await host.person(code).fails('forbidden', 'add-bot')).status).toBe(403);
});

test('another site can neither write nor open a socket with the cookie', async () => {
  const host = await Host.boot();
  const [a] = await host.lobby(1);
  const cookie = `kanly=${a.secret}`;
  const before = host.dump();
  for (const from of [{ origin: 'http://other.test' }, { origin: 'null' }, { 'sec-fetch-site': 'cross-site' }]) {
    for (const url of [`/api/rooms/${a.code}/leave`, '/api/solo'])
      expect((await post(host, url, {}, { headers: { cookie, ...from } })).statusCode).toBe(403);
    await expect(a.connect({ cookie, ...from })).rejects.toThrow('403');
  }
  expect(host.dump()).toBe(before);
  const own = await a.connect({ cookie, origin: `http://${await host.address()}` });
  expect((await own.picture()).you).toBe('m1');
});

test('behind a trusted proxy the forwarded host counts, and the cookie is Secure', async () => {
  const headers = { origin: 'https://dune.test', 'x-forwarded-host': 'dune.test', 'x-forwarded-proto': 'https' };
  const trusting = await post(await Host.boot({ trustProxy: true }), '/api/rooms', { name: 'A' }, { headers });
  expect([trusting.statusCode, trusting.cookies[0].secure]).toEqual([201, true]);
  expect((await post(await Host.boot(), '/api/rooms', { name: 'A' }, { headers })).statusCode).toBe(403);
});

test('a proxy that does not pass on the Host header is named as the fault', async () => {
  const headers = { origin: 'https://dune.test', host: '127.0.0.1:3000', 'sec-fetch-site': 'same-origin' };
  const answer = await post(await Host.boot({ trustProxy: true }), '/api/rooms', { name: 'A' }, { headers });
  expect(answer.json()).toEqual({ error: 'forbidden', message: expect.stringContaining('Host header') });
});

test('an illegal, stale, repeated or misdirected input gets a 4xx and changes nothing', async () => {
  const host = await Host.boot();
  const people = await host.game(TWO);
  const [a] = await prompted(people);
  const b = people.find((person) => person !== a);
  const input = { ...(await a.input()), requestId: 'the-first-input' };
  const wrong = Object.fromEntries(Object.keys(input.answer).map((key) => [key, 'nonsense']));
  expect((await a.fails('illegal', 'input', { ...input, answer: wrong })).status).toBe(422);
  expect((await a.fails('stale', 'input', { ...input, prompt: 'bid-9' })).status).toBe(409);
  expect((await b.fails('forbidden', 'input', input)).status).toBe(403);
  await host.person(a.code).fails('forbidden', 'input', input);
  await a.do('input', input);
  await host.restart();
  expect(await a.fails('repeated', 'input', input)).toMatchObject({ status: 409, code: a.code });
  expect((await a.fails('id-reused', 'input', { ...input, answer: wrong })).status).toBe(409);
  await a.fails('stale', 'input', { ...input, requestId: 'another-request' });
});

test('a malformed, oversized or misaddressed request gets a 4xx that says why', async () => {
  const host = await Host.boot();
  const [a] = await host.lobby(1);
  expect((await a.fails('malformed', 'ready', { ready: 'yes' })).message).toMatch(/^ready: /);
  await a.fails('malformed', 'ready', { ready: true, extra: 1 });
  await a.fails('malformed', 'ready', { ready: true, requestId: undefined });
  await a.fails('malformed', 'settings', { paceMs: -1 });
  for (const name of ['  ', 'x'.repeat(25), 'two\nlines', '\u200b', '\u3164 \u3164'])
    await host.person(a.code).fails('malformed', 'join', { name });
  expect((await a.fails('too-large', 'join', { name: 'x'.repeat(20_000) })).status).toBe(413);
  expect((await a.fails('not-found', 'dance')).status).toBe(404);
  await a.fails('not-found', 'remove', { member: 'm9' });
  await a.fails('conflict', 'input', { faction: 'guild', prompt: 'bid-1', answer: {} });
  for (const code of ['22222222', 'nonsense!']) await host.person(code).fails('not-found', 'join', { name: 'B' });

  const before = host.dump();
  for (const [type, payload, status, error] of [
    ['application/json', '{"ready":', 400, 'malformed'],
    ['application/json', '', 400, 'malformed'],
    ['application/json', 'null', 400, 'malformed'],
    ['text/plain', '{}', 415, 'not-json'],
  ]) {
    const headers = { ...a.headers, 'content-type': type };
    const answer = await host.app.inject({ method: 'POST', url: `/api/rooms/${a.code}/ready`, headers, payload });
    expect([answer.statusCode, answer.json().error]).toEqual([status, error]);
  }
  expect((await host.app.inject('/api/rooms/%zz')).json().error).toBe('malformed');
  expect(host.dump()).toBe(before);
});

test('racing copies of a request commit once', async () => {
  const host = await Host.boot();
  const [a] = await host.lobby(1);
  const answers = await Promise.all([1, 2, 3].map(() => a.try('add-bot', { requestId: 'one-more-bot' })));
  expect(answers.map((answer) => answer.error).sort()).toEqual(['repeated', 'repeated', undefined]);
  expect((await a.room()).members).toHaveLength(2);
});

test("a newcomer's retry makes no second room, with or without the new cookie", async () => {
  const host = await Host.boot();
  const body = { requestId: 'my-new-room', name: 'A' };
  const { code, secret } = (await post(host, '/api/rooms', body)).json();
  for (const cookies of [{}, { kanly: secret }])
    expect((await post(host, '/api/rooms', body, { cookies })).json()).toMatchObject({ error: 'repeated', code });
  expect(host.sql('select code from rooms')).toEqual([{ code }]);
});

test('a rule that throws gives a 500 without its cause, which is logged if asked for, and the game goes on', async () => {
  const host = await Host.boot({ logSecrets: true });
  const [a] = await prompted(await host.game(TWO));
  const { session } = await host.peek(a.code);
  vi.spyOn(session.machine, 'submit').mockImplementationOnce(() => {
    throw new Error('a secret card');
  });
  const answer = await a.fails('fault', 'input', await a.input());
  expect(answer.status).toBe(500);
  expect(answer.message).not.toContain('secret');
  expect(JSON.stringify(host.logged)).toContain('a secret card');
  await a.answer();
});

test('requests, new rooms and sockets past their limits get a 429', async () => {
  const host = await Host.boot({ limits: { requestsPerMinute: 6, roomsPerMinute: 1, sockets: 1 } });
  const [a] = await host.lobby(1);
  expect(await a.post('/api/rooms', { name: 'A' })).toMatchObject({ status: 429, error: 'too-many' });
  await a.connect();
  await expect(a.connect()).rejects.toThrow('429');
  const allowed = await host.app.inject(`/api/rooms/${a.code}`);
  expect(Object.keys(allowed.headers).filter((name) => name.includes('ratelimit'))).toEqual([]);
  for (let count = 0; count < 6; count++) await a.see();
  expect(await a.try('add-bot')).toMatchObject({ status: 429, error: 'too-many' });
  expect((await host.app.inject('/healthz')).json()).toEqual({ ok: true });
});

test('the description covers every route', async () => {
  const host = await Host.boot({ web: join(tempFolder(), 'missing') });
  const { paths } = (await host.app.inject('/api/openapi.json')).json();
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => ({ method: method.toUpperCase(), url: path.replace('{code}', ':code') })),
  );
  expect(described.filter((route) => !host.app.hasRoute(route))).toEqual([]);
  const served = host.app.printRoutes({ commonPrefix: false }).match(/\b(GET|POST|PUT|PATCH|DELETE)\b/g);
  // The one route more is the client's page.
  expect(served).toHaveLength(described.length + 1);
  expect(described.length).toBeGreaterThan(COMMAND_NAMES.length);
  const { schema } = paths['/api/rooms/{code}/input'].post.requestBody.content['application/json'];
  expect(schema.required).toEqual(['requestId', 'faction', 'prompt', 'answer']);
});

test('the client is served on every page path, under a policy that works over plain HTTP', async () => {
  const web = tempFolder();
  mkdirSync(join(web, 'assets'));
  writeFileSync(join(web, 'index.html'), '<p>page');
  writeFileSync(join(web, 'assets', 'app-1.js'), '1');
  writeFileSync(join(web, 'assets', 'app-1.js.gz'), 'packed');
  const { app } = await Host.boot({ web });
  for (const url of ['/', '/r/ABCD2345?from=a.b']) {
    const page = await app.inject(url);
    expect([page.statusCode, page.body, page.cookies[0].name]).toEqual([200, '<p>page', 'kanly']);
    expect(page.headers['content-security-policy']).toContain("default-src 'self'");
    expect(page.headers['content-security-policy']).not.toMatch(/unsafe|upgrade/);
  }
  expect((await app.inject('/assets/app-1.js')).headers['cache-control']).toContain('immutable');
  const packed = await app.inject({ url: '/assets/app-1.js', headers: { 'accept-encoding': 'gzip' } });
  expect([packed.headers['content-encoding'], packed.body]).toEqual(['gzip', 'packed']);
  for (const url of ['/assets/gone.js', '/api/nothing']) expect((await app.inject(url)).json().error).toBe('not-found');
});
