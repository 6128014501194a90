import { Command } from 'commander';
import { version } from '../../package.json';
import { registerAdminKey } from './admin-key';
import { registerArena } from './arena';
import { registerBackup } from './backup';
import { registerBattle } from './battle';
import { registerServe } from './serve';
import { registerSimulate } from './simulate';

// Subcommands made with `program.command()` inherit these settings.
export const program = new Command('kanly')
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
