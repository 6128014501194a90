import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PRESENT_DELAY_MS } from '../../src/server/notify/courier';
import { NOTICE_DELAY_MS } from '../../src/server/notify/summons';
import { MINUTE_MS } from '../../src/server/play/timing';
import { BIDDING, Host } from './harness';

const WEBHOOK = 'https://discord.com/api/webhooks/123/secret-token';
const PASS = { action: 'pass' };

/** Stands in for every service: the transport sends each request to it, whatever host the request names. */
async function mockService() {
  const mock = { posts: [], answers: [] } as any;
  const server = createServer(async (request, response) => {
    mock.posts.push({ path: request.url, headers: request.headers, body: await buffer(request) });
    const [status, headers, body] = mock.answers.shift() ?? [204];
    response.writeHead(status, { connection: 'close', ...headers }).end(body && JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  mock.url = `http://127.0.0.1:${server.address().port}`;
  mock.transport = (url, request) => fetch(`${mock.url}/${url.replace('https://', '')}`, request);
  return mock;
}

async function table(settings = {}) {
  const mock = await mockService();
  const host = await Host.boot({ transport: mock.transport });
  return {
    mock,
    host,
    people: await host.position(BIDDING, settings),
    wait: () => host.advance(NOTICE_DELAY_MS + 2000),
  };
}

/** A browser's side of Web Push, written from RFC 8291 and RFC 8188. */
function browser(endpoint = 'https://fcm.googleapis.com/fcm/send/abc') {
  const pair = createECDH('prime256v1');
  const [own, auth] = [pair.generateKeys(), randomBytes(16)];
  const derive = (secret, salt, info, length) => Buffer.from(hkdfSync('sha256', secret, salt, info, length));
  const read = (body) => {
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), own, sender]);
    const secret = derive(pair.computeSecret(sender), auth, info, 32);
    const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
    const cipher = createDecipheriv('aes-128-gcm', key, derive(secret, salt, 'Content-Encoding: nonce\0', 12));
    cipher.setAuthTag(sealed.subarray(-16));
    const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
  };
  const keys = { p256dh: own.toString('base64url'), auth: auth.toString('base64url') };
  return { subscription: { endpoint, expirationTime: null, keys }, read };
}

test('Web Push is encrypted for the browser, signed with a key that outlives a restart, and dropped once gone', async () => {
  const { mock, host, people, wait } = await table();
  const [a, b] = people;
  const { key } = await a.get('/api/push-key');
  const { subscription, read } = browser();
  await b.do('push', { subscription });
  await a.answer(PASS);
  await host.restart();
  mock.answers.push([410]);
  await wait();
  const [{ path, headers, body }] = mock.posts;
  expect(path).toBe('/fcm.googleapis.com/fcm/send/abc');
  expect(headers).toMatchObject({
    ttl: '86400',
    'content-encoding': 'aes128gcm',
    topic: expect.stringMatching(/^[\w-]{32}$/),
  });
  expect(read(body)).toEqual({ code: a.code, title: 'Your move', body: 'The table is waiting for Guild.' });

  const [, signed, signature, named] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(headers.authorization);
  const [x, y] = [1, 33].map((at) => Buffer.from(key, 'base64url').toString('base64url', at, at + 32));
  const signer = createPublicKey({ key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk' });
  const isSigned = verify(
    'sha256',
    Buffer.from(signed),
    { key: signer, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  expect([named, isSigned]).toEqual([key, true]);
  expect(JSON.parse(Buffer.from(signed.split('.')[1], 'base64url').toString()).aud).toBe('https://fcm.googleapis.com');
  expect((await b.see()).mine.push).toBe(false);
});

test("Microsoft's 406 is waited out, and a signature is used for hours and renewed before it expires", async () => {
  const { mock, host, people, wait } = await table();
  const [a, b] = people;
  for (const person of [a, b])
    await person.do('push', {
      subscription: browser(`https://db5.notify.windows.com/w/${person.faction}`).subscription,
    });
  mock.answers.push([406, { 'retry-after': '4000' }]);
  await wait();
  await host.leap(3_990_000);
  expect(mock.posts).toHaveLength(1);
  await wait();
  await host.leap(10 * 60 * MINUTE_MS);
  await a.answer(PASS);
  await wait();
  const [first, again, later] = mock.posts.map(({ headers }) => headers.authorization);
  expect([mock.posts.length, again === first, later === first]).toEqual([3, true, false]);
});

test.each([
  ['ENOTFOUND', 5],
  ['ECONNRESET', 1],
])('a post that fails with %s is tried %i times, since it goes again only if it never left', async (code, tries) => {
  const transport = vi.fn().mockRejectedValue(new TypeError('fetch failed', { cause: { code } }));
  const host = await Host.boot({ transport });
  const [a] = await host.position(BIDDING);
  await a.do('discord', { webhook: WEBHOOK });
  await host.advance(NOTICE_DELAY_MS + 2000);
  for (let minutes = 0; minutes < 8; minutes++) await host.leap(MINUTE_MS);
  expect(transport).toHaveBeenCalledTimes(tries);
});

test('someone who has the table open is told half-way to a short deadline', async () => {
  const { mock, host, people } = await table({ timing: { mode: 'live', moveSeconds: 36, bankMinutes: 0 } });
  await people[0].do('discord', { webhook: WEBHOOK });
  await people[0].connect();
  await host.advance(17_000);
  expect(mock.posts).toHaveLength(0);
  await host.advance(2000);
  expect(mock.posts).toHaveLength(1);
});

test('Discord is told once, through restarts and with two servers, and only its owner is mentioned', async () => {
  const { mock, host, people, wait } = await table();
  const [a, b] = people;
  await a.do('discord', { webhook: WEBHOOK, user: '80351110224678912' });
  await host.restart();
  const rival = await Host.boot({ data: host.data, transport: mock.transport }, host.now);
  await Promise.all([wait(), rival.advance(NOTICE_DELAY_MS + 2000)]);
  await host.restart();
  await wait();
  expect(mock.posts.map(({ path, body }) => [path, JSON.parse(body)])).toEqual([
    [
      '/discord.com/api/v10/webhooks/123/secret-token',
      {
        content: `<@80351110224678912> Your move. The table is waiting for Harkonnen. <http://dune.test/r/${a.code}>`,
        allowed_mentions: { parse: [], users: ['80351110224678912'] },
      },
    ],
  ]);
  expect(JSON.stringify([await a.see(), await b.see(), host.logged])).not.toContain('secret-token');
});

test('nobody is told who moves in time, someone at the table is told later, and a vote is told too', async () => {
  const { mock, host, people, wait } = await table();
  const [a, b] = people;
  for (const person of [a, b]) await person.do('discord', { webhook: WEBHOOK });
  await host.advance(NOTICE_DELAY_MS - 1);
  await b.connect();
  await a.answer(PASS);
  await wait();
  expect(mock.posts).toEqual([]);
  await host.leap(PRESENT_DELAY_MS);
  expect(mock.posts).toHaveLength(1);
  await b.answer(PASS);
  await b.do('propose-undo', { faction: b.faction });
  await wait();
  expect(JSON.parse(mock.posts[1].body).content).toMatch(/^Your vote.*Harkonnen/);
});

test.each([
  ['a 429', [429, { 'retry-after': '65' }, { retry_after: 64.57, global: false }], '123', ['123', '123']],
  ['a global 429', [429, { 'x-ratelimit-global': 'true' }, { retry_after: 65, global: true }], '456', ['123', '456']],
  ['a spent bucket', [204, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '64.57' }], '123', ['123']],
])('after %s nothing is sent until the time that Discord names', async (name, answer, second, later) => {
  const { mock, host, people, wait } = await table();
  const [other] = await host.position(BIDDING);
  mock.answers.push(answer);
  await people[0].do('discord', { webhook: WEBHOOK });
  await wait();
  await other.do('discord', { webhook: WEBHOOK.replace('123', second) });
  await host.restart();
  await host.advance(2000);
  await host.leap(60_000);
  expect(mock.posts).toHaveLength(1);
  await host.advance(5000);
  expect(
    mock.posts
      .slice(1)
      .map(({ path }) => path.split('/')[5])
      .sort(),
  ).toEqual(later);
});

async function finished() {
  const mock = await mockService();
  const host = await Host.boot({ transport: mock.transport });
  const people = await host.game(['emperor', 'harkonnen', 'fremen'], { paceMs: 0, options: { 'game-length': 1 } });
  for (const person of people) await person.do('stand-in');
  await host.playUntil([people[0]], (each) => each.result);
  return { mock, host, people };
}

test('a rematch is told once to the other players, on each channel, and does not name the new room', async () => {
  const { mock, host, people } = await finished();
  const [a, b, c] = people;
  const { subscription, read } = browser();
  await a.do('discord', { webhook: `${WEBHOOK}-of-a` });
  await b.do('discord', { webhook: WEBHOOK });
  await c.do('push', { subscription });
  const [{ code }] = await Promise.all([a.try('rematch'), a.try('rematch')]);
  await host.restart();
  await host.advance(3000);
  await b.try('rematch');
  await host.advance(3000);
  const [posted, pushed, ...more] = mock.posts.toSorted((x, y) => x.path.localeCompare(y.path));
  expect([posted.path, more]).toEqual(['/discord.com/api/v10/webhooks/123/secret-token', []]);
  expect(JSON.parse(posted.body).content).toMatch(new RegExp(`^Rematch. You are invited.*/r/${a.code}>$`));
  expect(String(posted.body)).not.toContain(code);
  expect(read(pushed.body)).toEqual({ code: a.code, title: 'Rematch', body: 'You are invited to play again.' });
});

test('someone at the end screen is told of a rematch later, unless they have gone to it', async () => {
  const { mock, host, people } = await finished();
  const [a, b, c] = people;
  for (const person of [b, c]) {
    await person.do('discord', { webhook: `${WEBHOOK}-${person.faction}` });
    await person.connect();
  }
  const { code } = await a.try('rematch');
  await host.advance(3000);
  expect(mock.posts).toEqual([]);
  b.code = code;
  await b.do('ready', { ready: true });
  await host.advance(PRESENT_DELAY_MS);
  expect(mock.posts.map(({ path }) => path)).toEqual(['/discord.com/api/v10/webhooks/123/secret-token-fremen']);
});

test('a redirect is not followed, a notice that came too late is dropped, and a dead webhook is not used again', async () => {
  const { mock, host, people, wait } = await table();
  const [a, b, c] = people;
  for (const person of people) await person.do('discord', { webhook: WEBHOOK });
  mock.answers.push([307, { location: `${mock.url}/elsewhere` }], [429, { 'retry-after': '5' }], [404]);
  for (const person of [a, b]) {
    await wait();
    expect((await person.see()).mine.discord).toBe(true);
    await person.answer(PASS);
  }
  await wait();
  expect(mock.posts.map(({ body }) => /for (.*)\. </.exec(body)[1])).toEqual(['Harkonnen', 'Guild', 'Emperor']);
  expect([(await a.see()).mine.discord, (await c.see()).mine.discord]).toEqual([false, false]);
  expect(host.logged).toMatchObject([{ service: 'discord.com', reason: 307 }]);
});

test("an address that is not the service's own is refused, and no connection is attempted", async () => {
  const transport = vi.fn();
  const host = await Host.boot({ transport });
  const [a] = await host.position(BIDDING);
  const strays = (own, path) => [
    `http://${own}${path}`,
    `https://${own}:8443${path}`,
    `https://${own}.example.invalid${path}`,
    `https://not${own}${path}`,
    `https://${own}@example.invalid${path}`,
    `https://user@${own}${path}`,
    `https://example.invalid/${own}${path}`,
    `https://example.invalid\\.${own}${path}`,
    'nonsense',
  ];
  for (const webhook of [
    ...strays('discord.com', '/api/webhooks/1/t'),
    'https://discord.com/api/webhooks/1/t/../../../users',
  ])
    expect((await a.try('discord', { webhook })).error, webhook).toBe('illegal');
  for (const endpoint of [
    ...strays('fcm.googleapis.com', '/fcm/send/a'),
    ...strays('jmt17.google.com', '/fcm/send/a'),
    'https://jmt17.google.com/fcm/send/../../other',
    'https://xnotify.windows.com/w',
    WEBHOOK,
  ])
    expect((await a.try('push', { subscription: browser(endpoint).subscription })).error, endpoint).toBe('illegal');
  const { subscription } = browser();
  await a.fails('illegal', 'push', {
    subscription: { ...subscription, keys: { ...subscription.keys, p256dh: 'B'.repeat(87) } },
  });
  await a.do('push', { subscription: browser('https://jmt17.google.com/fcm/send/a').subscription });
  for (const own of ['updates.push.services.mozilla.com', 'web.push.apple.com', 'wns2-par02p.notify.windows.com'])
    await a.do('push', { subscription: browser(`https://${own}/w/?token=a`).subscription });

  // The address is checked again when it is used.
  await host.restart(1, () => {
    host.sql("update rooms set record = replace(record, 'notify.windows.com', 'example.invalid')");
    return host.reseal();
  });
  await host.advance(NOTICE_DELAY_MS + 2000);
  expect((await a.see()).mine.push).toBe(false);
  expect(transport).not.toHaveBeenCalled();
});
