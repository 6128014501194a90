import type { ReactElement } from 'react';
import { About } from './About';
import { isStep } from './draft';
import { Fields } from './fields/Fields';
import { Footer, Price } from './Footer';
import { Frame, Heading } from './Frame';
import { Reveal } from './Reveal';
import { confirmation } from './sending';
import { type FormProps, useForm } from './useForm';

/** Answers any prompt from its fields alone. */
export function PromptForm(props: FormProps): ReactElement {
  const form = useForm(props);
  // A row of cards or tokens can push the next question out of sight.
  const card = form.steps
    .slice(0, -1)
    .find(
      (step) =>
        isStep(step, 'choice') &&
        (step.field.of === 'card' || ['skill', 'token'].includes(step.field.key)) &&
        !step.forced,
    );
  return (
    <Frame prompt={form.prompt}>
      <Heading prompt={form.prompt} />
      <About view={form.view} prompt={form.prompt} />

      <Fields form={form} />
      <Reveal after={card?.done ? `${String(card.value)}/${form.steps.length}` : ''} />
      <Footer form={form} summary={<Price form={form} />} label={confirmation(form)} />
    </Frame>
  );
}
