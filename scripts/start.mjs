import { installAndBuild, stopWithNpm } from './project.mjs';

stopWithNpm();
installAndBuild();
// The server runs in this very process, so that a signal reaches it.
process.argv.splice(2, 0, 'serve');
await import('../dist/cli.js');
