import { useSyncExternalStore } from 'react';

/** `wide` has a column either side of the map, `side` has one, and `sheet` has a bottom sheet. */
export type Layout = 'wide' | 'side' | 'sheet';

function subscribe(changed: () => void): () => void {
  window.addEventListener('resize', changed);
  return () => window.removeEventListener('resize', changed);
}

function current(): Layout {
  if (matchMedia('(min-width: 1240px) and (min-height: 640px)').matches) return 'wide';
  // The width in the second test keeps a phone's keyboard from passing for a turn to landscape.
  return matchMedia('(min-width: 900px), (min-width: 640px) and (max-height: 500px)').matches ? 'side' : 'sheet';
}

export function useLayout(): Layout {
  return useSyncExternalStore(subscribe, current, () => 'wide');
}
