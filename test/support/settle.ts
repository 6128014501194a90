import { afterAll, vi } from 'vitest';

// A lazy screen may still be loading when its test ends, and would then fail the next file in the same worker.
afterAll(() => vi.dynamicImportSettled());
