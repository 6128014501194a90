import type { ReactElement } from 'react';
import { Sentence } from '../text/Sentence';
import styles from './battle.module.css';

export function FactList({ facts, binding }: { facts: readonly string[]; binding?: boolean }): ReactElement | null {
  if (facts.length === 0) return null;
  return (
    <ul className={styles.facts} data-binding={binding || undefined}>
      {facts.map((fact) => (
        <li key={fact}>
          <Sentence text={fact} />
        </li>
      ))}
    </ul>
  );
}
