// npm runs this to pack, and to install from a git URL. It also runs it after any install in a checkout, which needs nothing.
import { realpathSync } from 'node:fs';
import { ROOT } from './project.mjs';

const { npm_command: command, INIT_CWD: calledFrom = ROOT } = process.env;
if (['pack', 'publish'].includes(command) || realpathSync(calledFrom) !== realpathSync(ROOT)) {
  await import('./build.mjs');
  (await import('./declare.mjs')).declare();
}
