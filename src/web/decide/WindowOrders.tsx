import { type ReactElement, useState } from 'react';
import { plainText } from '../../rules/reference';
import { Sentence } from '../text/Sentence';
import { Notice, Select } from '../ui';
import styles from './menu.module.css';
import type { FormProps } from './useForm';

/** Every topic with its present stance. A change is sent at once, and the list stays open for the next. */
export function WindowOrders({ view, prompt, send }: FormProps): ReactElement | null {
  const [fault, setFault] = useState<string>();
  const [topics, stances] = prompt.fields;
  if (topics?.type !== 'choice' || stances?.type !== 'choice') return null;
  const options = stances.options.map(({ id, label }) => ({ value: id, label: plainText(label) }));

  function order(topic: string, stance: string): void {
    setFault(undefined);
    send(prompt.id, { topic, stance }).catch((error: Error) => setFault(error.message));
  }

  return (
    <div data-action={prompt.kind}>
      {fault && (
        <div className={styles.fault}>
          <Notice tone="danger">{fault}</Notice>
        </div>
      )}
      <ul className={styles.parties}>
        {topics.options.map(({ id, label }) => (
          <li key={id}>
            <span className={styles.words}>
              <Sentence text={label} plain />
            </span>
            <Select
              label={plainText(label)}
              hideLabel
              options={options}
              value={view.orders?.stances[id] ?? 'ask'}
              onChange={(stance) => order(id, stance)}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
