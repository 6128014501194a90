import type { ComponentProps, ReactElement } from 'react';
import type { Option } from '../../rules/reference';
import { Sentence } from '../text/Sentence';
import { Button } from '../ui';
import { isStep, stepAt } from './draft';
import { singleTap } from './taps';
import type { Form } from './useForm';

/** The options of a prompt's `action` field. */
export function actionsOf(form: Form): Option[] {
  const step = stepAt(form.steps, 'action');
  return isStep(step, 'choice') ? step.field.options : [];
}

/** Takes one action, such as passing, whatever else the draft holds. */
export function ActionButton(
  props: { form: Form; id: string } & Omit<ComponentProps<typeof Button>, 'form'>,
): ReactElement | null {
  const { form, id, children, ...rest } = props;
  const option = actionsOf(form).find((each) => each.id === id);
  if (!option) return null;
  const { blocked } = option;
  return (
    <Button
      data-option={id}
      disabled={form.busy}
      aria-disabled={blocked !== undefined || undefined}
      onClick={singleTap(() => (blocked ? form.say({ tone: 'info', text: blocked }) : form.submit({ action: id })))}
      {...rest}
    >
      <span>{children ?? <Sentence text={option.label} plain />}</span>
    </Button>
  );
}
