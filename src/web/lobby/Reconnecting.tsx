import { WifiOff } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { Banner } from '../net/Banner';
import { useStorageAway } from '../net/StorageAway';

const BLIP_MS = 800;

/** True once the condition has held for longer than a blip. */
export function useLasting(condition: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) return;
    const timer = setTimeout(() => setLasted(true), BLIP_MS);
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [condition]);
  return condition && lasted;
}

export function Reconnecting(): ReactElement | null {
  // That has a banner of its own, in the same place.
  if (useStorageAway()) return null;
  return (
    <Banner>
      <WifiOff size={18} /> Reconnecting. Your game is safe.
    </Banner>
  );
}
