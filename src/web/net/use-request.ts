import { useCallback, useState } from 'react';

export interface Request {
  busy: boolean;
  error: string | null;
  /** Clears the last error, and keeps the message of a new one. */
  run(work: () => Promise<unknown>): void;
  dismiss(): void;
}

export function useRequest(): Request {
  const [running, setRunning] = useState(0);
  const [error, setError] = useState<string | null>(null);
  const run = useCallback((work: () => Promise<unknown>): void => {
    setError(null);
    setRunning((count) => count + 1);
    void work()
      .catch((cause: unknown) => setError(cause instanceof Error ? cause.message : String(cause)))
      .finally(() => setRunning((count) => count - 1));
  }, []);
  return { busy: running > 0, error, run, dismiss: () => setError(null) };
}
