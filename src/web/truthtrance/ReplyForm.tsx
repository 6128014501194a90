import type { ReactElement } from 'react';
import type { Option } from '../../rules/reference';
import { isStep, stepAt } from '../decide/draft';
import { Choice } from '../decide/fields/Choice';
import { Footer } from '../decide/Footer';
import { Frame, Heading, Help } from '../decide/Frame';
import { type FormProps, useForm } from '../decide/useForm';
import { ANSWERS } from './answers';

const REPLIES = ['yes', 'no', 'unknown'] as const;

/** The respondent's form. An answer is public and may bind, so it is chosen first and then confirmed. */
export function ReplyForm(props: FormProps): ReactElement {
  const form = useForm(props);
  const step = stepAt(form.steps, 'reply');
  const offered = isStep(step, 'choice') ? step.field.options : [];
  const options = REPLIES.flatMap((id): Option[] => {
    const option = offered.find((each) => each.id === id);
    if (option) return [option];
    return id === 'unknown' ? [] : [{ id, label: ANSWERS[id], blocked: 'This answer is not open to you.' }];
  });
  const chosen = offered.find(({ id }) => id === step?.value);
  return (
    <Frame prompt={form.prompt}>
      <Heading prompt={form.prompt} />
      <Help prompt={form.prompt} />
      {isStep(step, 'choice') && (
        <Choice form={form} step={step} options={options} layout="list" hideLabel selectOnly />
      )}
      <Footer form={form} label={chosen ? `Answer “${chosen.label}”` : 'Answer'} />
    </Frame>
  );
}
