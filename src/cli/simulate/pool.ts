import { Piscina } from 'piscina';
import { workerFile } from '../../server/worker-file';
import { type Match, type Played, playGame } from './play';

/** Plays `count` games, and hands them to `receive` in their own order, however the workers finish. */
export async function playAll(
  count: number,
  workers: number,
  matchOf: (at: number) => Match,
  receive: (played: Played, at: number) => void,
): Promise<void> {
  const threads = Math.min(workers, count);
  if (threads === 1) {
    for (let at = 0; at < count; at++) receive(playGame(matchOf(at)), at);
    return;
  }

  const pool = new Piscina<Match, Played>({
    ...workerFile('simulate-worker', import.meta.url),
    minThreads: threads,
    maxThreads: threads,
  });
  const early = new Map<number, Played>();
  let [started, received] = [0, 0];
  const lane = async (): Promise<void> => {
    while (started < count) {
      const at = started++;
      early.set(at, await pool.run(matchOf(at)));
      for (let next = early.get(received); next; next = early.get(received)) {
        early.delete(received);
        receive(next, received++);
      }
    }
  };
  try {
    await Promise.all(Array.from({ length: threads }, lane));
  } finally {
    await pool.destroy();
  }
}
