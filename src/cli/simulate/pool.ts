import { Piscina } from 'piscina';
import { isLevel } from '../../bots';
import { workerFile } from '../../server/worker-file';
import { Failure } from '../usage';
import { type Match, type Played, playGame } from './play';
import { thinkerFor } from './plug-ins';

/** Only a game in a worker can be stopped, so one with a plug-in is always played in one. */
const PLUG_IN_MINUTES = 30;

async function playApart(pool: Piscina<Match, Played>, match: Match): Promise<Played> {
  if (match.bots.every(isLevel)) return pool.run(match);
  const signal = AbortSignal.timeout(PLUG_IN_MINUTES * 60_000);
  return pool.run(match, { signal }).catch((error: unknown) => {
    const cause = signal.aborted ? `it was not over after ${PLUG_IN_MINUTES} minutes` : String(error);
    throw new Failure(`The game with the seed ${match.seed} was stopped: ${cause}.`);
  });
}

/** Plays `count` games, and hands them to `receive` in their own order, however the workers finish. */
export async function playAll(
  count: number,
  workers: number,
  matchOf: (at: number) => Match,
  receive: (played: Played, at: number) => void,
): Promise<void> {
  const threads = Math.min(workers, count);
  const { bots } = matchOf(0);
  // A module that cannot be loaded is a wrong call, and not a failed game.
  await thinkerFor(bots);
  if (threads === 1 && bots.every(isLevel)) {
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
      early.set(at, await playApart(pool, matchOf(at)));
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
