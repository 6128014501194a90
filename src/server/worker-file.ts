import { fileURLToPath } from 'node:url';

export interface WorkerFile {
  filename: string;
  execArgv: string[];
}

/**
 * Piscina's options for the worker `name`, which lies beside the module `from` (its `import.meta.url`). The build
 * puts every `*-worker.ts` beside `dist/cli.js`.
 */
export function workerFile(name: string, from: string): WorkerFile {
  if (!from.endsWith('.ts')) return { filename: fileURLToPath(new URL(`${name}.js`, from)), execArgv: [] };
  return { filename: fileURLToPath(new URL(`${name}.ts`, from)), execArgv: ['--import', 'tsx'] };
}
