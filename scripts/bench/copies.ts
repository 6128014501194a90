import { sql } from 'kysely';
import { CODE_LENGTH } from '../../src/protocol';
import { hash, randomCode } from '../../src/server/secrets';
import { addBundle, type Bundle, ROOMS_AT_ONCE } from '../../src/server/storage/bundles';
import { checksumOf } from '../../src/server/storage/checksum';
import { stepChecksum } from '../../src/server/storage/history';
import { inParts } from '../../src/server/storage/reading';
import { receiptChecksum } from '../../src/server/storage/receipts';
import { roomChecksum } from '../../src/server/storage/room-rows';
import type { Tables } from '../../src/server/storage/schema';
import { openSqlite } from '../../src/server/storage/sqlite';

function renamed({ room: row, parts }: Bundle, room: string): Bundle {
  const [summary, search] = [
    row.summary.replace(row.code, room),
    row.search.replace(row.code.toLowerCase(), room.toLowerCase()),
  ];
  const own = { ...row, code: room, summary, search, summary_checksum: checksumOf(summary) };
  const rows = <Table extends keyof Tables>(table: Table): Tables[Table][] =>
    (parts[table] ?? []).map((each) => ({ ...each, room }) as unknown as Tables[Table]);
  return {
    room: { ...own, checksum: roomChecksum(own) },
    parts: {
      seats: rows('seats'),
      chapters: rows('chapters'),
      steps: rows('steps').map((step) => ({ ...step, checksum: stepChecksum(step) })),
      chat: rows('chat').map((said) => ({ ...said, checksum: checksumOf(room, said.number, said.message) })),
      requests: rows('requests')
        .map((request) => ({ ...request, key: hash(room + request.key).slice(0, 22) }))
        .map((request) => ({ ...request, checksum: receiptChecksum(request) })),
    },
  };
}

/** Stores every row of each room under a new code, in a new data folder. Gives the codes. */
export async function storeCopies(data: string, bundles: readonly Bundle[]): Promise<string[]> {
  const codes = new Set<string>();
  while (codes.size < bundles.length) codes.add(randomCode(CODE_LENGTH));
  const { db, close } = await openSqlite(data);
  try {
    // The checkpoints still flush, so that the disk is not catching up while it is measured.
    await sql`pragma synchronous = normal`.execute(db);
    for (const part of inParts([...[...codes].entries()], 10 * ROOMS_AT_ONCE))
      await db.transaction().execute(async (within) => {
        for (const [at, code] of part) await addBundle(within, renamed(bundles[at]!, code));
      });
  } finally {
    await close();
  }
  return [...codes];
}
