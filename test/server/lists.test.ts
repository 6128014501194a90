import { expect, test } from 'vitest';
import { MyGames, PAGE_SIZE, Tables } from '../../src/protocol';
import { DAY_MS } from '../../src/server/play/timing';
import { BIDDING, Host } from './harness';

test('my games say whose move it is, and leave with the seat', async () => {
  const host = await Host.boot();
  const [a, b] = await host.position(BIDDING);
  const lobby = Object.assign(host.person(), { secret: a.secret });
  await host.advance(1000);
  await lobby.create('/api/rooms', { name: 'A' });
  const games = async (person) => MyGames.parse(await person.get('/api/games')).rooms;
  expect(await games(a)).toMatchObject([
    { code: lobby.code, status: 'lobby', yourMove: false },
    { code: a.code, status: 'playing', you: 'm1', yourMove: true, phase: 'bidding', waits: [{ faction: 'harkonnen' }] },
  ]);
  expect(await games(b)).toMatchObject([{ you: 'm2', yourMove: false, awaited: ['m1'] }]);
  await a.answer({ action: 'pass' });
  await lobby.do('leave');
  expect([await games(a), await games(b)]).toMatchObject([[{ yourMove: false }], [{ yourMove: true }]]);
  expect(await games(host.person())).toEqual([]);
});

test('only public tables are listed, lobbies first, a page at a time', async () => {
  const host = await Host.boot();
  const listed = async (query = '') => Tables.parse(await host.person().get(`/api/tables${query}`));
  const [playing] = await host.game(['guild', 'emperor'], { public: true });
  const [a, b] = await host.lobby(2);
  await b.do('ready', { ready: true });
  expect((await listed()).rooms.map((room) => room.code)).toEqual([playing.code]);
  await a.do('settings', { public: true });
  expect((await listed()).rooms).toMatchObject([
    { code: a.code, members: [{}, { ready: true }] },
    { code: playing.code },
  ]);
  await playing.do('settings', { public: false });
  await a.do('leave');
  await b.do('leave');
  expect((await listed()).rooms).toEqual([]);
  await Promise.all(
    Array.from({ length: PAGE_SIZE + 1 }, () => a.post('/api/rooms', { name: 'A', settings: { public: true } })),
  );
  expect([await listed(), await listed('?page=1')].map(({ rooms, more }) => [rooms.length, more])).toEqual([
    [PAGE_SIZE, true],
    [1, false],
  ]);
  expect((await a.get('/api/tables?page=-1')).error).toBe('malformed');
});

test('a public table leaves the list after two weeks in which nothing happened, and comes back when something does', async () => {
  const host = await Host.boot();
  const [a] = await host.lobby(1, { public: true });
  const count = async () => (await a.get('/api/tables')).rooms.length;
  await host.leap(14 * DAY_MS - 1);
  expect(await count()).toBe(1);
  await host.leap(1);
  expect(await count()).toBe(0);
  await host.person(a.code).do('join', { name: 'B' });
  expect(await count()).toBe(1);
});

test('presence follows the open sockets', async () => {
  const host = await Host.boot();
  const [a, b] = await host.lobby(2);
  const wire = await a.connect();
  const [phone, laptop] = [await b.connect(), await b.connect(), await host.person(a.code).connect()];
  expect((await wire.picture()).presence).toEqual({ members: ['m1', 'm2'], spectators: 1 });
  phone.socket.close();
  laptop.socket.close();
  await expect.poll(async () => (await wire.picture()).presence.members, { timeout: 20_000 }).toEqual(['m1']);
});
