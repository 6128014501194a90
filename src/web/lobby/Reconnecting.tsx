import { WifiOff } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import styles from './Playing.module.css';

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

export function Reconnecting(): ReactElement {
  return (
    <p className={styles.reconnecting} role="status">
      <WifiOff size={18} /> Reconnecting. Your game is safe.
    </p>
  );
}
