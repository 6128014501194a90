import jsonPatch from 'fast-json-patch';
import { expect, test, vi } from 'vitest';
import { IDLE_MS } from '../../src/server/rooms';
import { createServer } from '../../src/server/server';
import { Host, inWindow, prompted } from './harness';

const THREE = ['atreides', 'harkonnen', 'emperor'];
const seeAll = (people) => Promise.all(people.map((person) => person.see()));
const withoutClocks = (snapshots) => snapshots.map((snapshot) => ({ ...snapshot, clock: null }));
const inputsStored = (host) => host.sql("select * from steps where step ->> 'cause' = 'player'").length;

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
  await host.restart(1, () => host.sql("update rooms set game = json_set(game, '$.inputs[0].hash', 'changed')"));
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
  expect([(await wire.received()).length, heard, inputsStored(host)]).toEqual([1, [], 0]);
  finish();
  await Promise.all([answered, seen]);
  expect([(await wire.received()).length, inputsStored(host)]).toEqual([2, 1]);
});

test('a server that loses the swap reloads the room and checks the input again', async () => {
  const host = await Host.boot();
  const people = await host.game(['atreides', 'emperor', 'guild']);
  const [a, b, c] = people;
  await host.playUntil(people, (game) => game.waiting.length === 3);
  const wire = await a.connect();
  const rival = await Host.boot({ data: host.data });
  const elsewhere = (person) => Object.assign(rival.person(a.code), { secret: person.secret, faction: person.faction });
  const stored = inputsStored(host);

  const late = await a.input();
  await elsewhere(a).answer();
  expect(await a.try('input', late)).toMatchObject({ error: 'stale' });
  await elsewhere(b).answer();
  await c.answer();
  expect(inputsStored(host)).toBe(stored + 3);
  expect(await wire.picture()).toEqual(await a.see());
});

test('a failed write gives a 503 and shows nothing, and the same request works once the disk does', async () => {
  const host = await Host.boot();
  const [a] = await prompted(await host.game(THREE));
  const wire = await a.connect();
  host.sql("create trigger full before insert on steps begin select raise(abort, 'disk full'); end");
  const input = { ...(await a.input()), requestId: 'try-this-again' };
  expect((await a.fails('unavailable', 'input', input)).status).toBe(503);
  expect(await wire.received()).toHaveLength(1);
  host.sql('drop trigger full');
  await a.do('input', input);
  expect(inputsStored(host)).toBe(1);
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
  const setPace = (paceMs) =>
    Promise.allSettled(
      codes.map((code) => host.service.rooms.change(code, (room) => (room.record.settings.paceMs = paceMs))),
    );
  const transactions = vi.spyOn(host.service.store.db, 'transaction');
  await setPace(1);
  expect(transactions).toHaveBeenCalledTimes(1);
  host.sql(
    `create trigger bad before update on rooms when old.code = '${codes[1]}' begin select raise(abort, 'no'); end`,
  );
  expect((await setPace(2)).map((result) => result.status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
});

test('an idle room leaves memory and comes back the same, while a damaged one stops only itself', async () => {
  const host = await Host.boot();
  const [a] = await host.game(THREE, { windows: 'quick' });
  const [b] = await host.game(THREE, { windows: 'quick' });
  const before = await a.see();
  await host.advance(IDLE_MS + 1000);
  expect(host.service.rooms.isCached(a.code)).toBe(false);
  host.sql("update rooms set game = '{' where code = ?", b.code);
  expect((await b.fails('unavailable', 'settings', { paceMs: 0 })).status).toBe(503);
  expect(await a.see()).toEqual(before);
});

test('a database from a newer release is refused', async () => {
  const host = await Host.boot();
  host.sql("insert into kysely_migration values ('999-later', '2099-01-01')");
  await expect(createServer({ data: host.data })).rejects.toThrow('newer Kanly');
});
