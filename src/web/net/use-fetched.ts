import { useCallback, useEffect, useState } from 'react';
import type { z } from 'zod';
import { get, type RequestHeaders } from './http';

export interface Fetched<T> {
  /** The last answer. It stays while the next is on its way, and if that fails. */
  data: T | undefined;
  error: Error | null;
  /** `data` answers the present path. */
  current: boolean;
  reload(): void;
}

interface FetchOptions {
  /** Asks again this often, and on coming back to the tab. */
  everyMs?: number;
  /** Must be the same object from one render to the next. */
  headers?: RequestHeaders;
}

export function useFetched<T>(path: string, schema: z.ZodType<T>, { everyMs, headers }: FetchOptions = {}): Fetched<T> {
  const [answer, setAnswer] = useState<{ path: string; data: T }>();
  const [error, setError] = useState<Error | null>(null);
  const [round, setRound] = useState(0);
  const reload = useCallback(() => setRound((count) => count + 1), []);

  useEffect(() => {
    let wanted = true;
    get(path, schema, headers).then(
      (data) => {
        if (!wanted) return;
        setAnswer({ path, data });
        setError(null);
      },
      (cause: Error) => wanted && setError(cause),
    );
    return () => void (wanted = false);
  }, [path, schema, headers, round]);

  useEffect(() => {
    if (!everyMs) return;
    const timer = setInterval(reload, everyMs);
    const shown = (): void => void (document.hidden || reload());
    document.addEventListener('visibilitychange', shown);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', shown);
    };
  }, [everyMs, reload]);

  return { data: answer?.data, error, current: answer?.path === path, reload };
}
