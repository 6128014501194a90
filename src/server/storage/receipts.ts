import type { Kysely } from 'kysely';
import { checksumOf, verify } from './checksum';
import { prepared } from './prepared';
import type { Tables } from './schema';
import type { Receipt } from './store';

/** No retry comes later than this many commits after its request. */
const RETRIED_WITHIN = 100;

type Row = Tables['requests'];

export function receiptChecksum({ key, fingerprint, room, version }: Omit<Row, 'checksum'>): number {
  return checksumOf(key, fingerprint, room, version);
}

function check(row: Row): void {
  verify('A request', row.checksum, receiptChecksum(row));
}

const selectReceipt = prepared((db, { key }: Pick<Row, 'key'>) =>
  db.selectFrom('requests').selectAll().where('key', '=', key),
);
const insertReceipt = prepared((db, row: Row) => db.insertInto('requests').values(row));

export async function findReceipt(db: Kysely<Tables>, keys: string[]): Promise<Row | undefined> {
  for (const key of keys) {
    const [row] = await selectReceipt(db, { key });
    if (!row) continue;
    check(row);
    return row;
  }
  return undefined;
}

/** A receipt whose key is damaged is never found, so its request could be carried out again. */
export async function checkLatestReceipts(db: Kysely<Tables>, room: string, version: number, known = 0): Promise<void> {
  const query = db.selectFrom('requests').selectAll().where('room', '=', room);
  (await query.where('version', '>=', Math.max(known, version - RETRIED_WITHIN)).execute()).forEach(check);
}

export async function writeReceipt(
  db: Kysely<Tables>,
  room: string,
  version: number,
  { keys, fingerprint }: Receipt,
): Promise<void> {
  for (const key of keys) {
    const checksum = receiptChecksum({ key, fingerprint, room, version });
    await insertReceipt(db, { key, fingerprint, room, version, checksum });
  }
}

/** A finished game keeps only the receipt of its making and those that may still be retried. */
export async function dropOldReceipts(db: Kysely<Tables>, room: string, version: number): Promise<void> {
  const receipts = db.deleteFrom('requests').where('room', '=', room);
  await receipts
    .where('version', '>', 0)
    .where('version', '<', version - RETRIED_WITHIN)
    .execute();
}
