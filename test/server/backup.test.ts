import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { RESTART_GRACE_MS } from '../../src/server/play/timing';
import { backUp } from '../../src/server/storage/backup';
import { readBackupFile, writeBackupFile } from '../../src/server/storage/backup-file';
import { ROOMS_AT_ONCE } from '../../src/server/storage/bundles';
import { openDatabase } from '../../src/server/storage/open';
import { restore } from '../../src/server/storage/restore';
import { DATABASE_FILE } from '../../src/server/storage/sqlite';
import { CLUSTER } from '../postgres/database';
import { BIDDING, Host, tempFolder } from './harness';

const PASS = { action: 'pass' };
const newFile = () => join(tempFolder(), 'games.kanly');

/** On a connection of its own, as the commands have. */
async function beside(host, work) {
  const database = await openDatabase(host);
  return work(database).finally(() => database.close());
}

async function backup(host) {
  const file = newFile();
  return { file, ...(await beside(host, (database) => backUp(database, file))) };
}

function restoreTo(host, file, plan = {}) {
  return readBackupFile(file, (saved) =>
    beside(host, (database) => restore(saved, database, { differing: 'refuse', now: host.now, ...plan })),
  );
}

const DRIVERS = CLUSTER
  ? [
      ['SQLite', 'PostgreSQL'],
      ['PostgreSQL', 'SQLite'],
      ['PostgreSQL', 'PostgreSQL'],
    ]
  : [['SQLite', 'SQLite']];

test.each(DRIVERS)('a backup of %s carries games, seats, history and receipts into a running %s', async (from, to) => {
  const host = await Host.boot({ sqlite: from === 'SQLite' });
  const people = await host.position(BIDDING);
  const [a, b] = people;
  await host.service.rooms.change(a.code, (room) => {
    for (let count = 0; count < 200; count++) room.note('A note.', host.now);
  });
  const input = { ...(await a.input(PASS)), requestId: 'already-done' };
  await a.do('input', input);
  await a.do('say', { channel: 'table', text: 'Muad’Dib 🪱' });
  const { key } = await a.get('/api/push-key');
  const { file, rooms, damaged } = await backup(host);
  expect([rooms, damaged, readdirSync(join(file, '..'))]).toEqual([1, [], ['games.kanly']]);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);

  const target = await Host.boot({ sqlite: to === 'SQLite' });
  expect(await restoreTo(target, file)).toMatchObject({ added: [a.code], ownSecrets: ['admin-key'] });
  expect(await restoreTo(target, file)).toMatchObject({ added: [], same: [a.code] });
  for (const person of people) expect(await target.guest(person).see()).toEqual(await person.see());
  for (const url of ['/api/games', `/api/rooms/${a.code}/replay?line=3`])
    expect(await target.guest(a).get(url)).toEqual(await a.get(url));
  expect(await target.guest(a).get('/api/push-key')).toMatchObject({ key });
  expect(await target.guest(a).try('input', input)).toMatchObject({ error: 'repeated' });
  await target.guest(b).answer(PASS);
  expect((await target.admin('/log')).acts).toMatchObject([{ act: 'restore-backup' }, { act: 'restore-backup' }]);
});

test('a backup has all rooms as they stood at one moment, whatever is played meanwhile', async () => {
  const host = await Host.boot();
  const codes = [];
  for (let count = 0; count < 2 * ROOMS_AT_ONCE + 1; count++) codes.push((await host.lobby(1))[0].code);
  const setPace = (paceMs) =>
    Promise.all(codes.map((code) => host.service.rooms.change(code, (room) => (room.record.settings.paceMs = paceMs))));
  await setPace(0);
  const { database } = host.service.store;
  const file = newFile();
  let rounds = 0;
  // Every room changes, in one commit, after each query that the backup makes.
  const meddler = {
    transformQuery: ({ node }) => node,
    transformResult: ({ result }) => setPace(++rounds).then(() => result),
  };
  await backUp({ snapshot: (read) => database.snapshot((db) => read(db.withPlugin(meddler))) }, file);
  const saved = await readBackupFile(file, (db) => db.selectFrom('rooms').select('record').execute());
  expect(saved.map(({ record }) => JSON.parse(record).settings.paceMs)).toEqual(codes.map(() => 0));
  expect(rounds).toBeGreaterThan(10);
});

test('a room that has moved on is replaced only on request, and what was there can be brought back', async () => {
  const host = await Host.boot();
  const [a, b] = await host.position(BIDDING);
  const early = await b.log();
  const { file } = await backup(host);
  await a.answer(PASS);
  const [newer] = await host.lobby(1);
  const wire = await b.connect();
  const [late, stored] = [await b.see(), await host.dump()];

  await expect(restoreTo(host, file)).rejects.toThrow(new RegExp(`Nothing was restored.*${a.code}.*--replace`));
  await expect(restoreTo(host, file, { rooms: [newer.code] })).rejects.toThrow(`has no room ${newer.code}`);
  const unwritable = { saveTo: join(tempFolder(), 'absent', 'file') };
  await expect(restoreTo(host, file, { differing: unwritable })).rejects.toThrow('ENOENT');
  expect(await host.dump()).toBe(stored);
  expect(await restoreTo(host, file, { differing: 'keep' })).toMatchObject({ kept: [a.code], replaced: [] });
  expect(await b.see()).toEqual(late);

  const saveTo = newFile();
  expect(await restoreTo(host, file, { differing: { saveTo } })).toMatchObject({ replaced: [a.code] });
  await host.advance(1000);
  expect([await b.log(), await wire.picture()]).toEqual([early, await b.see()]);
  expect((await newer.room()).status).toBe('lobby');
  await restoreTo(host, saveTo, { differing: { saveTo: newFile() } });
  await host.advance(1000);
  expect(await wire.picture()).toEqual(late);
});

test('a server cannot write over a restored room from its memory', async () => {
  const host = await Host.boot();
  const [a, b] = await host.position(BIDDING);
  const { file } = await backup(host);
  await a.answer(PASS);
  const input = await b.input(PASS);
  await restoreTo(host, file, { differing: { saveTo: newFile() } });
  expect(await b.try('input', input)).toMatchObject({ error: 'stale' });
  expect(await host.steps('player')).toEqual([]);
});

test('the clocks of a restored game wait for its players, and then run', async () => {
  const host = await Host.boot();
  const [a] = await host.position(BIDDING, { timing: { mode: 'live', moveSeconds: 10, bankMinutes: 0 } });
  const target = await Host.boot({}, host.now - 1);
  await target.leap(3_600_000);
  await restoreTo(target, (await backup(host)).file);
  await target.advance(RESTART_GRACE_MS - 1);
  expect(await target.steps('clock')).toEqual([]);
  await target.advance(1);
  expect(await target.steps('clock')).toMatchObject([{ input: { seat: a.faction } }]);
});

test('a backup names a damaged room, and that room alone can be restored from an earlier one', async () => {
  const host = await Host.boot();
  const [[a], [other]] = [await host.position(BIDDING), await host.position(BIDDING)];
  const [{ file }, before] = [await backup(host), await a.see()];
  await other.answer(PASS);
  await host.restart(1, () => host.sql("update rooms set game = '{' where code = ?", a.code));
  expect((await backup(host)).damaged).toEqual([a.code]);
  const saveTo = newFile();
  expect(await restoreTo(host, file, { rooms: [a.code], differing: { saveTo } })).toMatchObject({ replaced: [a.code] });
  expect([await a.see(), (await other.view()).prompt]).toEqual([before, null]);
  expect(await readBackupFile(saveTo, (db) => db.selectFrom('rooms').select('game').execute())).toEqual([
    { game: '{' },
  ]);
});

test('a file that is not a whole backup is refused with the reason', async () => {
  const host = await Host.boot({ sqlite: true });
  await host.position(BIDDING);
  const whole = readFileSync((await backup(host)).file);
  const flipped = (at) => Buffer.from(whole).fill(whole[at] ^ 1, at, at + 1);
  const file = newFile();
  const cases = [
    ['', 'is empty'],
    ['{"rooms":[]}', 'not a Kanly backup'],
    [whole.subarray(0, 10), 'cut short'],
    [whole.subarray(0, 4096), `cut short, at 4096 of ${whole.length} bytes`],
    [whole.subarray(0, -1), 'cut short'],
    [Buffer.concat([whole, Buffer.from('\n')]), 'damaged or changed'],
    ...[30, 61, 200, whole.length - 1].map((at) => [flipped(at), /damaged or changed|cut short/]),
    [gzipSync(whole), 'gunzip'],
    [readFileSync(join(host.data, DATABASE_FILE)), 'not one that `kanly backup` wrote'],
  ];
  for (const [content, reason] of cases) {
    writeFileSync(file, content);
    await expect(restoreTo(host, file)).rejects.toThrow(reason);
  }
  await writeBackupFile(file, (db) => db.updateTable('kanly_format').set({ format: 99 }).execute());
  await expect(restoreTo(host, file)).rejects.toThrow('newer Kanly, in format 99');
});

test('a backup that fails leaves no file, and an earlier one as it was', async () => {
  const file = newFile();
  writeFileSync(file, 'earlier');
  await expect(writeBackupFile(file, () => Promise.reject(new Error('The disk is full.')))).rejects.toThrow('full');
  expect([readdirSync(join(file, '..')), readFileSync(file, 'utf8')]).toEqual([['games.kanly'], 'earlier']);
});
