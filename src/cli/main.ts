#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { StorageError } from '../server/errors';
import { registerAdminKey } from './admin-key';
import { registerBackup } from './backup';
import { registerArena } from './arena';
import { registerBattle } from './battle';
import { registerServe } from './serve';
import { registerSimulate } from './simulate';
import { Failure, UsageError } from './usage';

function fail(message: string, exitCode: number): void {
  console.error(`kanly: ${message.replace(/^error: /, '').replace(/\s*\n\s*/g, ' ')}`);
  process.exitCode = exitCode;
}

// Subcommands made with `program.command()` inherit these settings.
const program = new Command('kanly')
  .description('An online table for the Dune board game.')
  .version(version)
  .exitOverride()
  .configureOutput({ writeErr: () => undefined });

registerServe(program);
registerAdminKey(program);
registerBackup(program);
registerSimulate(program);
registerArena(program);
registerBattle(program);

try {
  await program.parseAsync().catch((error: unknown) => {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    const names = program.commands.map((each) => each.name()).join(', ');
    throw new UsageError(error.code === 'commander.help' ? `Name a command: ${names}.` : error.message);
  });
} catch (error) {
  if (error instanceof Failure) fail(error.message, error.exitCode);
  else if (error instanceof StorageError) fail(error.message, 1);
  else throw error;
}
