import type { ReactElement, ReactNode } from 'react';
import { Dunes, Wordmark } from '../art';
import { CodeForm } from './CodeForm';
import styles from './MessagePage.module.css';
import { useTitle } from './use-title';

/** A whole page that says one thing. Its links load afresh, so that they work after a crash too. */
export function MessagePage({ title, children }: { title: string; children?: ReactNode }): ReactElement {
  useTitle(title);
  return (
    <main className={styles.page}>
      <Dunes />
      <Wordmark size="2.2rem" />
      <div className={styles.card}>
        <h1>{title}</h1>
        {children}
        <a href="/">Go to the front page</a>
      </div>
    </main>
  );
}

export function NoSuchRoom(): ReactElement {
  return (
    <MessagePage title="No such room">
      <p>No room on this server has that code. Check it with whoever invited you.</p>
      <CodeForm />
    </MessagePage>
  );
}

export function NoSuchPage(): ReactElement {
  return (
    <MessagePage title="Only sand here">
      <p>There is no page at this address.</p>
    </MessagePage>
  );
}
