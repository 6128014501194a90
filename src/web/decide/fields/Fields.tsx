import type { ReactElement } from 'react';
import { type ChoiceField, plainText } from '../../../rules/reference';
import { Sentence } from '../../text/Sentence';
import { TextField } from '../../ui';
import { isStep, type Step } from '../draft';
import type { Form } from '../useForm';
import { usePlaces } from '../usePlaces';
import { Choice } from './Choice';
import { Counter } from './Counter';
import { CountsInput } from './Counts';
import styles from './fields.module.css';
import { PlaceInputs } from './Place';
import { isOfTokens, TokenChoice } from './TokenChoice';

/** The label adds nothing to the options, or is one word beneath the title of a question that asks nothing else. */
function isSelfEvident({ view, prompt }: Form, { key, label, of }: ChoiceField): boolean {
  if (key === 'action' || key === 'confirm') return true;
  const alone = prompt.fields.length === 1 && prompt.fields[0]?.key === key;
  const asked = view.prompt?.id === prompt.id || prompt.kind.endsWith('-orders');
  return alone && asked && of !== 'number' && of !== 'leader' && !label.includes(' ');
}

function Settled({ label, text }: { label: string; text: string }): ReactElement {
  return (
    <p className={styles.settled}>
      <span>
        <Sentence text={label} plain />
      </span>
      <span>
        <Sentence text={text} />
      </span>
    </p>
  );
}

export function FieldInput({ form, step }: { form: Form; step: Step }): ReactElement | null {
  const { key, label } = step.field;
  if (isStep(step, 'choice')) {
    if (isOfTokens(step.field) && !form.prompt.fields.includes(step.field))
      return <TokenChoice form={form} step={step} />;
    const [only, ...others] = step.field.options;
    // The title and the help have said all that this option would.
    if (only?.hint && only.hint === form.prompt.help && others.length === 0) return null;
    if (!only || others.length > 0 || form.prompt.fields[0] === step.field) {
      return <Choice form={form} step={step} hideLabel={isSelfEvident(form, step.field)} />;
    }
    // Only a battle plan is worth reading back down to its empty slots.
    const empty = only.id === '0' || (only.id === 'none' && form.prompt.kind !== 'plan');
    return empty ? null : <Settled label={label} text={only.label} />;
  }
  if (isStep(step, 'amount')) {
    const { min, max } = step.field;
    if (step.forced) return max === 0 ? null : <Settled label={label} text={String(max)} />;
    return (
      <div data-field={key}>
        <Counter
          label={plainText(label)}
          value={Number(step.value)}
          {...{ min, max }}
          onChange={(value) => form.set(key, value)}
        />
      </div>
    );
  }
  if (isStep(step, 'counts')) return <CountsInput form={form} step={step} />;
  if (!isStep(step, 'text') && !isStep(step, 'formula')) return null;
  return (
    <TextField
      label={plainText(label)}
      value={typeof step.value === 'string' ? step.value : ''}
      maxLength={step.field.type === 'text' ? step.field.max : undefined}
      autoComplete="off"
      onChange={(text) => form.set(key, text)}
    />
  );
}

interface FieldsProps {
  form: Form;
  /** The keys that the screen draws itself. */
  except?: readonly string[];
  /** The map cannot be reached, so places come from a list. */
  offMap?: boolean;
}

export function Fields({ form, except = [], offMap }: FieldsProps): ReactElement {
  const places = usePlaces(form, !offMap);
  return (
    <>
      {form.steps.map((step) => {
        if (except.includes(step.field.key)) return null;
        if (step === places.steps[0]) return <PlaceInputs key="places" places={places} />;
        return <FieldInput key={step.field.key} form={form} step={step} />;
      })}
    </>
  );
}
