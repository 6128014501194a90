import type { ReactElement } from 'react';
import { Button, Stepper } from '../../ui';
import styles from './fields.module.css';

interface CounterProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** A stepper with a short cut to either end. */
export function Counter(props: CounterProps): ReactElement {
  const { label, value, min, max, onChange } = props;
  const [word, end] = value < max || min === max ? ['Max', max] : ['Min', min];
  return (
    <div className={styles.counter}>
      <Stepper {...props} />
      <Button aria-label={`${label}: ${word} ${end}`} disabled={min === max} onClick={() => onChange(end)}>
        <small>{word}</small> {end}
      </Button>
    </div>
  );
}
