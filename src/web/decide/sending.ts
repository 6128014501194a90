// How a form's answer is sent: by a tap on an option, or by a button that says what it does.
import { type Branch, type Field, isOpen, plainText, total } from '../../rules/reference';
import { isOneTap, isStep } from './draft';
import type { Form } from './useForm';

/** A free action's only option reads as a description, so a tap on it must not play the card. */
export function sendsItself({ view, prompt, steps }: Form, field: Field, option: Branch): boolean {
  const described = view.prompt?.id !== prompt.id && steps.every((step) => step.forced);
  return !described && isOneTap(prompt.fields, field, option);
}

/** A confirming button would only confuse while the options that are in play send themselves. */
function needsConfirming(form: Form): boolean {
  return !form.steps.some((step) => {
    if (!isStep(step, 'choice')) return false;
    const inPlay = step.branch ? [step.branch] : step.field.options.filter(isOpen);
    return inPlay.some((option) => sendsItself(form, step.field, option));
  });
}

/** The confirming button's words, if there is one. A pick of cards is labelled with its verb, and may be of none. */
export function confirmation(form: Form): string | false {
  const [step, ...others] = form.steps;
  if (!isStep(step, 'counts') || step.field.of !== 'cards' || others.length > 0)
    return needsConfirming(form) && 'Confirm';
  const count = Math.max(step.field.min, typeof step.value === 'object' ? total(step.value) : 0);
  return `${plainText(step.field.label)} ${count || 'nothing'}`;
}
