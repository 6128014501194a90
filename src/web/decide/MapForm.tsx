import type { ReactElement } from 'react';
import { fill, isOpen, say, total } from '../../rules/reference';
import { Sentence } from '../text/Sentence';
import { ActionButton, actionsOf } from './ActionButton';
import { isStep, priceOf, stepAt, type Suggest } from './draft';
import { Choice } from './fields/Choice';
import { Fields } from './fields/Fields';
import { Footer } from './Footer';
import { Frame, Heading, Help } from './Frame';
import { type Form, type FormProps, useForm } from './useForm';

/** The prompts that are answered on the map: the word for doing it, and the option that declines. */
export const MAP_PROMPTS: Record<string, { verb: string; decline: string }> = {
  ship: { verb: 'Ship', decline: 'pass' },
  move: { verb: 'Move', decline: 'pass' },
  ride: { verb: 'Ride', decline: 'stay' },
  'send-worm': { verb: 'Send the worm', decline: 'stay' },
};

/** The first way that is open and spends no card is the usual one, and a group that moves usually moves whole. */
const usual: Suggest = (field) => {
  if (field.type === 'counts') return field.prices || field.initial ? undefined : fill(field, field.max);
  if (field.type !== 'choice' || field.key !== 'action') return undefined;
  return field.options.find((each) => isOpen(each) && each.fields?.length && !each.id.endsWith('-karama'))?.id;
};

function labelOf(form: Form, verb: string): string {
  const forces = stepAt(form.steps, 'forces')?.value;
  const price = priceOf(form.steps);
  if (typeof forces !== 'object') return verb;
  const cost = price === undefined ? '' : price > 0 ? ` for ${say.spice(price)}` : ' for free';
  return `${verb} ${total(forces)}${cost}`;
}

export function MapForm({ verb, decline, ...props }: FormProps & { verb: string; decline: string }): ReactElement {
  const form = useForm(props, usual);
  const action = stepAt(form.steps, 'action');
  const ways = actionsOf(form).filter((option) => option.id !== decline);
  const chosen = ways.some((way) => way.id === action?.value);
  return (
    <Frame prompt={form.prompt}>
      <Heading prompt={form.prompt} />
      {!stepAt(form.steps, 'forces') && <Help prompt={form.prompt} />}
      {isStep(action, 'choice') && (ways.length > 1 || !chosen) && (
        <Choice form={form} step={action} options={ways} layout={ways.some(isOpen) ? 'row' : 'list'} hideLabel />
      )}
      <Fields form={form} except={['action']} />
      <Footer form={form} label={chosen && <Sentence text={labelOf(form, verb)} plain />}>
        <ActionButton form={form} id={decline} wide={!chosen} />
      </Footer>
    </Frame>
  );
}
