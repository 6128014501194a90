import type { ReactElement } from 'react';
import { encode } from 'uqr';
import styles from './room.module.css';

/** The margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

export function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { size, data } = encode(text, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className={styles.qr} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join('')} />
    </svg>
  );
}
