import { binOf, installAndBuild, node } from './project.mjs';

installAndBuild();
process.exitCode = node([binOf('vitest'), 'run', ...process.argv.slice(2)]);
