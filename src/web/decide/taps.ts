import type { MouseEvent } from 'react';

/** Ignores the second half of a double tap, which would land on the next prompt's button or on a warning's. */
export function singleTap(run: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail <= 1) run();
  };
}
