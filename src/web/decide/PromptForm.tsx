import type { ReactElement } from 'react';
import { isOpen } from '../../rules/reference';
import { About } from './About';
import { isOneTap, isStep } from './draft';
import { Fields } from './fields/Fields';
import { Footer, Price } from './Footer';
import { Frame, Heading } from './Frame';
import { Reveal } from './Reveal';
import { type Form, type FormProps, useForm } from './useForm';

/** A confirming button would only confuse while the options that are in play send themselves. */
export function needsConfirming({ prompt, steps }: Form): boolean {
  return !steps.some((step) => {
    if (!isStep(step, 'choice')) return false;
    const inPlay = step.branch ? [step.branch] : step.field.options.filter(isOpen);
    return inPlay.some((option) => isOneTap(prompt.fields, step.field, option));
  });
}

/** Answers any prompt from its fields alone. */
export function PromptForm(props: FormProps): ReactElement {
  const form = useForm(props);
  // A row of cards can push the next question out of sight.
  const card = form.steps
    .slice(0, -1)
    .find((step) => isStep(step, 'choice') && step.field.of === 'card' && !step.forced);
  return (
    <Frame prompt={form.prompt}>
      <Heading prompt={form.prompt} />
      <About view={form.view} prompt={form.prompt} />

      <Fields form={form} />
      <Reveal after={card?.done ? `${String(card.value)}/${form.steps.length}` : ''} />
      <Footer form={form} summary={<Price form={form} />} label={needsConfirming(form) && 'Confirm'} />
    </Frame>
  );
}
