import type { ReactElement } from 'react';
import { labelled } from './labelled';
import styles from './pieces.module.css';

export function SpiceIcon({ size = '1em', label }: { size?: number | string; label?: string }): ReactElement {
  return (
    <svg viewBox="0 0 24 24" width={size} height={size} className={styles.spiceIcon} {...labelled(label)}>
      <path d="M12 1 21.5 6.5v11L12 23 2.5 17.5v-11Z" fill="var(--spice)" />
      <path d="M12 8v.1M8.3 14.3v.1M15.7 14.3v.1" stroke="var(--on-spice)" strokeWidth="3.6" strokeLinecap="round" />
    </svg>
  );
}

export function Spice({ amount }: { amount: number | string }): ReactElement {
  return (
    <span className={styles.spice}>
      <SpiceIcon />
      {amount}
      <span className="visually-hidden"> spice</span>
    </span>
  );
}
