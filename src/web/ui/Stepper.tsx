import { Minus, Plus } from 'lucide-react';
import { useId, type KeyboardEvent, type ReactElement } from 'react';
import { formatAmount } from '../art/amount';
import { IconButton } from './Button';
import styles from './fields.module.css';
import { snap, valueAfterKey } from './range';

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, value, min, max, step = 1, onChange }: StepperProps): ReactElement {
  const id = useId();
  const range = { min, max, step };

  function press(event: KeyboardEvent): void {
    const next = valueAfterKey(event.key, value, range);
    if (next === undefined) return;
    event.preventDefault();
    if (next !== value) onChange(next);
  }

  // The number is the one tab stop, so keyboard focus never rests on a button that becomes disabled.
  return (
    <div className={styles.row}>
      <span id={id} className={styles.rowLabel}>
        {label}
      </span>
      <div className={styles.stepper}>
        <IconButton
          label={`Decrease ${label}`}
          outlined
          tabIndex={-1}
          disabled={value <= min}
          onClick={() => onChange(snap(value - step, range))}
        >
          <Minus />
        </IconButton>
        <span
          className={styles.count}
          role="spinbutton"
          tabIndex={0}
          aria-labelledby={id}
          aria-valuemin={min}
          aria-valuemax={max}
          aria-valuenow={value}
          aria-live="polite"
          onKeyDown={press}
        >
          {formatAmount(value)}
        </span>
        <IconButton
          label={`Increase ${label}`}
          outlined
          tabIndex={-1}
          disabled={value + step > max}
          onClick={() => onChange(snap(value + step, range))}
        >
          <Plus />
        </IconButton>
      </div>
    </div>
  );
}
