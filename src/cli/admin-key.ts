import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { StartupError } from '../server/errors';
import { dataOption } from './serve';
import { Failure } from './usage';

async function resetKey({ data }: { data: string }): Promise<void> {
  const { DATABASE_FILE, openSqlite } = await import('../server/storage/sqlite');
  const { Store } = await import('../server/storage/store');
  const { resetAdminKey } = await import('../server/admin');
  const folder = resolve(data);
  // A key to a new, empty folder would look like success and open nothing.
  if (!existsSync(join(folder, DATABASE_FILE)))
    throw new Failure(`No server keeps its games in ${folder}. Name its folder with --data.`);
  const store = new Store(
    await openSqlite(folder).catch((error: unknown) => {
      throw error instanceof StartupError ? new Failure(error.message) : error;
    }),
  );
  try {
    console.log(await resetAdminKey(store.office, Date.now()));
  } finally {
    await store.close();
  }
}

export function registerAdminKey(program: Command): void {
  program
    .command('admin-key')
    .description('Print a new key to /admin. The old one stops working at once.')
    .addOption(dataOption())
    .action(resetKey);
}
