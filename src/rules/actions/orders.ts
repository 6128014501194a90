import {
  type ChoiceField,
  type Field,
  type FreeAction,
  lasting,
  numberOf,
  type Option,
  remembering,
  rememberingLast,
  sharing,
  textOf,
} from '../../engine';
import type { FactionId } from '../ids';
import { choice, freeAction, type Spec, spiceField } from '../table/asking';
import type { Plugin } from '../table/hooks';
import type { Orders } from '../table/state';
import { type OwnedAdvantage, present, type Table } from '../table/table';
import { WINDOW_TOPICS } from '../table/windows';
import { say } from '../text';

const HIGHEST_LIMIT = 99;

const BID_FORM = lasting<Field>([
  choice('order', 'Order', [
    { id: 'none', label: 'Ask me each time' },
    { id: 'pass-lot', label: 'Pass on this card' },
    { id: 'pass-all', label: 'Pass on all cards this turn' },
    { id: 'limit', label: 'Bid for this card up to…', fields: [spiceField('Highest bid', 1, HIGHEST_LIMIT)] },
  ]),
]);

function bidOrders(t: Table, orders: Orders): FreeAction[] {
  const { auction, turn } = t.state;
  if (auction?.lot?.method !== 'normal') return [];
  const spec: Spec<'bid-orders'> = {
    kind: 'bid-orders',
    subject: `turn-${turn}-lot-${auction.lot.consigned ? 0 : auction.sold + 1}`,
    title: 'Bid for me',
    help: 'Nobody learns of this. The table acts for you only when your turn comes.',
    rule: 'SECRET-11',
    fields: BID_FORM,
  };
  const set = freeAction(
    spec,
    (answer) => {
      orders.passAllLots = answer.order === 'pass-all';
      orders.lotLimit = answer.order === 'limit' || answer.order === 'pass-lot' ? numberOf(answer, 'amount') : null;
    },
    'solid',
  );
  return [set];
}

function switchField(key: string, label: string, on: boolean): ChoiceField {
  return choice(
    key,
    label,
    [
      { id: 'yes', label: 'Yes' },
      { id: 'no', label: 'No' },
    ],
    { initial: on ? 'yes' : 'no' },
  );
}

const routineForm = sharing(4, (charity: boolean, revivals: boolean) =>
  lasting<Field>([
    switchField('charity', 'Always claim charity', charity),
    switchField('revivals', 'Always take free revivals', revivals),
  ]),
);

function routineOrders(orders: Orders): FreeAction {
  const spec: Spec<'routine-orders'> = {
    kind: 'routine-orders',
    title: 'Routine decisions',
    rule: 'SECRET-11',
    fields: routineForm(orders.claimCharity, orders.takeFreeRevivals),
  };
  return freeAction(
    spec,
    (answer) =>
      void Object.assign(orders, {
        claimCharity: answer.charity === 'yes',
        takeFreeRevivals: answer.revivals === 'yes',
      }),
    'solid',
  );
}

const STANCE = choice('stance', 'Order', [
  { id: 'ask', label: 'Ask me' },
  { id: 'mute', label: 'Never ask me' },
  { id: 'stop', label: 'Always stop here' },
]);

const topicOf = remembering(({ id, owner, name }: OwnedAdvantage): Option => ({
  id,
  label: `${say.faction(owner)}: ${name}`,
}));

/** The form is in every view, and only what the modules add to it can change. */
const windowForms = remembering((t: Table) => {
  const formFor =
    (faction: FactionId) =>
    (named: Readonly<Record<string, string>>): Field[] => {
      const topics: Option[] = Object.entries(named).map(([id, label]) => ({ id, label }));
      for (const each of t.advantages.values()) if (each.lostFor && each.owner !== faction) topics.push(topicOf(each));
      return [choice('topic', 'About', topics), STANCE];
    };
  return new Map(t.factions.map((faction) => [faction, rememberingLast(formFor(faction))]));
});

function windowOrders(t: Table, faction: FactionId): FreeAction {
  const { stances } = t.of(faction).orders;
  const spec: Spec<'window-orders'> = {
    kind: 'window-orders',
    title: 'When to ask me to react',
    rule: 'SECRET-11',
    get fields() {
      return present(windowForms(t).get(faction), 'form')(t.query('windowTopics', {}, WINDOW_TOPICS));
    },
  };
  return freeAction(
    spec,
    (answer) => {
      const [topic, stance] = [textOf(answer, 'topic'), textOf<'ask' | 'mute' | 'stop'>(answer, 'stance')];
      if (stance === 'ask') delete stances[topic];
      else stances[topic] = stance;
    },
    'solid',
  );
}

/** Standing orders change nothing that another seat can see, so they may be given at any moment. */
export const standingOrders: Plugin = {
  modify: {
    actions(t, { faction }, actions) {
      const { orders } = t.of(faction);
      return [...actions, ...bidOrders(t, orders), routineOrders(orders), windowOrders(t, faction)];
    },
  },
};
