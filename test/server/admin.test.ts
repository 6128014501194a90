import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AdminLog, CLOSE_NO_ROOM, Tables } from '../../src/protocol';
import { firstAdminKey } from '../../src/server/admin';
import { DAY_MS, MINUTE_MS } from '../../src/server/play/timing';
import { DATABASE_FILE } from '../../src/server/storage/sqlite';
import { BIDDING, Host, tempFolder } from './harness';

const found = async (host, query) => Tables.parse(await host.admin(`/rooms?${query}`)).rooms.map((room) => room.code);

test('the key is given once, and stored only hashed', async () => {
  const host = await Host.boot();
  expect(await firstAdminKey(host.service.store.office)).toBeNull();
  expect(JSON.stringify(host.sql('select * from secrets'))).not.toContain(host.adminKey);
  expect((await host.admin('/log')).status).toBe(200);
});

test('the admin finds rooms by name, code, state and stalling, and sees no hand', async () => {
  const host = await Host.boot();
  const [a] = await host.position({ ...BIDDING, factions: { ...BIDDING.factions, guild: { hand: ['lasgun'] } } });
  await host.leap(30 * MINUTE_MS);
  const [fresh] = await host.position(BIDDING);
  const lobby = host.person();
  await lobby.create('/api/rooms', { name: "100% Éowyn's" });
  for (const q of ['éOWYN', '%', "'", lobby.code.slice(0, 7), `http://dune.test/r/${lobby.code}`])
    expect(await found(host, `q=${encodeURIComponent(q)}`), q).toEqual([lobby.code]);
  expect(await found(host, 'q=_')).toEqual([]);
  expect(await found(host, 'status=lobby')).toEqual([lobby.code]);
  expect(await found(host, 'stalledMinutes=0')).toEqual([a.code, fresh.code]);
  const stalled = await host.admin('/rooms?stalledMinutes=30');
  expect(stalled.rooms).toMatchObject([{ waits: [{ member: 'm1', since: host.now - 30 * MINUTE_MS }] }]);
  expect(stalled).toEqual({ status: 200, ...Tables.parse(stalled) });
  expect(JSON.stringify(stalled)).not.toContain('lasgun');
});

test('the admin pauses, mutes and seats a bot, and each act is logged once', async () => {
  const host = await Host.boot();
  const [a, b] = await host.position(BIDDING);
  const act = (name, body = {}) => host.advance(1).then(() => host.admin(`/rooms/${a.code}/${name}`, body));
  await act('pause', { paused: true, requestId: 'pause-this' });
  expect((await act('pause', { paused: true, requestId: 'pause-this' })).error).toBe('repeated');
  await a.fails('conflict', 'pause', { paused: false });
  await a.fails('conflict', 'input', await a.input());
  await act('pause', { paused: false });
  await act('mute', { member: 'm2', muted: true });
  await b.fails('forbidden', 'say', { channel: 'private', to: 'm1', text: 'hello' });
  await act('mute', { member: 'm2', muted: false });
  await b.do('say', { channel: 'table', text: 'hello' });
  expect((await act('bot', { member: 'm9' })).error).toBe('not-found');
  await act('bot', { member: 'm1' });
  expect((await b.room()).members[0]).toMatchObject({ bot: 'medium', standIn: 'admin' });
  const { acts } = AdminLog.parse(await host.admin('/log'));
  expect(acts.map((each) => each.act)).toEqual(['bot', 'mute', 'mute', 'pause', 'pause']);
  const details = { member: 'm1', name: (await b.room()).members[0].name };
  expect(acts[0]).toEqual({ at: host.now, act: 'bot', room: a.code, details, address: '127.0.0.1' });
});

test('a room is closed, archived and removed without losing its secrets or its time, and restored as it was', async () => {
  const host = await Host.boot();
  const [a] = await host.position(BIDDING, { public: true, timing: { mode: 'days', days: 1 } });
  const act = (name) => host.admin(`/rooms/${a.code}/${name}`, {});
  const lists = async () => [(await a.get('/api/games')).rooms.length, (await a.get('/api/tables')).rooms.length];
  const before = await a.view();
  await act('close');
  await a.fails('conflict', 'input', await a.input());
  expect([(await a.get(`/api/rooms/${a.code}/export`)).error, await lists()]).toEqual(['conflict', [1, 0]]);
  await act('archive');
  expect([await a.view(), await lists()]).toEqual([before, [0, 0]]);
  const wire = await a.connect();
  await act('remove');
  expect([await wire.closed, await (await a.connect()).closed]).toEqual([CLOSE_NO_ROOM, CLOSE_NO_ROOM]);
  expect(await a.see()).toEqual(await host.person('22222222').see());
  expect(await found(host, 'standing=removed')).toEqual([a.code]);
  await host.leap(3 * DAY_MS);
  await act('restore');
  expect([await a.view(), await lists()]).toEqual([before, [1, 1]]);
  expect((await a.room()).waits[0].deadline).toBe(host.now + DAY_MS);
  expect((await host.admin('/log')).acts).toHaveLength(4);
});

test('a backup taken in play stays on the server, is logged, and serves the same game', async () => {
  const host = await Host.boot();
  const [a] = await host.position(BIDDING);
  const backup = await host.admin('/backup', {});
  expect(backup).toEqual({
    status: 201,
    file: expect.stringMatching(/^backups.kanly-.*\.sqlite$/),
    bytes: expect.any(Number),
  });
  expect((await host.admin('/log')).acts).toMatchObject([{ act: 'backup', details: { file: backup.file } }]);
  const data = tempFolder();
  copyFileSync(join(host.data, backup.file), join(data, DATABASE_FILE));
  const restored = Object.assign((await Host.boot({ data })).person(a.code), { secret: a.secret });
  expect(await restored.see()).toEqual(await a.see());
});
