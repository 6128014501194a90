import { type ReactElement, useId } from 'react';
import { type ChoiceField, isOpen, parseText } from '../../../rules/reference';
import { TokenIcon } from '../../art/Token';
import { textOf, tokenWithId } from '../../text/tokens';
import type { Step } from '../draft';
import { Hint } from '../Frame';
import type { Form } from '../useForm';
import fields from './fields.module.css';
import styles from './TokenChoice.module.css';

export function isOfTokens({ options }: ChoiceField): boolean {
  return options.every(({ id }) => tokenWithId(id));
}

/** Where an option's label says that its token lies. */
function whereOf(label: string): string | undefined {
  return parseText(label).flatMap((part) =>
    typeof part !== 'string' && part.kind === 'territory' ? part.name : [],
  )[0];
}

/** A row of tokens, low enough to share a phone with the map. The chosen one's text stands beneath. */
export function TokenChoice({ form, step }: { form: Form; step: Step<ChoiceField> }): ReactElement | null {
  const label = useId();
  const { field, value, branch } = step;
  const chosen = tokenWithId(String(value));
  // The form that springs Terror has shown its tokens already.
  const shown = form.prompt.kind === 'terror';
  if (shown && step.forced) return null;
  return (
    <div className={fields.field} role="group" aria-labelledby={label} data-field={field.key}>
      <span id={label} className="visually-hidden">
        {field.label}
      </span>
      <div className={styles.row}>
        {field.options.map((option) => {
          const token = tokenWithId(option.id);
          return (
            token && (
              <button
                key={option.id}
                type="button"
                className={`${fields.option} ${styles.token}`}
                data-option={option.id}
                aria-pressed={value === option.id}
                aria-disabled={!isOpen(option) || undefined}
                disabled={form.busy}
                onClick={() =>
                  option.blocked ? form.say({ tone: 'info', text: option.blocked }) : form.set(field.key, option.id)
                }
              >
                <TokenIcon token={token} size={30} />
                {textOf(token).name.replace(/ Ambassador$/, '')} <small>{whereOf(option.label)}</small>
              </button>
            )
          );
        })}
      </div>
      {chosen && !shown && <Hint text={branch?.hint ?? textOf(chosen).text} />}
    </div>
  );
}
