import { expect, test } from 'vitest';
import { CLOSE_DAMAGED } from '../../src/protocol';
import { NOTICE_DELAY_MS } from '../../src/server/notify/summons';
import { BIDDING, Host } from './harness';

const PASS = { action: 'pass' };

/** Two rooms, of which the first has a chapter, loose steps and chat. */
async function twoRooms() {
  const host = await Host.boot();
  const [[a], [other]] = [await host.position(BIDDING), await host.position(BIDDING)];
  await host.service.rooms.change(a.code, (room) => {
    for (let count = 0; count < 200; count++) room.note('A note.', host.now);
  });
  await host.service.rooms.change(a.code, (room) => room.note('A loose note.', host.now));
  await a.answer(PASS);
  for (const text of ['Spice for you.', 'None for me.']) await a.do('say', { channel: 'table', text });
  return { host, a, other };
}

function flipping(column) {
  return async (host, code) => {
    const [{ bytes }] = await host.sql(`select ${column} as bytes from chapters where room = ?`, code);
    bytes[bytes.length >> 1] ^= 1;
    await host.sql(`update chapters set ${column} = ? where room = ?`, bytes, code);
  };
}

const running = (query) => (host, code) => host.sql(query, code);

test.each([
  [
    'a game that is still valid JSON',
    running(`update rooms set game = replace(game, '"turn":', '"turn":1') where code = ?`),
  ],
  ['a game that is cut short', running('update rooms set game = substr(game, 1, 100) where code = ?')],
  ['a game that is gone', running('update rooms set game = null where code = ?')],
  ['a changed record', running(`update rooms set record = replace(record, '"A"', '"Z"') where code = ?`)],
  ['a changed step', running("update steps set step = replace(step, 'pass', 'bid') where room = ?")],
  ['a missing step', running('delete from steps where room = ?')],
  ['a changed chapter', flipping('events')],
  ['a missing chapter', running('delete from chapters where room = ?')],
  ['a changed message', running("update chat set message = replace(message, 'you', 'me') where room = ?")],
  ['a missing message', running('delete from chat where number = 1 and room = ?')],
  ['a missing last message', running('delete from chat where number = 2 and room = ?')],
  ['a changed seat', running("update seats set owner = owner || 'x' where room = ?")],
  ['a missing seat', running('delete from seats where room = ?')],
  ['a changed request id', running("update requests set key = key || 'x' where room = ?")],
])('%s stops its room alone, and is not written over', async (_name, damage) => {
  const { host, a, other } = await twoRooms();
  await host.restart(1, () => damage(host, a.code));
  expect(await a.fails('damaged', 'settings', { paceMs: 0 })).toMatchObject({
    status: 500,
    message: expect.stringMatching(/backup/),
  });
  expect(await (await a.connect()).closed).toBe(CLOSE_DAMAGED);
  expect(JSON.stringify(host.logged)).toMatch(/checksum|go to number|do not match/);
  await other.answer(PASS);
});

test('a damaged room whose clock is due is left alone', async () => {
  const host = await Host.boot();
  const [a] = await host.position(BIDDING, { timing: { mode: 'live', moveSeconds: 10, bankMinutes: 0 } });
  await host.restart(60_000, () => host.sql(`update rooms set record = replace(record, '"A"', '"Z"')`));
  const before = await host.dump();
  await host.advance(40_000);
  expect(await host.dump()).toBe(before);
  expect(host.logged[0]).toMatchObject({ room: a.code, err: { code: 'damaged' } });
});

test('a record that is damaged under a running room is not written over, and spares the rooms stored with it', async () => {
  const { host, a, other } = await twoRooms();
  const wire = await a.connect();
  await host.sql(`update rooms set record = replace(record, '"A"', '"Z"') where code = ?`, a.code);
  const row = () => host.sql('select * from rooms where code = ?', a.code);
  const before = await row();
  const said = await Promise.all([a, other].map((each) => each.try('say', { channel: 'table', text: 'Hello.' })));
  expect(said).toMatchObject([{ error: 'damaged' }, { status: 200 }]);
  expect(await row()).toEqual(before);
  await host.advance(1000);
  await wire.closed;
  expect(await (await a.connect()).closed).toBe(CLOSE_DAMAGED);
});

test('a seat that is damaged under a running room is not written over', async () => {
  const host = await Host.boot();
  const [a] = await host.lobby(1);
  await host.sql("update seats set owner = 'nobody'");
  const before = await host.dump();
  expect(await host.person(a.code).try('join', { name: 'B' })).toMatchObject({ error: 'damaged' });
  expect(await host.dump()).toBe(before);
});

test('a retry is not answered from a damaged receipt', async () => {
  const host = await Host.boot();
  const [a] = await host.lobby(1);
  const body = { requestId: 'said-only-once', channel: 'table', text: 'Hello.' };
  await a.do('say', body);
  await host.sql("update requests set fingerprint = 'other'");
  await a.fails('damaged', 'say', body);
});

test('a step that is lost under a running room is not replayed around', async () => {
  const { host, a } = await twoRooms();
  await host.service.rooms.change(a.code, (room) => room.note('A note.', host.now));
  await host.sql("delete from steps where step like '%pass%' and room = ?", a.code);
  const line = (await a.log()).length - 1;
  expect(await a.get(`/api/rooms/${a.code}/replay?seat=${a.faction}&line=${line}`)).toMatchObject({ error: 'damaged' });
});

test.each([
  ['damaged', "update steps set step = replace(step, 'pass', 'bid') where room = ?"],
  ['lost', "delete from steps where step like '%pass%' and room = ?"],
])('a step that is %s under a running room is not packed into a chapter', async (_name, damage) => {
  const { host, a } = await twoRooms();
  await host.sql(damage, a.code);
  const before = await host.dump();
  const packing = host.service.rooms.change(a.code, (room) => {
    for (let count = 0; count < 200; count++) room.note('A note.', host.now);
  });
  await expect(packing).rejects.toMatchObject({ code: 'damaged' });
  expect(await host.dump()).toBe(before);
});

test('damage to old steps refuses their replay, and the game goes on', async () => {
  const { host, a } = await twoRooms();
  await host.restart(1, () => flipping('steps')(host, a.code));
  expect(await a.get(`/api/rooms/${a.code}/replay?line=0`)).toMatchObject({ error: 'damaged' });
  await a.do('say', { channel: 'table', text: 'Still here.' });
});

test('a damaged summary or notice spoils no list and holds up no other notice', async () => {
  const posts = [];
  const host = await Host.boot({ transport: async (url) => (posts.push(url), new Response(null, { status: 204 })) });
  const [[a], [b]] = [await host.position(BIDDING), await host.position(BIDDING)];
  await host.sql("update rooms set summary = '{' where code = ?", a.code);
  await host.sql("insert into outbox (id, due_at, notice, checksum) values ('bad', 0, '{', 0)");
  await b.do('discord', { webhook: 'https://discord.com/api/webhooks/1/token' });
  await host.advance(NOTICE_DELAY_MS + 2000);
  expect((await host.admin('/rooms')).rooms).toMatchObject([{ code: b.code }]);
  expect(posts).toHaveLength(1);
});
