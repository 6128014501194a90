import type { Kysely } from 'kysely';
import type { Tables } from './schema';

/** How the servers on one database tell each other which rooms have changed. News is only a hint, and can be lost. */
export interface News {
  /** It goes out when the transaction commits. */
  announce(db: Kysely<Tables>, from: string, codes: string[]): Promise<void>;
  listen(hear: (from: string, code: string) => void): void;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  db: Kysely<Tables>;
  /** Where it is, for messages. It holds no password. */
  name: string;
  /** Only SQLite has one. */
  file?: string;
  /** Null where there is only one server. */
  news: News | null;
  /** A long read of one state of the database, which holds up no other query. */
  snapshot<T>(read: (db: Kysely<Tables>) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** With a `databaseUrl` games are kept in PostgreSQL, and otherwise in the `data` folder. */
export interface Place {
  data: string;
  databaseUrl?: string;
}

export interface Opening {
  /** The database must be there, in the present format. Nothing is made or migrated. */
  asItIs?: boolean;
}
