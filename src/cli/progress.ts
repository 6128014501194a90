const WIDTH = 30;
const CLEAR_LINE = '\r\x1b[K';

export interface Progress {
  show(done: number): void;
  /** Wipes the bar, so that something else can be printed. */
  clear(): void;
}

/** A bar that is drawn only on a terminal. It uses no timer, because the work that it follows may never yield. */
export function progressBar(
  total: number,
  out: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
): Progress {
  const write = (text: string): void => void (out.isTTY && out.write(CLEAR_LINE + text));
  return {
    show: (done) => write(`[${'#'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '-')}] ${done}/${total}`),
    clear: () => write(''),
  };
}
