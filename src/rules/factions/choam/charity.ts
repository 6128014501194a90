import { copy, type Flow, type FreeAction, textOf } from '../../../engine';
import { ask, choice, freeAction, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import type { Use } from '../../table/hooks';
import { announce } from '../../table/karama';
import { reason, termsOf } from '../../table/reasons';
import { receive } from '../../table/spice';
import type { Table } from '../../table/table';
import { say } from '../../text';

export type InflationSide = 'double' | 'cancel';

/** The token once it has been placed. After it has been `turned`, the next Mentat Pause removes it. */
export type Inflation = { side: InflationSide; turned: boolean } | 'removed';

declare module '../../table/state' {
  interface Memory {
    inflation?: Inflation;
  }
  interface Orders {
    skipInflation?: true;
  }
}

declare module '../../view/types' {
  interface Pieces {
    inflation?: Inflation | 'unused';
  }
}

const INCOME_PER_FACTION = 2;
const FACTORS: Record<InflationSide, number> = { double: 2, cancel: 0 };
const SIDE_NAMES: Record<InflationSide, string> = { double: 'Double', cancel: 'Cancel' };
const OTHER_SIDE = { double: 'cancel', cancel: 'double' } as const;

export const charityIncome: Advantage = {
  id: 'charity-income',
  name: 'The charity fund',
  text: 'As CHOAM Charity opens you receive 2 spice for each faction in the game. You then pay what the others claim.',
  rule: 'CHOAM-3',
  lostFor: 'phase',
  on: {
    *phaseStarted(t, use, { phase }) {
      if (phase !== 'charity') return;
      const usual = INCOME_PER_FACTION * t.factions.length;
      const amount = usual * t.query('charityFactor', {}, 1);
      const income = `${say.spice(amount)} for the charity fund`;
      if (amount === 0 || !(yield* announce(t, use, `${say.faction(use.by)} will receive ${income}`))) return;
      t.log(`${say.faction(use.by)} received ${income}.`, {
        rule: 'CHOAM-3',
        why: () => [
          reason(`${t.factions.length} factions × ${INCOME_PER_FACTION}`, 'CHOAM-3', say.spice(usual)),
          ...termsOf(t, 'charityFactor', {}, 1, (factor) => usual * factor, 'the fund', say.spice),
        ],
      });
      yield* receive(t, use.by, amount, 'fee');
    },
  },
  modifyAny: { charityPayer: (_t, { by }, payer, { faction }) => (faction === by ? payer : by) },
};

function sideUp(t: Table): InflationSide | undefined {
  const token = t.state.memory.inflation;
  return token === 'removed' ? undefined : token?.side;
}

function turnToken(t: Table): void {
  const { memory } = t.state;
  const token = memory.inflation;
  if (!token || token === 'removed') return;
  const side = OTHER_SIDE[token.side];
  memory.inflation = token.turned ? 'removed' : { side, turned: true };
  t.log(`The Inflation token ${token.turned ? 'left the game' : `turned to ${SIDE_NAMES[side]}`}.`, {
    rule: 'CHOAM-9',
  });
}

function* offerToken(t: Table, use: Use): Flow {
  if (t.state.memory.inflation) return;
  const prompt = (): Spec => ({
    kind: 'inflation',
    title: 'Place the Inflation token?',
    help: 'You can do so once a game. Nobody may pay a bribe while it shows Double.',
    rule: 'CHOAM-8',
    ...(t.of(use.by).orders.skipInflation && { standing: { side: 'none' } }),
    fields: [
      choice('side', 'Inflation', [
        { id: 'none', label: 'Not this turn' },
        { id: 'double', label: 'Double', hint: "Next turn's charity is doubled, and the turn after has none." },
        { id: 'cancel', label: 'Cancel', hint: "Next turn has no charity, and the turn after's is doubled." },
      ]),
    ],
  });
  const side = textOf<InflationSide | 'none'>(yield* ask(use.by, prompt, 'between'), 'side');
  if (side === 'none') return;
  const token = `the Inflation token, showing ${SIDE_NAMES[side]}`;
  if (!(yield* announce(t, use, `${say.faction(use.by)} will place ${token}`))) return;
  t.state.memory.inflation = { side, turned: false };
  t.log(`${say.faction(use.by)} placed ${token}.`, { rule: 'CHOAM-8' });
}

function inflationOrders(t: Table, { by }: Use): FreeAction {
  const { orders } = t.of(by);
  const options = [
    { id: 'ask', label: 'Ask me in every Mentat Pause' },
    { id: 'mute', label: 'Keep the token, and do not ask' },
  ];
  const spec: Spec<'inflation-orders'> = {
    kind: 'inflation-orders',
    title: 'When to ask about Inflation',
    help: orders.skipInflation ? 'Now: Not asking you.' : 'Now: Asking you in every Mentat Pause.',
    rule: 'CHOAM-8',
    fields: [choice('inflation', 'Order', options, { initial: orders.skipInflation ? 'mute' : 'ask' })],
  };
  return freeAction(
    spec,
    (answer) => {
      if (answer.inflation === 'mute') orders.skipInflation = true;
      else delete orders.skipInflation;
    },
    'solid',
  );
}

function describeToken(token: Inflation | undefined): string {
  if (!token) return 'Not yet used';
  if (token === 'removed') return 'Used';
  return `${SIDE_NAMES[token.side]}, then ${token.turned ? 'it leaves the game' : SIDE_NAMES[OTHER_SIDE[token.side]]}`;
}

export const inflation: Advantage = {
  id: 'inflation',
  name: 'Inflation',
  text: "Once a game, in a Mentat Pause, you may double or cancel the next turn's charity. The turn after gets the opposite.",
  rule: 'CHOAM-8',
  lostFor: 'use',
  on: {
    phaseStarted(t, _use, { phase }) {
      if (phase === 'mentat') turnToken(t);
      if (phase === 'charity' && sideUp(t) === 'cancel')
        t.log("Inflation cancelled this turn's charity.", { rule: 'CHOAM-11' });
      if (phase === 'charity' && sideUp(t) === 'double')
        t.log("Inflation doubled this turn's charity.", { rule: 'CHOAM-10' });
    },
    mentatPowers: offerToken,
  },
  modify: {
    charityFactor(t, _use, factor) {
      const side = sideUp(t);
      return side ? FACTORS[side] : factor;
    },
    bribesBarred: (t, _use, reason) =>
      sideUp(t) === 'double' ? 'No bribe may be paid while Inflation shows Double.' : reason,
    notes: (t, { by }, notes) => [
      ...notes,
      {
        faction: by,
        label: 'Inflation',
        text: describeToken(t.state.memory.inflation),
        private: false,
        piece: 'inflation',
      },
    ],
    pieces: (t, _use, pieces) => ({ ...pieces, inflation: copy(t.state.memory.inflation ?? 'unused') }),
    actions: (t, use, actions) => (t.state.memory.inflation ? actions : [...actions, inflationOrders(t, use)]),
  },
};
