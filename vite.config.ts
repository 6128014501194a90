import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type Rolldown, runnerImport } from 'vite';

/** Modules whose exports are plain data, which they gather from rules that no browser needs. */
const PRECOMPUTED = /src\/rules\/factions\/(info|briefs)\.ts$/;

/** Runs those modules during the build, and ships only their values. */
const precompute: Plugin = {
  name: 'precompute',
  apply: 'build',
  load: {
    filter: { id: PRECOMPUTED },
    async handler(id) {
      const { module } = await runnerImport<object>(id, { configFile: false });
      return Object.entries(module)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n');
    },
  },
};

/** The rules' static data, which every screen reads. */
const FACTS = /src[\\/]rules[\\/]((ids|text|options|setup|decks|leaders)|.*[\\/](catalog|info|lists))\.ts$/;

/** The front page, and then a table. */
const STAGES = { front: /src\/web\/main\.tsx$/, table: /src\/web\/lobby\/RoomPage\.tsx$/ };

/**
 * Puts all that a stage needs in one file, since each of the many small files that lazy pages would otherwise split
 * off costs a request. The rules are left out, or the table would take in those that only the calculator runs.
 */
function stageOf(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const users = new Set([id]);
  for (const user of users) {
    if (/src\/(rules|engine)\//.test(user)) continue;
    for (const each of graph.getModuleInfo(user)?.importers ?? []) users.add(each);
  }
  return Object.entries(STAGES).find(([, root]) => [...users].some((user) => root.test(user)))?.[0];
}

export default defineConfig({
  root: 'src/web',
  plugins: [react(), precompute],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // Nothing is inlined, because the content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    rolldownOptions: {
      // A rule's file does nothing by being imported, so one that no screen reads from is left out.
      treeshake: { moduleSideEffects: [{ test: /src[\\/](rules|engine)[\\/]/, sideEffects: false }] },
      output: {
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            // React seldom changes, so browsers can keep it across releases.
            { name: 'react', test: /node_modules[\\/](react|react-dom|scheduler)[\\/]/ },
            { name: 'facts', test: FACTS, includeDependenciesRecursively: true },
            { name: stageOf, debugName: 'stages' },
          ],
        },
      },
    },
  },
  // The Host header is left alone, so that it matches the Origin that the server checks.
  server: { proxy: { '/api': { target: `http://127.0.0.1:${process.env.PORT ?? 3000}`, ws: true } } },
});
