import { BookOpen, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import styles from './ReferenceLinks.module.css';

export function ReferenceLinks(): ReactElement {
  return (
    <nav className={styles.links} aria-label="Reference">
      <Link href="/rules">
        <BookOpen size={20} /> Rules and reference
      </Link>
      <Link href="/battle">
        <Swords size={20} /> Battle calculator
      </Link>
    </nav>
  );
}
