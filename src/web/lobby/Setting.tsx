import type { ReactElement } from 'react';
import { Segmented, Switch } from '../ui';
import styles from './Setup.module.css';

interface SettingProps<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  /** What the present value means. */
  text: string;
  editable: boolean;
  onChange(value: Value): void;
}

/** A choice for the host, and a plain statement for everyone else. */
export function Setting<Value extends string | number>(props: SettingProps<Value>): ReactElement {
  const { text, editable, ...choice } = props;
  return (
    <div className={styles.setting}>
      {editable ? (
        <Segmented {...choice} />
      ) : (
        <p className={styles.fixed}>
          {choice.label} <strong>{choice.options.find((option) => option.value === choice.value)?.label}</strong>
        </p>
      )}
      <p className={styles.text}>{text}</p>
    </div>
  );
}

interface ListingProps {
  listed: boolean;
  editable: boolean;
  onChange(listed: boolean): void;
}

export function Listing({ listed, editable, onChange }: ListingProps): ReactElement | null {
  if (!editable) return listed ? <p className={styles.text}>This table is listed on the front page.</p> : null;
  return (
    <Switch label="Public table" hint="Listed on the front page, for anyone." checked={listed} onChange={onChange} />
  );
}
