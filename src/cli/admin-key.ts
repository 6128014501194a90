import type { Command } from 'commander';
import { dataOption, placeOf, withDatabase } from './place';

async function resetKey(flags: { data: string }): Promise<void> {
  const { Office } = await import('../server/storage/office');
  const { resetAdminKey } = await import('../server/admin');
  // A key to a new, empty database would look like success and open nothing.
  await withDatabase(placeOf(flags), { asItIs: true }, 'The key was not replaced', async ({ db }) => {
    console.log(await resetAdminKey(new Office(db), Date.now()));
  });
}

export function registerAdminKey(program: Command): void {
  program
    .command('admin-key')
    .description('Print a new key to /admin. The old one stops working at once.')
    .addOption(dataOption())
    .action(resetKey);
}
