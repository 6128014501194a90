import type { ReactElement, ReactNode } from 'react';
import {
  branchOf,
  FACTION_NAMES,
  type FactionId,
  type FactionView,
  isOpen,
  say,
  type View,
} from '../../rules/reference';
import { Sigil } from '../art';
import type { LocalClock } from '../net/feed';
import { Sentence } from '../text/Sentence';
import { Button } from '../ui';
import { ActionButton, actionsOf } from './ActionButton';
import { Countdown } from './Countdown';
import { Footer } from './Footer';
import { Frame, Heading, Help, Hint } from './Frame';
import styles from './menu.module.css';
import { singleTap } from './taps';
import { type Form, type FormProps, useForm } from './useForm';

const MOVES = { accept: 'Accept', withdraw: 'Withdraw', offer: 'Offer' };

function statusOf({ nexus, seat }: View, { id, ally }: FactionView): string {
  const name = (faction: FactionId): string => (faction === seat ? 'you' : FACTION_NAMES[faction]);
  const offers = nexus?.offers ?? [];
  const courted = offers.filter((offer) => offer.from === id).map((offer) => name(offer.to));
  const facts = [
    ally ? `Allied with ${name(ally)}` : 'No ally',
    courted.length > 0 && `offer to ${say.list(courted)}`,
    offers.some((offer) => offer.from === seat && offer.to === id) && 'has your offer',
    nexus?.done.includes(id) && 'done',
  ];
  return facts.filter(Boolean).join(' · ');
}

/** Alliances and open offers, a faction to a row. */
export function Alliances({
  view,
  buttons,
}: {
  view: View;
  buttons?: (faction: FactionId) => ReactNode;
}): ReactElement {
  return (
    <ul className={styles.parties}>
      {view.factions
        .filter((faction) => !buttons || faction.id !== view.seat)
        .map((faction) => (
          <li key={faction.id}>
            <Sigil faction={faction.id} size={30} />
            <span className={styles.words}>
              <b>{FACTION_NAMES[faction.id]}</b>
              <small>{statusOf(view, faction)}</small>
            </span>
            {buttons?.(faction.id)}
          </li>
        ))}
    </ul>
  );
}

function Move({ form, faction }: { form: Form; faction: FactionId }): ReactNode {
  const ally = form.view.factions.find((each) => each.id === form.view.seat)?.ally;
  if (ally === faction) {
    return (
      <ActionButton form={form} id="break" variant="danger">
        Break
      </ActionButton>
    );
  }
  for (const [action, word] of Object.entries(MOVES)) {
    const field = actionsOf(form).find((option) => option.id === action && isOpen(option))?.fields?.[0];
    const target = field && branchOf(field, faction);
    if (!target) continue;
    const { blocked } = target;
    return (
      <Button
        variant={action === 'accept' && !blocked ? 'primary' : 'plain'}
        data-option={action}
        data-faction={faction}
        aria-label={`${word}: ${FACTION_NAMES[faction]}`}
        aria-disabled={blocked !== undefined || undefined}
        disabled={form.busy}
        onClick={singleTap(() =>
          blocked ? form.say({ tone: 'info', text: blocked }) : form.submit({ action, faction }),
        )}
      >
        {word}
      </Button>
    );
  }
  return null;
}

export function NexusForm({ clock, ...props }: FormProps & { clock: LocalClock | null }): ReactElement {
  const form = useForm(props);
  const blocked = actionsOf(form).find((option) => !isOpen(option))?.blocked;
  return (
    <Frame prompt={form.prompt}>
      <Heading prompt={form.prompt}>{clock && <Countdown clock={clock} />}</Heading>
      <Help prompt={form.prompt} />
      <Alliances view={form.view} buttons={(faction) => <Move form={form} faction={faction} />} />
      {blocked && <Hint text={blocked} />}
      <Footer form={form}>
        <ActionButton form={form} id="done" variant="primary" wide />
      </Footer>
    </Frame>
  );
}

/** A free action that asks nothing, as one button. */
export function PlainAction(props: FormProps): ReactElement {
  const form = useForm(props);
  return (
    <Footer form={form}>
      <Button wide disabled={form.busy} onClick={singleTap(() => form.submit())}>
        <Sentence text={form.prompt.title} plain />
      </Button>
    </Footer>
  );
}
