import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { parseCode } from '../protocol';
import type { Restored } from '../server/storage/restore';
import { dataOption, placeOf, withDatabase } from './place';
import { Failure } from './usage';

interface Flags {
  data: string;
  json?: boolean;
}

interface RestoreFlags extends Flags {
  room?: string[];
  keep?: boolean;
  replace?: boolean;
}

const OWN_SECRETS: Record<string, string> = {
  'admin-key': 'The database has an admin key of its own, which stays.',
  vapid: 'The database has Web Push keys of its own, so players of restored rooms must turn notifications on again.',
};

function rooms(count: number): string {
  return count === 1 ? '1 room' : `${count} rooms`;
}

async function backup(file: string, flags: Flags & { force?: boolean }): Promise<void> {
  const place = placeOf(flags);
  const { kindOfFile } = await import('../server/storage/backup-file');
  const { backUp } = await import('../server/storage/backup');
  if (!existsSync(dirname(file))) throw new Failure(`There is no folder ${dirname(file)}.`);
  const there = await kindOfFile(file);
  if (there === 'other') throw new Failure(`${file} is there already, and is not a backup. Name another file.`);
  if (there === 'backup' && !flags.force) throw new Failure(`${file} is there already. Add --force to replace it.`);
  await withDatabase(place, { asItIs: true }, 'No backup was written', async (database) => {
    const made = await backUp(database, file);
    if (flags.json) console.log(JSON.stringify({ file, ...made }));
    else console.log(`Wrote ${rooms(made.rooms)} from ${database.name} to ${file} (${made.bytes} bytes).`);
    if (made.damaged.length > 0) console.error(`kanly: Damaged, and copied as they are: ${made.damaged.join(', ')}.`);
  });
}

function report({ added, same, kept, replaced, ownSecrets }: Restored, name: string, savedTo: string | null): string {
  return [
    `Added ${rooms(added.length)} to ${name}.`,
    savedTo && `Replaced ${rooms(replaced.length)}. What was there is now in ${savedTo}.`,
    kept.length > 0 && `Kept ${rooms(kept.length)} in another state than the backup's.`,
    same.length > 0 && `Found ${rooms(same.length)} already as in the backup.`,
    ...ownSecrets.map((secret) => OWN_SECRETS[secret]),
  ]
    .filter(Boolean)
    .join('\n');
}

async function restoreFrom(file: string, flags: RestoreFlags): Promise<void> {
  const place = placeOf(flags);
  const { readBackupFile } = await import('../server/storage/backup-file');
  const { restore } = await import('../server/storage/restore');
  const now = Date.now();
  const saveTo = `${file}.replaced-${new Date(now).toISOString().replace(/[-:.]/g, '')}`;
  const differing = flags.replace ? { saveTo } : flags.keep ? 'keep' : 'refuse';
  // The file is checked first, so that a bad one does not even make a data folder.
  await readBackupFile(file, (saved) =>
    withDatabase(place, {}, 'The restore stopped between two rooms, and can be run again', async (database) => {
      const done = await restore(saved, database, { rooms: flags.room, differing, now });
      const savedTo = done.replaced.length > 0 ? saveTo : null;
      console.log(flags.json ? JSON.stringify({ ...done, savedTo }) : report(done, database.name, savedTo));
    }),
  );
}

function addCode(typed: string, codes: string[] = []): string[] {
  const code = parseCode(typed);
  if (!code) throw new InvalidArgumentError('That is not a room code.');
  return [...codes, code];
}

export function registerBackup(program: Command): void {
  program
    .command('backup')
    .description('Write all rooms to one file, while games go on. DATABASE_URL names a PostgreSQL database.')
    .argument('<file>', 'the file to write')
    .addOption(dataOption())
    .option('--force', 'replace an earlier backup of that name')
    .option('--json', 'print JSON')
    .action(backup);
  program
    .command('restore')
    .description('Bring in the rooms of a backup, while games go on. DATABASE_URL names a PostgreSQL database.')
    .argument('<file>', 'a file from `kanly backup` or the admin page')
    .addOption(dataOption())
    .option('--room <code>', 'only this room; it can be given several times', addCode)
    .addOption(new Option('--keep', 'leave rooms that are there in another state').conflicts('replace'))
    .option('--replace', 'replace such rooms, after saving them beside the file')
    .option('--json', 'print JSON')
    .action(restoreFrom);
}
