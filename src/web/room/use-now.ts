import { useEffect, useReducer } from 'react';
import { useRoom } from './context';

const TICK_MS = 500;

/** The server's time, kept running. */
export function useNow(): number {
  const { skewMs } = useRoom();
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now() + skewMs;
}

/** The time by which waits are measured. It stands still while play does. */
export function usePlayTime(): number {
  const now = useNow();
  return useRoom().room.stoppedAt ?? now;
}
