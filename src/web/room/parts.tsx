import type { ReactElement, ReactNode } from 'react';
import type { Request } from '../net/use-request';
import { Notice } from '../ui';
import styles from './room.module.css';

export function Refusal({ of }: { of: Pick<Request, 'error' | 'dismiss'> }): ReactElement | null {
  if (!of.error) return null;
  return (
    <Notice tone="danger" onDismiss={of.dismiss}>
      {of.error}
    </Notice>
  );
}

export function Topic({ title, text, children }: { title: string; text: string; children?: ReactNode }): ReactElement {
  return (
    <section className={styles.topic} aria-label={title}>
      <h3>{title}</h3>
      <p className={styles.quiet}>{text}</p>
      {children}
    </section>
  );
}
