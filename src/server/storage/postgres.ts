import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import { reasonOf, StorageError } from '../errors';
import type { Database, Opening } from './database';
import { Listener } from './listener';
import { checkCurrent, migrate } from './migrations';
import type { Tables } from './schema';

const CHANNEL = 'kanly_rooms';
/** "Kanl" in ASCII. */
const MIGRATION_LOCK = 0x4b616e6c;
const CONNECTIONS = 10;
const CONNECT_MS = 5000;
const QUERY_MS = 8000;
const UNDEFINED_TABLE = '42P01';

/** An answer must mean that the change is on disk, and a server that froze must not keep its rooms locked. */
const SESSION = `select set_config('idle_in_transaction_session_timeout', '10s', false),
  case current_setting('synchronous_commit') when 'off' then set_config('synchronous_commit', 'on', false) end`;

function configOf(connectionString: string): pg.ClientConfig {
  // Every `bigint` is a time or a count, which a number holds.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return { connectionString, types, application_name: 'kanly', connectionTimeoutMillis: CONNECT_MS, keepAlive: true };
}

/** A pool that outlives the loss of any connection, and never lends one again that has stopped answering. */
function poolOf(config: pg.PoolConfig): PostgresPool {
  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits it, though its type says void.
  const pool = new pg.Pool({ ...config, onConnect: (client) => client.query(SESSION) });
  // The query in hand fails too, and that is where the loss is dealt with.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => {
    client.on('error', () => undefined);
    // A database that has gone silent never answers a goodbye, and waiting for that would hold up a shutdown.
    const { stream } = client.connection;
    stream.once('finish', () => stream.destroy());
  });
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      let lost: Error | undefined;
      const query = async (text: string, values: unknown[]): Promise<pg.QueryResult> => {
        if (lost) throw lost;
        return client.query(text, values).catch((error: Error) => {
          if (!(error instanceof pg.DatabaseError) || error.severity === 'FATAL') lost = error;
          throw error;
        });
      };
      // Kysely's type also asks for cursors, which no query here uses.
      return { query, release: () => client.release(lost) } as unknown as PostgresPoolClient;
    },
  };
}

function queriesOn(config: pg.PoolConfig): Kysely<Tables> {
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: poolOf(config) }) });
}

/** For work that takes as long as it takes. */
async function apart<T>(config: pg.ClientConfig, work: (db: Kysely<Tables>) => Promise<T>): Promise<T> {
  const db = queriesOn({ ...config, max: 1 });
  try {
    return await db.transaction().execute(work);
  } finally {
    await db.destroy();
  }
}

async function prepare(db: Kysely<Tables>, { asItIs }: Opening): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and names and chat need UTF8.`);
  if (asItIs) return checkCurrent(db);
  await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
  await migrate(db);
}

function nameOf(config: pg.ClientConfig): string {
  try {
    const { host, port, database } = new pg.Client(config);
    return `the PostgreSQL database ${database} at ${host}:${port}`;
  } catch (error) {
    // The address is not quoted, since it may hold a password.
    throw new StorageError(`DATABASE_URL cannot be used: ${reasonOf(error)}`);
  }
}

export async function openPostgres(url: string, opening: Opening = {}): Promise<Database> {
  const config = configOf(url);
  const name = nameOf(config);
  await apart(config, (db) => prepare(db, opening)).catch((cause: { code?: string }) => {
    if (opening.asItIs && cause.code === UNDEFINED_TABLE)
      throw new StorageError(`No server keeps its games in ${name}.`);
    throw new StorageError(`Cannot keep games in ${name}: ${reasonOf(cause)}`, { cause });
  });
  const impatient = { ...config, query_timeout: QUERY_MS };
  const db = queriesOn({ ...impatient, max: CONNECTIONS });
  let listener: Listener | undefined;
  return {
    db,
    name,
    news: {
      async announce(within, from, codes) {
        const payloads = codes.map((code) => `${from} ${code}`);
        await sql`select pg_notify(${CHANNEL}, payload) from unnest(${payloads}::text[]) as payload`.execute(within);
      },
      listen(hear) {
        listener = new Listener(impatient, CHANNEL, (payload) => {
          const [from = '', code = ''] = payload.split(' ');
          hear(from, code);
        });
      },
    },
    snapshot: (read) =>
      apart(config, async (within) => {
        await sql`set transaction isolation level repeatable read, read only`.execute(within);
        // It locks no room, and flushing a large backup takes a while.
        await sql`set local idle_in_transaction_session_timeout = 0`.execute(within);
        return read(within);
      }),
    close() {
      listener?.close();
      return db.destroy();
    },
  };
}
