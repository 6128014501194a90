import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely, Migration } from 'kysely';

/** JSON is kept as text, times as milliseconds since 1970, and truth as 0 or 1. */
export interface Tables {
  rooms: {
    code: string;
    version: number;
    status: string;
    standing: string;
    /** It is on the public list. */
    listed: number;
    /** When a clock, a vote or a bot next needs the room, whether or not anyone is connected. */
    due_at: number | null;
    saved_at: number;
    /** Unlike `saved_at`, this tells nothing of private acts. */
    moved_at: number;
    waiting_since: number | null;
    /** The code and the names, in lower case. */
    search: string;
    /** A `Summary`, so that a list opens no room. */
    summary: string;
    /** A `RoomRecord`. */
    record: string;
    /** A `SavedGame`. */
    game: string | null;
  };
  seats: { owner: string; room: string; member: string | null };
  /** The latest steps, until they are packed into a chapter. */
  steps: {
    room: string;
    number: number;
    /** Null where there were none. */
    events: string | null;
    /** The rest of a `Step`. */
    step: string;
  };
  /** Deflated JSON. `ending` is the `Position` after the last step, from which the next chapter is read. */
  chapters: { room: string; last: number; events: Uint8Array; ending: Uint8Array; steps: Uint8Array };
  chat: { room: string; number: number; message: string };
  /** The requests that were carried out. */
  requests: { key: string; fingerprint: string; room: string; version: number };
  /** Notifications that have yet to be sent. */
  outbox: { id: string; due_at: number; notice: string };
  /** Until when a service has asked to be left alone. */
  backoffs: { bucket: string; until: number };
  admin_log: { id: string; at: number; act: string };
  /** The admin key's hash and the Web Push key pair. */
  secrets: { name: string; value: string };
}

export interface Database {
  db: Kysely<Tables>;
  /** Writes a whole and consistent copy while games go on. */
  backup(name: string): Promise<{ file: string; bytes: number }>;
}

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const primary = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

function ofRoom(db: Kysely<unknown>, table: string): CreateTableBuilder<string, string> {
  return db.schema.createTable(table).addColumn('room', 'text', (column) => column.notNull().references('rooms.code'));
}

export const MIGRATIONS: Record<string, Migration> = {
  '001-rooms': {
    async up(db: Kysely<unknown>): Promise<void> {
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
          .addPrimaryKeyConstraint('steps_key', ['room', 'number']),
        ofRoom(db, 'chapters')
          .addColumn('last', 'integer', required)
          .addColumn('events', 'bytea', required)
          .addColumn('ending', 'bytea', required)
          .addColumn('steps', 'bytea', required)
          .addPrimaryKeyConstraint('chapters_key', ['room', 'last']),
        ofRoom(db, 'chat')
          .addColumn('number', 'integer', required)
          .addColumn('message', 'text', required)
          .addPrimaryKeyConstraint('chat_key', ['room', 'number']),
        ofRoom(db, 'requests')
          .addColumn('key', 'text', primary)
          .addColumn('fingerprint', 'text', required)
          .addColumn('version', 'integer', required),
        schema.createIndex('requests_room').on('requests').columns(['room', 'version']),
        schema
          .createTable('outbox')
          .addColumn('id', 'text', primary)
          .addColumn('due_at', 'bigint', required)
          .addColumn('notice', 'text', required),
        schema.createIndex('outbox_due').on('outbox').column('due_at'),
        schema.createTable('backoffs').addColumn('bucket', 'text', primary).addColumn('until', 'bigint', required),
        schema
          .createTable('admin_log')
          .addColumn('id', 'text', primary)
          .addColumn('at', 'bigint', required)
          .addColumn('act', 'text', required),
        schema.createTable('secrets').addColumn('name', 'text', primary).addColumn('value', 'text', required),
      ];
      for (const statement of statements) await statement.execute();
    },
  },
};
