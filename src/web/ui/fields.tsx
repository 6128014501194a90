import { ChevronDown } from 'lucide-react';
import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import styles from './fields.module.css';

interface Captions {
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string;
}

interface Wiring {
  id: string;
  'aria-describedby'?: string;
  'aria-invalid'?: true;
}

function Field(props: Captions & { children: (wiring: Wiring) => ReactNode }): ReactElement {
  const { label, hideLabel, hint, error, children } = props;
  const id = useId();
  const notes = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ');
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {children({ id, 'aria-describedby': notes || undefined, 'aria-invalid': error ? true : undefined })}
      {hint && (
        <span id={`${id}-hint`} className={styles.hint}>
          {hint}
        </span>
      )}
      {error && (
        <span id={`${id}-error`} className={styles.error} role="alert">
          {error}
        </span>
      )}
    </div>
  );
}

interface TextFieldProps extends Captions, Omit<ComponentProps<'input'>, 'id' | 'className' | 'onChange'> {
  value: string;
  onChange?: (value: string) => void;
}

export function TextField({ label, hideLabel, hint, error, onChange, ...rest }: TextFieldProps): ReactElement {
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(wiring) => (
        <input {...rest} {...wiring} className={styles.input} onChange={(event) => onChange?.(event.target.value)} />
      )}
    </Field>
  );
}

interface SelectProps<Value> extends Captions {
  options: readonly { value: Value; label: string; disabled?: boolean }[];
  value: Value | undefined;
  /** Shown until one of the options is chosen. */
  placeholder?: string;
  disabled?: boolean;
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): ReactElement {
  const { options, value, placeholder = 'Choose', disabled, onChange, ...captions } = props;

  function choose(text: string): void {
    const option = options.find((each) => String(each.value) === text);
    if (option) onChange(option.value);
  }

  const chosen = options.find((option) => option.value === value);
  return (
    <Field {...captions}>
      {(wiring) => (
        <span className={styles.select}>
          <select
            {...wiring}
            className={styles.input}
            value={chosen?.value ?? ''}
            disabled={disabled}
            onChange={(event) => choose(event.target.value)}
          >
            {!chosen && (
              <option value="" disabled>
                {placeholder}
              </option>
            )}
            {options.map((option) => (
              <option key={option.value} value={option.value} disabled={option.disabled}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown size={18} />
        </span>
      )}
    </Field>
  );
}

interface SwitchProps {
  label: string;
  hint?: ReactNode;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps): ReactElement {
  const id = useId();
  return (
    <label className={`${styles.row} ${styles.switchRow}`}>
      <span className={styles.rowLabel}>
        <span id={id}>{label}</span>
        {hint && (
          <span id={`${id}-hint`} className={styles.hint}>
            {hint}
          </span>
        )}
      </span>
      <input
        type="checkbox"
        role="switch"
        className={styles.switch}
        aria-labelledby={id}
        aria-describedby={hint ? `${id}-hint` : undefined}
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}
