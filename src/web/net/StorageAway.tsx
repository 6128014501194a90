import { DatabaseZap } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Banner } from './Banner';
import { heldUp } from './http';

export function useStorageAway(): boolean {
  return useStore(heldUp) > 0;
}

export function StorageAway(): ReactElement | null {
  if (!useStorageAway()) return null;
  return (
    <Banner>
      <DatabaseZap size={18} /> The server cannot save. Trying again.
    </Banner>
  );
}
