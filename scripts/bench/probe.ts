// Loaded into the server's process, where it does nothing but answer the benchmarks.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { isMainThread } from 'node:worker_threads';

export interface Usage {
  cpuMs: number;
  /** Only Linux tells it. */
  mainThreadMs: number | null;
  peakBytes: number;
}

export type Order = { do: 'tell' } | { do: 'start-profile' } | { do: 'end-profile'; file: string };

const THREAD = '/proc/thread-self/schedstat';
const session = new Session();

async function obey(order: Order): Promise<Usage> {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const mainThreadMs = existsSync(THREAD) ? parseInt(readFileSync(THREAD, 'utf8')) / 1e6 : null;
  if (order.do === 'start-profile') {
    session.connect();
    await session.post('Profiler.enable');
    await session.post('Profiler.start');
  }
  if (order.do === 'end-profile')
    writeFileSync(order.file, JSON.stringify((await session.post('Profiler.stop')).profile));
  return { cpuMs: (userCPUTime + systemCPUTime) / 1000, mainThreadMs, peakBytes: maxRSS * 1024 };
}

if (isMainThread) {
  process.on('message', (order: Order) => void obey(order).then((usage) => process.send?.(usage)));
  // A benchmark that fails must leave no server behind.
  process.on('disconnect', () => process.exit(1));
  process.channel?.unref();
}
