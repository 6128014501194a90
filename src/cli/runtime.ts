import { readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

const NICER_BY = 10;
const NICEST = 19;

/** V8 collects and compiles in four threads, which on few cores would keep the one that answers players waiting. */
function putHelpersLast(): void {
  try {
    const priority = Math.min(getPriority() + NICER_BY, NICEST);
    for (const thread of readdirSync('/proc/self/task').map(Number))
      if (thread !== process.pid) setPriority(thread, priority);
  } catch {
    // Where the system allows neither, the server is only a little less prompt.
  }
}

/** Sets the process up for serving. It must come before the threads that write and think are started. */
export function tuneRuntime(): void {
  // On a machine with memory to spare, V8 would let the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=40');
  // Only Linux gives each thread a priority.
  if (process.platform !== 'linux') return;
  putHelpersLast();
  // Or each small collection would wait for a helper that has been put last.
  setFlagsFromString('--no-parallel-scavenge');
}
