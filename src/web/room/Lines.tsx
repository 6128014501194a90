import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LogLine } from '../../rules/reference';
import { Sentence } from '../text';
import styles from './room.module.css';

export function LineText({ line, plain }: { line: LogLine; plain?: boolean }): ReactElement {
  return (
    <span>
      {line.private && <EyeOff className={styles.private} size={13} role="img" aria-label="Private:" />}
      <Sentence text={line.text} plain={plain} /> {line.quote && <q>{line.quote}</q>}
    </span>
  );
}

/** A stretch of the log. */
export function Lines({ label, lines }: { label: string; lines: LogLine[] }): ReactElement {
  return (
    <ol className={styles.lines} aria-label={label}>
      {lines.map((line, index) => (
        <li key={index}>
          <LineText line={line} />
        </li>
      ))}
    </ol>
  );
}
