import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { Wordmark } from '../art';
import { ReferenceLookup } from './lazy';
import type { Scope } from './scope';
import styles from './Shell.module.css';

interface ShellProps {
  title: string;
  /** The sister page. */
  other: { href: string; label: string };
  scope?: Scope | null;
  /** The content is as high as the window, and scrolls within itself. */
  fills?: boolean;
  children: ReactNode;
}

/** The frame of the pages that need no game. */
export function Shell({ title, other, scope, fills, children }: ShellProps): ReactElement {
  return (
    <div className={styles.page} data-fills={fills || undefined}>
      <header className={styles.header}>
        <Link href="/" aria-label="Kanly front page" className={styles.home}>
          <Wordmark size={20} />
        </Link>
        <h1>{title}</h1>
        <Link href={other.href}>{other.label}</Link>
      </header>
      <main className={styles.main}>{children}</main>
      <ReferenceLookup scope={scope} />
    </div>
  );
}
