import { binOf, installAndBuild, node } from './project.mjs';

installAndBuild();
process.exitCode = node([binOf('@playwright/test', 'playwright'), 'test', ...process.argv.slice(2)]);
