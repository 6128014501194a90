#!/usr/bin/env node
import { CommanderError } from 'commander';
import { StorageError } from '../server/errors';
import { program } from './program';
import { Failure, UsageError } from './usage';

function fail(message: string, exitCode: number): void {
  console.error(`kanly: ${message.replace(/^error: /, '').replace(/\s*\n\s*/g, ' ')}`);
  process.exitCode = exitCode;
}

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
