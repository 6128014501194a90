import { defineConfig } from 'vitest/config';

/** The server's tests that reach every query. `npm test` runs the same files on SQLite. */
const ON_BOTH = ['storage', 'damage', 'backup', 'lists', 'chat', 'seats', 'undo', 'learn', 'upgrade'];

export default defineConfig({
  test: {
    include: [
      ...ON_BOTH.map((name) => `test/server/${name}.test.ts`),
      'test/saves/*.test.ts',
      'test/postgres/*.check.ts',
    ],
    globalSetup: 'test/postgres/cluster.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    isolate: false,
  },
});
