import { useId, type ReactElement, type ReactNode } from 'react';
import styles from './choices.module.css';
import fields from './fields.module.css';

interface SegmentedProps<Value> {
  label: string;
  hideLabel?: boolean;
  options: readonly { value: Value; label: ReactNode; disabled?: boolean }[];
  value: Value | undefined;
  disabled?: boolean;
  onChange: (value: Value) => void;
}

export function Segmented<Value extends string | number>(props: SegmentedProps<Value>): ReactElement {
  const { label, hideLabel, options, value, disabled, onChange } = props;
  const id = useId();
  return (
    <div className={fields.field} role="radiogroup" aria-labelledby={id}>
      <span id={id} className={hideLabel ? 'visually-hidden' : fields.label}>
        {label}
      </span>
      <div className={styles.segments}>
        {options.map((option) => (
          <label key={option.value} className={styles.segment}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={disabled || option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </div>
  );
}
