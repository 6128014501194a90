import type { Command } from 'commander';
import { Failure } from './usage';

export function registerServe(program: Command): void {
  program
    .command('serve')
    .description('Serve the table.')
    .action(() => {
      throw new Failure('This build has no server.');
    });
}
