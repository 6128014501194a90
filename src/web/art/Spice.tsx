import type { ReactElement } from 'react';
import { labelled } from './labelled';
import styles from './pieces.module.css';

export function SpiceIcon({ size = '1em', label }: { size?: number | string; label?: string }): ReactElement {
  return (
    <svg viewBox="0 0 24 24" width={size} height={size} className={styles.spiceIcon} {...labelled(label)}>
      <path d="M.5 22Q6 19 9.5 11.5Q12 7 14.5 11.5Q18 19 23.5 22Q12 25 .5 22Z" fill="var(--spice)" />
      <path
        d="M12 9.3C9 15 15 17 11 23.4Q5 23.2 .5 22Q6 19 9.5 11.5Q10.7 9.3 12 9.3Z"
        fill="var(--on-spice)"
        opacity=".22"
      />
      <path d="M12 3v.1M4.5 8.5v.1M19.5 8.5v.1" stroke="var(--spice)" strokeWidth="4" strokeLinecap="round" />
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
