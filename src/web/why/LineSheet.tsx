import type { ReactElement } from 'react';
import type { LogLine } from '../../rules/reference';
import { RuleLink, Sentence } from '../text';
import { RuleText } from '../text/RuleText';
import styles from './why.module.css';

/** One line of the log, with its reasons and the rule behind it. */
export function LineSheet({ line }: { line: LogLine }): ReactElement {
  const { text, why = [], rule } = line;
  return (
    <div className={styles.sheet}>
      <p className={styles.result}>
        <Sentence text={text} />
        {line.private && <small>Not everyone saw this.</small>}
      </p>
      {why.length > 0 && (
        <ol className={styles.reasons} aria-label="Reasons">
          {why.map((reason, index) => (
            <li key={index}>
              <Sentence text={reason.text} />
              <b>{reason.figure && <Sentence text={reason.figure} />}</b>
              <RuleLink rule={reason.rule} compact />
            </li>
          ))}
        </ol>
      )}
      {rule && (
        <section>
          <h3>Rule {rule}</h3>
          <RuleText id={rule} />
        </section>
      )}
    </div>
  );
}
