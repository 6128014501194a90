import { type ReactElement, useRef } from 'react';
import { type ChoiceField, type FactionId, openValues } from '../../rules/reference';
import { BattleWheel } from '../art';
import type { Step } from '../decide/draft';
import type { Form } from '../decide/useForm';
import styles from './battle.module.css';
import { snapDial } from './plan';

/** The battle wheel, stopping only at the dials that the prompt offers. */
export function Wheel({
  form,
  step,
  faction,
}: {
  form: Form;
  step: Step<ChoiceField>;
  faction: FactionId;
}): ReactElement {
  const dragging = useRef(false);
  const legal = openValues(step.field).map(Number);
  const value = Number(step.value ?? 0);
  const turn = (wanted: number): void =>
    form.set(step.field.key, String(snapDial(legal, value, wanted, !dragging.current)));
  return (
    <div
      className={styles.wheel}
      data-field={step.field.key}
      onPointerMoveCapture={(event) => (dragging.current = event.buttons > 0)}
      onPointerUpCapture={() => (dragging.current = false)}
    >
      <BattleWheel
        faction={faction}
        value={value}
        max={Math.max(...legal)}
        step={legal.every(Number.isInteger) ? 1 : 0.5}
        onChange={step.forced ? undefined : turn}
      />
    </div>
  );
}
