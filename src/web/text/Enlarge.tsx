import type { ReactElement, ReactNode } from 'react';
import styles from './Enlarge.module.css';
import { lookUp, type Subject } from './lookup';

/** Makes a piece's picture open its text. A `label` is needed only where the picture does not speak its name. */
export function Enlarge(props: { subject: Subject; label?: string; children: ReactNode }): ReactElement {
  return (
    <button type="button" className={styles.enlarge} aria-label={props.label} onClick={() => lookUp(props.subject)}>
      {props.children}
    </button>
  );
}
