import type { ReactElement } from 'react';
import type { Timing } from '../../protocol';
import { say } from '../../rules/reference';
import { Setting } from '../lobby/Setting';
import { Select } from '../ui';
import styles from './room.module.css';
import { describeTiming, secondsText, TIMING_CHOICES, USUAL_TIMINGS } from './time';

interface AmountProps {
  label: string;
  usual: number[];
  value: number;
  text(value: number): string;
  onChange(value: number): void;
}

/** Offers the present value too, if a script has set an unusual one. */
function Amount({ usual, text, ...select }: AmountProps): ReactElement {
  const values = [...new Set([...usual, select.value])].sort((a, b) => a - b);
  return <Select {...select} options={values.map((value) => ({ value, label: text(value) }))} />;
}

interface TimingProps {
  timing: Timing;
  editable: boolean;
  onChange(timing: Timing): void;
}

export function TimingSetting({ timing, editable, onChange }: TimingProps): ReactElement {
  return (
    <div className={styles.timing}>
      <Setting
        label="Time to move"
        options={TIMING_CHOICES}
        value={timing.mode}
        text={describeTiming(timing)}
        editable={editable}
        onChange={(mode) => onChange(USUAL_TIMINGS[mode])}
      />
      {editable && timing.mode === 'live' && (
        <div className={styles.pair}>
          <Amount
            label="Each move"
            usual={[15, 30, 60, 90, 120, 300, 600]}
            value={timing.moveSeconds}
            text={secondsText}
            onChange={(moveSeconds) => onChange({ ...timing, moveSeconds })}
          />
          <Amount
            label="Time bank"
            usual={[0, 5, 10, 20, 30, 60, 120, 180]}
            value={timing.bankMinutes}
            text={(minutes) => (minutes === 0 ? 'None' : say.count(minutes, 'minute'))}
            onChange={(bankMinutes) => onChange({ ...timing, bankMinutes })}
          />
        </div>
      )}
      {editable && timing.mode === 'days' && (
        <Amount
          label="Each move"
          usual={[1, 2, 3, 5, 7, 14]}
          value={timing.days}
          text={(days) => say.count(days, 'day')}
          onChange={(days) => onChange({ ...timing, days })}
        />
      )}
    </div>
  );
}
