import type { ReactElement } from 'react';
import { fill, isLeader, isOpen, say, total, type Value } from '../../rules/reference';
import { Sentence } from '../text/Sentence';
import { ActionButton, actionsOf } from './ActionButton';
import { isStep, priceOf, stepAt, type Suggest } from './draft';
import { EarlyRevival } from './EarlyRevival';
import { Choice } from './fields/Choice';
import { FieldInput, Fields } from './fields/Fields';
import { Footer } from './Footer';
import styles from './form.module.css';
import { Frame, Heading, Help } from './Frame';
import { nameOf } from './places';
import { Reveal } from './Reveal';
import { type Form, type FormProps, useForm } from './useForm';

interface Wording {
  verb: string;
  /** The option that does nothing. */
  decline: string;
}

/** The prompts that offer some ways to do one thing, or to leave it. */
export const FORCES_PROMPTS: Record<string, Wording> = {
  ship: { verb: 'Ship', decline: 'pass' },
  move: { verb: 'Move', decline: 'pass' },
  ride: { verb: 'Ride', decline: 'stay' },
  'send-worm': { verb: 'Send the worm', decline: 'stay' },
  'move-stronghold': { verb: 'Move it', decline: 'stay' },
  'ride-great-maker': { verb: 'Ride', decline: 'stay' },
  'distant-ride': { verb: 'Ride', decline: 'stay' },
  'enter-location': { verb: 'Enter with', decline: 'stay' },
  'place-ambassador': { verb: 'Place it', decline: 'done' },
  'ambassador-move': { verb: 'Move', decline: 'pass' },
  'ambassador-send': { verb: 'Send', decline: 'pass' },
  'place-terror': { verb: 'Place', decline: 'pass' },
  'sneak-attack': { verb: 'Send', decline: 'pass' },
  'place-fedaykin': { verb: 'Send it', decline: 'stay' },
  'dispatch-revived': { verb: 'Send', decline: 'stay' },
  revive: { verb: 'Revive', decline: 'done' },
};

const FAMILIAR = ['ship', 'move'];

/** The first way that is open and spends no card is the usual one, and a group that moves usually moves whole. */
const usual: Suggest = (field) => {
  if (field.type === 'counts') return field.prices || field.initial ? undefined : fill(field, field.max);
  if (field.type !== 'choice' || field.key !== 'action') return undefined;
  return field.options.find((each) => isOpen(each) && each.fields?.length && !each.spendsCard)?.id;
};

function labelOf(form: Form, verb: string): string {
  const counts = ['forces', 'followers', 'starred', 'count'].flatMap<Value>(
    (key) => stepAt(form.steps, key)?.value ?? [],
  );
  const price = priceOf(form.steps);
  const leader = String(stepAt(form.steps, 'leader')?.value);
  const cost = price === undefined ? '' : price > 0 ? ` for ${say.spice(price)}` : ', free';
  const forces = counts.reduce<number>((sum, each) => sum + (typeof each === 'object' ? total(each) : Number(each)), 0);
  if (stepAt(form.steps, 'token')) return `${verb} a token${forces ? ` and ${forces}` : ''}${cost}`;
  if (isLeader(leader)) return `${verb} ${forces ? `${forces} and ` : ''}a leader${cost}`;
  return counts.length === 0 ? `${verb}${price ? cost : ''}` : `${verb} ${forces}${cost}`;
}

export function ForcesForm({ verb, decline, ...props }: FormProps & Wording): ReactElement {
  const form = useForm(props, usual);
  const action = stepAt(form.steps, 'action');
  const afterwards = stepAt(form.steps, 'then');
  const ways = actionsOf(form).filter((option) => option.id !== decline);
  const chosen = ways.find((way) => way.id === action?.value);

  const places = form.steps.filter((step) => isStep(step, 'place'));
  const placed = [stepAt(form.steps, 'token'), ...places].map((step) => step?.value ?? '').join('');

  const last = places.at(-1);
  // A rare prompt explains itself for as long as it asks only for a place.
  const asksLittle =
    ways.length === 1 && form.steps.every((step) => step === action || step.forced || isStep(step, 'place'));
  const explains = asksLittle && !FAMILIAR.includes(form.prompt.kind);
  const destination = last?.field.key === 'to' && last.done && nameOf(last.field, String(last.value));
  const label = (
    <>
      <Sentence text={chosen && !chosen.fields ? chosen.label : labelOf(form, verb)} plain />
      {destination && <small className={styles.destination}> to {destination}</small>}
    </>
  );

  return (
    <Frame prompt={form.prompt}>
      <div
        className={styles.intro}
        data-beside-map={places.length > 0 || undefined}
        data-explains={explains || undefined}
      >
        <Heading prompt={form.prompt} />
        <Help prompt={form.prompt} />
      </div>
      {isStep(action, 'choice') && (ways.length > 1 || !chosen) && (
        <Choice
          form={form}
          step={action}
          options={ways}
          layout={ways.some(isOpen) ? 'row' : 'list'}
          hideLabel
          selectOnly
        />
      )}
      <Fields form={form} except={['action', 'then']} />
      <Reveal after={placed} />
      {afterwards && <FieldInput form={form} step={afterwards} />}
      {form.prompt.kind === 'revive' && <EarlyRevival view={props.view} send={props.send} />}
      <Footer form={form} label={chosen && label}>
        <ActionButton form={form} id={decline} wide={!chosen} />
      </Footer>
    </Frame>
  );
}
