import type { ReactElement, ReactNode } from 'react';
import styles from './Banner.module.css';

/** Tells, above everything, of a trouble that the page is working through by itself. */
export function Banner({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className={styles.banner} role="status">
      {children}
    </p>
  );
}
