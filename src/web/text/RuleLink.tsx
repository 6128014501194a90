import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { lookUp } from './lookup';
import styles from './text.module.css';

/** Opens a rule's text. A `compact` link shows only its icon. */
export function RuleLink({ rule, compact }: { rule: string; compact?: boolean }): ReactElement {
  return (
    <button
      type="button"
      className={styles.ruleLink}
      data-compact={compact || undefined}
      aria-label={`Read rule ${rule}`}
      title={`Read rule ${rule}`}
      onClick={() => lookUp({ kind: 'rule', id: rule })}
    >
      <BookOpen size={14} aria-hidden />
      {!compact && 'Rule'}
    </button>
  );
}
