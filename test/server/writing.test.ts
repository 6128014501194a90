import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { writeOf } from '../../src/server/storage/room-rows';
import { ThreadWriter, writeBatch } from '../../src/server/storage/writing';
import { CLUSTER } from '../postgres/database';
import { Host, tempFolder } from './harness';

const HELLO = { channel: 'table', text: 'Hello.' };

async function threeRooms(host) {
  return [...(await host.lobby(1)), ...(await host.lobby(1)), ...(await host.lobby(1))];
}

describe.skipIf(CLUSTER)('writing to SQLite', { timeout: 60_000 }, () => {
  test('the thread stores rooms together, fails only the one that is damaged, and says why', async () => {
    const host = await Host.boot({ writingThread: true });
    const people = await threeRooms(host);
    await host.sql('update rooms set checksum = 0 where code = ?', people[1].code);
    const said = await Promise.all(people.map((each) => each.try('say', HELLO)));
    expect(said).toMatchObject([{ status: 200 }, { error: 'damaged' }, { status: 200 }]);
    expect(JSON.stringify(host.logged[0])).toContain('does not match its checksum');
    const stored = await host.sql('select room from chat order by room');
    expect(stored.map(({ room }) => room)).toEqual([people[0].code, people[2].code].sort());
  });

  test("play resumes after a failed write, logged with SQLite's code, and after the thread dies at work", async () => {
    const host = await Host.boot({ writingThread: true });
    const [a] = await host.lobby(1);
    const mend = await host.refuse('insert', 'chat');
    await a.fails('unavailable', 'say', HELLO);
    expect(JSON.stringify(host.logged[0])).toContain('"type":"SqliteError","code":"SQLITE_CONSTRAINT_TRIGGER"');
    await mend();

    const { writer } = host.service.store;
    const [first] = writer.thread.threads;
    const write = writer.write.bind(writer);
    vi.spyOn(writer, 'write').mockImplementationOnce((batch) => (void first.terminate(), write(batch)));
    const { status, error } = await a.try('say', HELLO);
    expect([200, 'repeated']).toContain(error ?? status);
    await a.do('say', HELLO);
    expect(writer.thread.threads).not.toContain(first);
    expect(await host.sql('select number from chat')).toHaveLength(2);
  });

  test('a thread that cannot start fails every batch, and does not hold up closing', async () => {
    const folder = tempFolder();
    const writer = new ThreadWriter(join(folder, 'db'), { filename: join(folder, 'missing.js'), execArgv: [] });
    for (let count = 0; count < 3; count++) await expect(writer.write({ writes: [], keeper: '' })).rejects.toThrow();
    await writer.close();
  });

  test('a batch waits only once for a lock that another program holds', async () => {
    const host = await Host.boot();
    const { rooms, store } = host.service;
    const people = await threeRooms(host);
    const writes = await Promise.all(
      people.map(({ code }) => rooms.read(code, (room) => writeOf(room.toCommit(host.now)))),
    );
    await sql`pragma busy_timeout = 0`.execute(store.db);
    const other = new Sqlite(store.database.file).exec('begin immediate');
    const transactions = vi.spyOn(store.db, 'transaction');
    const outcomes = await writeBatch(store.database, { writes, keeper: store.id });
    other.close();
    expect(outcomes).toMatchObject(Array(3).fill({ error: { code: 'SQLITE_BUSY' } }));
    expect(transactions).toHaveBeenCalledTimes(1);
    expect(await writeBatch(store.database, { writes, keeper: store.id })).toEqual([true, true, true]);
  });
});
