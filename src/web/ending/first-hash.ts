import { useEffect } from 'react';
import type { View } from '../../rules/reference';
import { recall, remember } from '../table/remember';

/** The seed's hash as this browser first saw it, while the game ran. */
export function firstHash(code: string): string | null {
  return recall(`hash:${code}`);
}

/** Without this a server could show a new seed and its hash at the end, and they would fit. */
export function useFirstHash(code: string, { seed, seedHash }: View, live: boolean): void {
  useEffect(() => {
    if (live && seed === null && firstHash(code) === null) remember(`hash:${code}`, seedHash);
  }, [code, seed, seedHash, live]);
}
