import type { ReactElement } from 'react';
import styles from './Wordmark.module.css';

/** The name over a knife. It takes the surrounding font size unless given one. */
export function Wordmark({ size }: { size?: number | string }): ReactElement {
  return (
    <span className={styles.wordmark} style={{ fontSize: size }}>
      <span className={styles.name}>Kanly</span>
      <svg viewBox="0 0 200 14" aria-hidden>
        <path d="M0 7 5 3 10 7 5 11ZM12 5H34V9H12ZM36 0H39L41 7 39 14H36L38 7ZM43 4Q130 7 200 2Q140 14 43 10Z" />
      </svg>
    </span>
  );
}
