import jsonPatch from 'fast-json-patch';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { IDLE_MS } from '../../src/server/rooms';
import { RESTART_GRACE_MS } from '../../src/server/play/timing';
import { createServer } from '../../src/server/server';
import { FORMAT } from '../../src/server/storage/migrations';
import { openDatabase } from '../../src/server/storage/open';
import { CLUSTER, databaseFor } from '../postgres/database';
import { BIDDING, Host, inWindow, prompted, tempFolder } from './harness';

const THREE = ['atreides', 'harkonnen', 'emperor'];
const seeAll = (people) => Promise.all(people.map((person) => person.see()));
const withoutClocks = (snapshots) => snapshots.map((snapshot) => ({ ...snapshot, clock: null }));
const inputsStored = async (host) => (await host.steps('player')).length;

async function midFlow(host) {
  const people = await host.game(THREE);
  await host.playUntil(people, (game) => inWindow(game) && game.save().inputs.length > 0);
  return people;
}

test('a restart returns everyone to the same decision, at rest and in the middle of a flow', async () => {
  const host = await Host.boot();
  const people = await host.game(THREE);
  for (const wanted of [() => true, (game) => game.save().inputs.length > 0, (game) => game.atRest]) {
    await host.playUntil(people, wanted);
    const before = await seeAll(people);
    await host.restart();
    expect(withoutClocks(await seeAll(people))).toEqual(withoutClocks(before));
    await (await prompted(people))[0].answer();
  }
});

test('the stored steps rebuild the state', async () => {
  const host = await Host.boot();
  const people = await host.game(THREE, { windows: 'quick' });
  const game = await host.playUntil(people, (each) => each.state.turn === 2);
  const steps = await host.steps();
  const state = steps.reduce((now, step) => jsonPatch.applyPatch(now, step.patch).newDocument, {});
  expect(state).toEqual(game.state);
  expect(steps.slice(1).every((step) => THREE.includes(step.input.seat))).toBe(true);
});

test('a game that replays differently goes back to its last rest, and its log says so once', async () => {
  const host = await Host.boot();
  const people = await midFlow(host);
  await host.restart(1, async () => {
    const game = JSON.parse((await host.sql('select game from rooms'))[0].game);
    game.inputs[0].hash = 'changed';
    await host.sql('update rooms set game = ?', JSON.stringify(game));
    await host.reseal();
  });
  await people[0].see();
  await host.restart();
  for (const { logs } of await seeAll([...people, host.person(people[0].code)]))
    expect(logs[0].filter((line) => line.text.includes('gone back'))).toHaveLength(1);
  await (await prompted(people))[0].answer();
});

test('nobody hears of an input until it is on disk', async () => {
  const host = await Host.boot();
  const [a] = await prompted(await host.game(THREE));
  const wire = await a.connect();
  const { store } = host.service;
  const commit = store.commit.bind(store);
  let finish;
  vi.spyOn(store, 'commit').mockImplementationOnce(async (change) => {
    await new Promise((resolve) => (finish = resolve));
    return commit(change);
  });
  const heard = [];
  const answered = a.answer().then(() => heard.push('answer'));
  await vi.waitUntil(() => finish);
  const seen = a.see().then(() => heard.push('snapshot'));
  expect([(await wire.received()).length, heard, await inputsStored(host)]).toEqual([1, [], 0]);
  finish();
  await Promise.all([answered, seen]);
  expect([(await wire.received()).length, await inputsStored(host)]).toEqual([2, 1]);
});

test('a server that loses the swap reloads the room and checks the input again', async () => {
  const host = await Host.boot();
  const people = await host.game(['atreides', 'emperor', 'guild']);
  const [a, b, c] = people;
  await host.playUntil(people, (game) => game.waiting.length === 3);
  const wire = await a.connect();
  const rival = await host.rival();
  const elsewhere = (person) => rival.guest(person);
  const stored = await inputsStored(host);

  const late = await a.input();
  await elsewhere(a).answer();
  expect(await a.try('input', late)).toMatchObject({ error: 'stale' });
  await elsewhere(b).answer();
  await c.answer();
  expect(await inputsStored(host)).toBe(stored + 3);
  expect(await wire.picture()).toEqual(await a.see());
});

test('a failed write gives a 503 and shows nothing, and the same request works once the disk does', async () => {
  const host = await Host.boot();
  const [a] = await prompted(await host.game(THREE));
  const wire = await a.connect();
  const mend = await host.refuse('insert', 'steps');
  const input = { ...(await a.input()), requestId: 'try-this-again' };
  expect((await a.fails('unavailable', 'input', input)).status).toBe(503);
  expect(await wire.received()).toHaveLength(1);
  await mend();
  await a.do('input', input);
  expect(await inputsStored(host)).toBe(1);
});

test('a write that reports failure but went through is not made twice', async () => {
  const host = await Host.boot();
  const [a] = await host.lobby(1);
  const { store } = host.service;
  const commit = store.commit.bind(store);
  vi.spyOn(store, 'commit').mockImplementationOnce((change) => commit(change).then(() => Promise.reject(new Error())));
  expect(await a.try('add-bot')).toMatchObject({ error: 'repeated' });
  expect((await a.room()).members).toHaveLength(2);
});

test("commits of different rooms share a flush, and one room's failure spares the others", async () => {
  const host = await Host.boot();
  const codes = [];
  for (let count = 0; count < 3; count++) codes.push((await host.lobby(1))[0].code);
  // The edits end together, however long each room took to open.
  const setPace = (paceMs) => {
    let [ready, go] = [0, null];
    const all = new Promise((resolve) => (go = resolve));
    const edit = (room) => ((room.record.settings.paceMs = paceMs), ++ready === codes.length && go(), all);
    return Promise.allSettled(codes.map((code) => host.service.rooms.change(code, edit)));
  };
  const transactions = vi.spyOn(host.service.store.db, 'transaction');
  await setPace(1);
  expect(transactions).toHaveBeenCalledTimes(1);
  await host.refuse('update', 'rooms', `old.code = '${codes[1]}'`);
  expect((await setPace(2)).map((result) => result.status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
});

test('an idle room leaves memory and comes back the same', async () => {
  const host = await Host.boot();
  const [a] = await host.game(THREE, { windows: 'quick' });
  const before = await a.see();
  await host.leap(IDLE_MS + 1000);
  expect(host.service.rooms.isCached(a.code)).toBe(false);
  expect(await a.see()).toEqual(before);
});

test('a room stays in memory while it is watched, and leaves after that though a move is due in days', async () => {
  const host = await Host.boot();
  const [a] = await host.position(BIDDING, { timing: { mode: 'days', days: 3 } });
  const { rooms, feed } = host.service;
  const unwatch = await rooms.read(a.code, (room) => feed.watch(room, null, { send: () => undefined }));
  await host.leap(IDLE_MS + 1000);
  expect(rooms.cached).toBe(1);
  unwatch();
  await host.leap(IDLE_MS + 1000);
  await host.advance(3000);
  expect(rooms.cached).toBe(0);
});

test.skipIf(CLUSTER)(
  'when SQLite itself runs out of room, rooms can be read, and play resumes once there is some',
  async () => {
    const host = await Host.boot();
    const [a] = await host.position(BIDDING);
    const limit = (pages) => sql.raw(`pragma max_page_count = ${pages}`).execute(host.service.store.db);
    await limit(1);
    let [said, body] = [0, null];
    for (; said < 30; said++) {
      body = { channel: 'table', text: 'é'.repeat(500), requestId: `message-${said}` };
      if ((await a.try('say', body)).status !== 200) break;
    }
    await a.fails('unavailable', 'say', body);
    expect(JSON.stringify(host.logged)).toContain('disk is full');
    await limit(1_000_000);
    await a.do('say', body);
    expect((await a.see()).chat).toHaveLength(said + 1);
  },
);

test('nobody runs out of time while moves cannot be stored, or just after', async () => {
  const host = await Host.boot();
  const [a] = await host.position(BIDDING, { timing: { mode: 'live', moveSeconds: 10, bankMinutes: 0 } });
  const mend = await host.refuse('update', 'rooms');
  await host.advance(45_000);
  await mend();
  await host.advance(RESTART_GRACE_MS - 5000);
  expect(await host.steps('clock')).toHaveLength(0);
  expect((await a.room()).waits).toMatchObject([{ faction: a.faction }]);
  await host.advance(5000);
  expect(await host.steps('clock')).toHaveLength(1);
});

test('of racing requests to two servers, each is carried out once and rival answers exclude each other', async () => {
  const host = await Host.boot();
  const people = await host.position(BIDDING);
  const [a] = people;
  const rival = await host.rival();
  const race = async (send) => {
    const answers = await Promise.all([a, rival.guest(a), a, rival.guest(a)].map(send));
    return answers.map(({ status, error }) => error ?? status).sort();
  };
  const thrice = (error) => Array(3).fill(error);

  const message = { channel: 'table', text: 'Once.', requestId: 'one-message' };
  expect(await race((person) => person.try('say', message))).toEqual([200, ...thrice('repeated')]);
  const input = await a.input({ action: 'pass' });
  expect(await race((person) => person.try('input', input))).toEqual([200, ...thrice('stale')]);
  expect(await inputsStored(host)).toBe(1);
  const lobby = { name: 'A', requestId: 'one-new-room' };
  expect(await race((person) => person.post('/api/rooms', lobby))).toEqual([201, ...thrice('repeated')]);
  expect(await host.sql('select code from rooms')).toHaveLength(2);

  const everyone = people.flatMap((person) => [person, rival.guest(person), person, rival.guest(person)]);
  await Promise.all(everyone.map((person, index) => person.do('say', { channel: 'table', text: `${index}` })));
  await host.advance(1000);
  const texts = (await a.see()).chat.map(({ text }) => text);
  expect(texts.sort()).toEqual(['Once.', ...everyone.map((_, index) => `${index}`)].sort());
});

test('a socket catches up with a change of which no news came', async () => {
  const host = await Host.boot();
  const [a, b] = await host.position(BIDDING);
  const rival = await host.rival();
  const { news } = rival.service.store.database;
  if (news) vi.spyOn(news, 'announce').mockResolvedValue();
  const wire = await b.connect();
  await host.advance(0);
  await rival.guest(a).answer({ action: 'pass' });
  await rival.guest(a).do('say', { channel: 'table', text: 'Your turn.' });
  expect((await wire.picture()).views[0].prompt).toBeNull();
  await host.advance(1000);
  const picture = await wire.picture();
  expect([picture.views[0].prompt.kind, picture.chat.length]).toEqual(['bid', 1]);
  expect(picture).toEqual(await b.see());
});

test('a room that catches up across a chapter has the same log as one that is read whole', async () => {
  const host = await Host.boot();
  const people = await host.game(THREE);
  await host.playUntil(people, (game) => game.state.turn === 1 && game.state.phase === 'bidding');
  const rival = await host.rival();
  const { code } = people[0];
  await rival.guest(people[0]).see();
  await host.service.rooms.change(code, (room) => {
    for (let count = 0; count < 250; count++) room.note(`Note ${count}.`, host.now);
  });
  await (await prompted(people))[0].answer();
  await rival.advance(1000);
  const history = (server) => server.service.rooms.read(code, (room) => room.log.told());
  expect(await history(rival)).toEqual(await history(await host.rival()));
  expect((await history(rival)).length).toBeGreaterThan(250);
});

test('any text that a player or the admin sends is safe in a query', async () => {
  const host = await Host.boot();
  const [a] = await host.lobby(1);
  await a.do('say', { channel: 'table', text: "'); drop table rooms; -- \\u0000 🪱 $1 ?" });
  const before = await a.see();
  await host.restart();
  expect(await a.see()).toEqual(before);
  for (const q of ['%00', '%25', '!', '%27'])
    expect(await host.admin(`/rooms?q=${q}`)).toMatchObject({ status: 200, rooms: [] });
  expect((await host.admin('/rooms?q=a&stalledMinutes=0')).status).toBe(200);
});

test.runIf(CLUSTER)('servers that start at once make the tables once', async () => {
  const place = { data: tempFolder() };
  place.databaseUrl = await databaseFor(place.data);
  const opened = await Promise.all(Array.from({ length: 6 }, () => openDatabase(place)));
  expect(await opened[0].db.selectFrom('kanly_format').selectAll().execute()).toMatchObject([{ format: FORMAT }]);
  await Promise.all(opened.map((each) => each.close()));
});

test('a migration that fails leaves no table behind', async () => {
  const host = await Host.boot();
  const data = tempFolder();
  const other = Object.assign(Object.create(host), { data, databaseUrl: CLUSTER && (await databaseFor(data)) });
  await other.sql('create table chat (theirs text)');
  await expect(openDatabase(other)).rejects.toThrow(/^Cannot keep games in .*"chat" already exists/);
  await expect((async () => other.sql('select * from rooms'))()).rejects.toThrow(/no such table|does not exist/);
});

test('a database from a newer release is refused, and left as it is', async () => {
  const host = await Host.boot();
  await host.sql('update kanly_format set format = 99');
  await expect(createServer({ data: host.data, databaseUrl: host.databaseUrl })).rejects.toThrow(
    `it was written by a newer Kanly, in format 99. This one reads up to format ${FORMAT}.`,
  );
  expect(await host.sql('select format from kanly_format')).toEqual([{ format: 99 }]);
});
