import { type ReactElement, useEffect, useState } from 'react';
import type { LocalClock } from '../net/feed';
import styles from './strip.module.css';

const TICK_MS = 100;

function remainingOn(clock: LocalClock): number {
  return clock.held || clock.stopped ? clock.remainingMs : Math.max(0, clock.deadline - performance.now());
}

function spell(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return seconds < 60 ? String(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function Countdown({ clock }: { clock: LocalClock }): ReactElement {
  const [remaining, setRemaining] = useState(() => remainingOn(clock));
  useEffect(() => {
    const tick = (): void => setRemaining(remainingOn(clock));
    tick();
    if (clock.held || clock.stopped) return;
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [clock]);

  const label = clock.held ? 'The clock is held' : `${Math.ceil(remaining / 1000)} seconds left`;
  return (
    <svg className={styles.countdown} viewBox="-20 -20 40 40" role="timer" aria-label={label}>
      <circle r="18" />
      <circle
        r="18"
        pathLength="1"
        strokeDasharray="1"
        strokeDashoffset={1 - remaining / clock.totalMs}
        transform="rotate(-90)"
      />
      {clock.held ? <path d="M-4-6V6M4-6V6" /> : <text y="5">{spell(remaining)}</text>}
    </svg>
  );
}
