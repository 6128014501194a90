import { useEffect, useState } from 'react';
import { recall, remember } from './remember';

/** Fewer new lines than this are still in sight. */
const WORTH_TELLING = 5;

export interface Missed {
  /** The index of the first line that arrived while the page was hidden or closed. */
  from: number;
  count: number;
}

/** Without a key, nothing is counted. */
export function useMissed(key: string | null, length: number): [Missed | null, () => void] {
  const [missed, setMissed] = useState<(Missed & { key: string }) | null>(null);
  const [visible, setVisible] = useState(true);
  const [caughtUp, setCaughtUp] = useState<string | null>(null);

  useEffect(() => {
    const changed = (): void => setVisible(!document.hidden);
    changed();
    document.addEventListener('visibilitychange', changed);
    return () => document.removeEventListener('visibilitychange', changed);
  }, []);

  useEffect(() => {
    if (!visible || key === null) return setCaughtUp(null);
    if (caughtUp !== key) {
      const from = Number(recall(`seen:${key}`) ?? length);
      if (length - from >= WORTH_TELLING) setMissed({ key, from, count: length - from });
      setCaughtUp(key);
    }
    remember(`seen:${key}`, String(length));
  }, [key, length, visible, caughtUp]);

  return [missed?.key === key ? missed : null, () => setMissed(null)];
}
