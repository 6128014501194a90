import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, runnerImport } from 'vite';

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
      // React seldom changes, so browsers can keep it across releases.
      output: { codeSplitting: { groups: [{ name: 'react', test: /node_modules[\\/]react(-dom)?[\\/]/ }] } },
    },
  },
  // The Host header is left alone, so that it matches the Origin that the server checks.
  server: { proxy: { '/api': { target: `http://127.0.0.1:${process.env.PORT ?? 3000}`, ws: true } } },
});
