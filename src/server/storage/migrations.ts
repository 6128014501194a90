import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from 'kysely';
import { stateFormat } from '../../rules';
import type { Tables } from './schema';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const primary = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

function ofRoom(db: Kysely<Tables>, table: string): CreateTableBuilder<string, string> {
  return db.schema.createTable(table).addColumn('room', 'text', (column) => column.notNull().references('rooms.code'));
}

async function firstTables(db: Kysely<Tables>): Promise<void> {
  const { schema } = db;
  const statements = [
    schema
      .createTable('rooms')
      .addColumn('code', 'text', primary)
      .addColumn('version', 'integer', required)
      .addColumn('status', 'text', required)
      .addColumn('standing', 'text', required)
      .addColumn('listed', 'integer', required)
      .addColumn('due_at', 'bigint')
      .addColumn('saved_at', 'bigint', required)
      .addColumn('moved_at', 'bigint', required)
      .addColumn('waiting_since', 'bigint')
      .addColumn('keeper', 'text')
      .addColumn('restored_at', 'bigint', required)
      .addColumn('checksum', 'integer', required)
      .addColumn('summary_checksum', 'integer', required)
      .addColumn('search', 'text', required)
      .addColumn('summary', 'text', required)
      .addColumn('record', 'text', required)
      .addColumn('game', 'text'),
    schema.createIndex('rooms_due').on('rooms').column('due_at'),
    schema.createIndex('rooms_listed').on('rooms').columns(['listed', 'moved_at']),
    ofRoom(db, 'seats')
      .addColumn('owner', 'text', required)
      .addColumn('member', 'text')
      .addPrimaryKeyConstraint('seats_key', ['room', 'owner']),
    schema.createIndex('seats_owner').on('seats').column('owner'),
    ofRoom(db, 'steps')
      .addColumn('number', 'integer', required)
      .addColumn('events', 'text')
      .addColumn('step', 'text', required)
      .addColumn('checksum', 'integer', required)
      .addPrimaryKeyConstraint('steps_key', ['room', 'number']),
    ofRoom(db, 'chapters')
      .addColumn('first', 'integer', required)
      .addColumn('last', 'integer', required)
      .addColumn('events', 'bytea', required)
      .addColumn('ending', 'bytea', required)
      .addColumn('steps', 'bytea', required)
      .addPrimaryKeyConstraint('chapters_key', ['room', 'last']),
    ofRoom(db, 'chat')
      .addColumn('number', 'integer', required)
      .addColumn('message', 'text', required)
      .addColumn('checksum', 'integer', required)
      .addPrimaryKeyConstraint('chat_key', ['room', 'number']),
    ofRoom(db, 'requests')
      .addColumn('key', 'text', primary)
      .addColumn('fingerprint', 'text', required)
      .addColumn('version', 'integer', required)
      .addColumn('checksum', 'integer', required),
    schema.createIndex('requests_room').on('requests').columns(['room', 'version']),
    schema
      .createTable('outbox')
      .addColumn('id', 'text', primary)
      .addColumn('due_at', 'bigint', required)
      .addColumn('notice', 'text', required)
      .addColumn('checksum', 'integer', required),
    schema.createIndex('outbox_due').on('outbox').column('due_at'),
    schema.createTable('backoffs').addColumn('bucket', 'text', primary).addColumn('until', 'bigint', required),
    schema
      .createTable('admin_log')
      .addColumn('id', 'text', primary)
      .addColumn('at', 'bigint', required)
      .addColumn('act', 'text', required),
    schema.createTable('secrets').addColumn('name', 'text', primary).addColumn('value', 'text', required),
    schema.createTable('servers').addColumn('id', 'text', primary).addColumn('seen_at', 'bigint', required),
    ofRoom(db, 'presence')
      .addColumn('server', 'text', (column) => column.notNull().references('servers.id').onDelete('cascade'))
      .addColumn('owners', 'text', required)
      .addPrimaryKeyConstraint('presence_key', ['room', 'server']),
  ];
  for (const statement of statements) await statement.execute();
}

/** Each takes the database to the next format. One that has been released is never changed. */
const MIGRATIONS = [firstTables];
export const FORMAT = MIGRATIONS.length;

/** Gives the format of the tables, and throws if they or their games are in a newer one than this release knows. */
async function knownFormat(db: Kysely<Tables>): Promise<number> {
  const row = await db.selectFrom('kanly_format').selectAll().executeTakeFirst();
  if (!row) return 0;
  if (row.format > FORMAT)
    throw new Error(`it was written by a newer Kanly, in format ${row.format}. This one reads up to format ${FORMAT}.`);
  if (row.state_format > stateFormat())
    throw new Error(
      `a newer Kanly saved its games, in format ${row.state_format}. This one reads up to format ${stateFormat()}.`,
    );
  return row.format;
}

/** Needs a transaction that shuts other servers out, so that it happens once and is never left half done. */
export async function migrate(db: Kysely<Tables>): Promise<void> {
  // Every release reads these two columns, so no migration may change them.
  await db.schema
    .createTable('kanly_format')
    .ifNotExists()
    .addColumn('format', 'integer', required)
    .addColumn('state_format', 'integer', required)
    .execute();
  const format = await knownFormat(db);
  for (const migration of MIGRATIONS.slice(format)) await migration(db);
  // Written even if it has not changed, which finds out a database that can only be read.
  const row = { format: FORMAT, state_format: stateFormat() };
  if (format === 0) await db.insertInto('kanly_format').values(row).execute();
  else await db.updateTable('kanly_format').set(row).execute();
}

/** For a command that must not change the tables under a server of an older release. */
export async function checkCurrent(db: Kysely<Tables>): Promise<void> {
  const format = await knownFormat(db);
  if (format < FORMAT) throw new Error(`it is in the older format ${format}. Use the release that serves it.`);
}
