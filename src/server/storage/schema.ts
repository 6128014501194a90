import type { Kysely, Migration } from 'kysely';

/** JSON is kept as text, and times as milliseconds since 1970. */
export interface Tables {
  rooms: {
    code: string;
    version: number;
    status: string;
    /** A `RoomRecord`. */
    record: string;
    /** A `SavedGame`. */
    game: string | null;
    /** When a clock or a bot next needs the room, whether or not anyone is connected. */
    due_at: number | null;
    saved_at: number;
  };
  steps: {
    room: string;
    number: number;
    cause: string;
    input: string | null;
    /** Null where there were none. */
    events: string | null;
    /** A JSON patch from the state before the step to the state after it. */
    patch: string;
    at: number;
  };
  /** The requests that were carried out. */
  requests: { key: string; fingerprint: string; room: string };
}

export const MIGRATIONS: Record<string, Migration> = {
  '001-rooms': {
    async up(db: Kysely<unknown>): Promise<void> {
      await db.schema
        .createTable('rooms')
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('due_at', 'bigint')
        .addColumn('saved_at', 'bigint', (column) => column.notNull())
        .addColumn('record', 'text', (column) => column.notNull())
        .addColumn('game', 'text')
        .execute();
      await db.schema.createIndex('rooms_due').on('rooms').column('due_at').execute();
      await db.schema
        .createTable('steps')
        .addColumn('room', 'text', (column) => column.notNull().references('rooms.code'))
        .addColumn('number', 'integer', (column) => column.notNull())
        .addColumn('cause', 'text', (column) => column.notNull())
        .addColumn('at', 'bigint', (column) => column.notNull())
        .addColumn('input', 'text')
        .addColumn('events', 'text')
        .addColumn('patch', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('steps_key', ['room', 'number'])
        .execute();
      await db.schema
        .createTable('requests')
        .addColumn('key', 'text', (column) => column.primaryKey())
        .addColumn('fingerprint', 'text', (column) => column.notNull())
        .addColumn('room', 'text', (column) => column.notNull().references('rooms.code'))
        .execute();
    },
  },
};
