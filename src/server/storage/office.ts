import { randomUUID } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { AdminLog, LoggedAct } from '../../protocol';
import { reach } from '../errors';
import { pageOf } from './reading';
import type { Tables } from './schema';

export async function writeAct(db: Kysely<Tables>, act: LoggedAct): Promise<void> {
  await db
    .insertInto('admin_log')
    .values({ id: randomUUID(), at: act.at, act: JSON.stringify(act) })
    .execute();
}

/** What belongs to the whole server: its secrets and the log of the admin's acts. */
export class Office {
  constructor(private readonly db: Kysely<Tables>) {}

  async secret(name: string): Promise<string | undefined> {
    const query = this.db.selectFrom('secrets').select('value').where('name', '=', name);
    return (await reach(query.executeTakeFirst()))?.value;
  }

  /** Gives the value that stands, which is another server's if that came first. */
  async keepFirst(name: string, value: string): Promise<string> {
    const insert = this.db.insertInto('secrets').values({ name, value });
    await reach(insert.onConflict((conflict) => conflict.doNothing()).execute());
    return (await this.secret(name)) ?? value;
  }

  replace(name: string, value: string, act: LoggedAct): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      const insert = db.insertInto('secrets').values({ name, value });
      await insert.onConflict((conflict) => conflict.column('name').doUpdateSet({ value })).execute();
      await writeAct(db, act);
    });
  }

  log(act: LoggedAct): Promise<void> {
    return reach(writeAct(this.db, act));
  }

  async acts(page: number): Promise<AdminLog> {
    const query = this.db.selectFrom('admin_log').select('act').orderBy('at', 'desc').orderBy('id');
    const { rows, more } = await pageOf(query, page);
    return { acts: rows.map((row) => JSON.parse(row.act) as LoggedAct), more };
  }
}
