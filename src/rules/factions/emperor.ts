import { type Answer, type Field, type Flow, numberOf } from '../../engine';
import type { FactionId } from '../ids';
import { amountField, ask, choice, freeAction, type Spec, spiceField } from '../table/asking';
import { type Advantage, defineFaction } from '../table/faction';
import { forcesField, forcesIn } from '../table/force-fields';
import { combined, size } from '../table/forces';
import type { Use } from '../table/hooks';
import { announce } from '../table/karama';
import { spendable } from '../table/ledger';
import { range } from '../table/lists';
import { declareRevival, listPrice, revivalTerms } from '../table/revival-terms';
import { extraRevivalField, revivableForces, revivalRates, reviveExtra, reviveForces } from '../table/revivals';
import { mightUseSpecial, specialAction } from '../table/special-karama';
import { amountOf, helpingSeller, pay, veilIncome } from '../table/spice';
import { deciding } from '../table/stages';
import type { Table } from '../table/table';
import { upToPurse } from '../table/tally';
import { say } from '../text';
import { withDoubledElites } from './elites';

declare module '../table/state' {
  interface Memory {
    fundedRevivals?: { turn: number; count: number };
  }
}

const EXTRA_REVIVALS = 3;

const auctionIncome: Advantage = {
  id: 'auction-income',
  name: 'Auction income',
  text: 'What other factions pay for Treachery cards goes to you.',
  rule: 'EMP-2',
  earns: 'auction',
  lostFor: 'use',
  on: {
    *paying(t, use, payment) {
      const { reason, faction, legs, sale } = payment;
      const due = legs.filter((leg) => leg.to === 'bank' && (faction !== use.by || leg.from === sale?.seller));
      if (reason !== 'auction' || due.length === 0) return;
      const price = say.spice(amountOf(due));
      const helper = helpingSeller(payment);
      const what = helper ? `anything that ${say.faction(helper)}` : `the ${price}`;
      if (!(yield* announce(t, use, `${say.faction(use.by)} will receive ${what} paid for the card`))) return;
      for (const leg of due) leg.to = use.by;
      if (helper) veilIncome(payment, use.by, [use.by, faction, helper]);
      const text = `${say.faction(use.by)} received ${price} for the card.`;
      if (!helper) t.log(text, { rule: 'EMP-2' });
      else if (amountOf(due) > 0) t.tell([use.by, faction, helper], text, { rule: 'RICH-21' });
    },
  },
};

function* give(t: Table, use: Use, ally: FactionId, amount: number): Flow {
  if (!(yield* announce(t, use, `${say.faction(use.by)} will give spice to ${say.faction(ally)}`))) return;
  t.log(`${say.faction(use.by)} gave spice to ${say.faction(ally)}.`, { rule: 'EMP-4' });
  t.tell([use.by, ally], `The gift was ${say.spice(amount)}.`, { rule: 'EMP-4' });
  const veils = [{ knownTo: [use.by, ally], from: use.by, to: ally, size: upToPurse(use.by, 1) }];
  yield* pay(t, { reason: 'gift', faction: use.by, legs: [{ from: use.by, to: ally, amount }], veils });
}

const gift: Advantage = {
  id: 'imperial-gift',
  name: 'Gifts of spice',
  text: 'You may give your ally spice at any time.',
  rule: 'EMP-4',
  alliance: 'for-ally',
  lostFor: 'phase',
  modify: {
    actions(t, use, actions) {
      const [ally, most] = [t.allyOf(use.by), spendable(t, use.by)];
      if (!ally || most === 0) return actions;
      const help = 'Everyone learns of the gift, and only your ally its size.';
      const spec: Spec<'gift'> = {
        kind: 'gift',
        title: `Give spice to ${say.faction(ally)}`,
        help,
        rule: 'EMP-4',
        fields: [spiceField('Spice', 1, most)],
      };
      return [...actions, freeAction(spec, (answer) => give(t, use, ally, numberOf(answer, 'amount')))];
    },
  },
};

function funded(t: Table): number {
  const { fundedRevivals } = t.state.memory;
  return fundedRevivals?.turn === t.state.turn ? fundedRevivals.count : 0;
}

/** How many more of the ally's forces could be revived, spice aside. */
function fundable(t: Table, ally: FactionId): number {
  if (revivalTerms(t, ally).barred) return 0;
  return Math.min(EXTRA_REVIVALS - funded(t), size(revivableForces(t, ally)));
}

/** Where elites cost more, the Emperor first says how many of them he is ready to pay for. */
function fundingSpec(t: Table, use: Use, ally: FactionId, least: number): Omit<Spec, 'kind'> {
  const { prices } = revivalRates(t, ally);
  const [tanks, room, budget] = [revivableForces(t, ally), fundable(t, ally), spendable(t, use.by)];
  const amount = (min: number, max: number): Field[] => (max < min ? [] : [amountField('amount', 'Forces', min, max)]);
  const title = `Pay for extra revivals for ${say.faction(ally)}`;
  const each = `Each force costs you ${say.spice(prices.normal)}`;
  if (prices.elite === prices.normal || tanks.elite === 0) {
    const fields = amount(least, Math.min(room, Math.floor(budget / prices.normal)));
    return { title, help: `${each}.`, rule: 'EMP-5', fields };
  }
  const options = range(0, Math.min(room, tanks.elite)).flatMap((elite) => {
    const others = Math.min(tanks.normal, Math.floor((budget - elite * prices.elite) / prices.normal));
    const fields = amount(Math.max(least, elite), Math.min(room, elite + others));
    return fields.length > 0 ? [{ id: String(elite), label: String(elite), fields }] : [];
  });
  const { eliteName } = t.sheet(ally);
  return {
    title,
    help: `${each}, or ${say.spice(prices.elite)} for ${eliteName}.`,
    rule: 'EMP-5',
    fields: options.length > 0 ? [choice('starred', `Most ${eliteName} among them`, options, { of: 'number' })] : [],
  };
}

function* fund(t: Table, use: Use, ally: FactionId, answer: Answer): Flow {
  const wanted = numberOf(answer, 'amount');
  const title = `${say.faction(use.by)} will pay to revive ${say.count(wanted, 'force')} of ${say.faction(ally)}`;
  if (!(yield* declareRevival(t, { faction: ally, free: false, paid: true }, [use], title))) return;
  const tanks = revivableForces(t, ally);
  if ('starred' in answer) tanks.elite = Math.min(tanks.elite, numberOf(answer, 'starred'));
  const count = Math.min(wanted, fundable(t, ally), size(tanks));
  if (count === 0) return;
  const prompt: Spec = {
    kind: 'pick-revivals',
    title: `Pick the ${say.count(count, 'force')} that ${say.faction(use.by)} will pay for`,
    rule: 'EMP-5',
    fields: [forcesField(t, ally, [tanks], { min: count, max: count })],
  };
  const group = forcesIn(yield* ask(ally, () => prompt, 'solid'), 'tanks');
  const amount = listPrice(t, ally, combined(group));
  t.state.memory.fundedRevivals = { turn: t.state.turn, count: funded(t) + count };
  yield* reviveForces(t, ally, group, `for ${say.spice(amount)} from ${say.faction(use.by)}`, 'EMP-5');
  yield* pay(t, { reason: 'revival', faction: ally, legs: [{ from: use.by, to: 'bank', amount }] });
}

/** Asking any earlier would take the funder's own revival form away in the middle of an answer. */
function isLastChance(t: Table, funder: FactionId, ally: FactionId, finished: FactionId): boolean {
  if (t.options['ordered-charity-and-revival']) return finished === ally;
  const pair = [funder, ally];
  return pair.includes(finished) && pair.every((each) => each === finished || t.state.finished.includes(each));
}

const extraRevivals: Advantage = {
  id: 'extra-revivals',
  name: 'Extra revivals',
  text: "In Revival you may pay for up to 3 more of your ally's forces.",
  rule: 'EMP-5',
  alliance: 'for-ally',
  lostFor: 'turn',
  on: {
    *revivalFinished(t, use, { faction: finished }) {
      const faction = t.allyOf(use.by);
      if (!faction || fundable(t, faction) === 0 || !isLastChance(t, use.by, faction, finished)) return;
      const answer = yield* ask(use.by, () => ({
        kind: 'fund-revivals',
        discreet: true,
        ...fundingSpec(t, use, faction, 0),
      }));
      if (numberOf(answer, 'amount') > 0) yield* fund(t, use, faction, answer);
    },
  },
  modify: {
    actions(t, use, actions) {
      const ally = t.allyOf(use.by);
      if (!ally || t.state.phase !== 'revival') return actions;
      if (t.options['ordered-charity-and-revival'] && !deciding(t).includes(ally)) return actions;
      const spec = fundingSpec(t, use, ally, 1);
      if (spec.fields.length === 0) return actions;
      return [...actions, freeAction({ kind: 'pay-for-revivals', ...spec }, (answer) => fund(t, use, ally, answer))];
    },
  },
};

const sardaukar: Advantage = {
  id: 'sardaukar',
  name: 'Sardaukar',
  text: 'Your 5 starred forces count double in battle, except against the Fremen. Only one can be revived in a turn.',
  rule: 'EMP-8',
  advanced: true,
  lostFor: 'battle',
  modify: {
    troops: (_t, use, army, { opponents }) => (opponents.includes('fremen') ? army : withDoubledElites(army, use)),
  },
};

const imperialRevival: Advantage = {
  id: 'imperial-revival',
  name: 'Imperial revival',
  text: 'Once a game, play a Karama in Revival to revive up to 3 forces or 1 leader for free.',
  rule: 'EMP-12',
  advanced: true,
  modify: {
    revivalTerms: (t, use, terms) =>
      mightUseSpecial(t, use) && extraRevivalField(t, use.by, EXTRA_REVIVALS) ? { ...terms, lingers: true } : terms,
    actions: (t, use, actions) => [
      ...actions,
      ...specialAction(t, use, () => {
        const field = t.state.phase === 'revival' && extraRevivalField(t, use.by, EXTRA_REVIVALS);
        return field
          ? { label: 'Revive with Karama', fields: [field], run: (answer) => reviveExtra(t, use.by, answer, 'EMP-12') }
          : null;
      }),
    ],
  },
};

export const emperor = defineFaction({
  id: 'emperor',
  summary: 'Grow rich on every card that others buy, and spend it on forces and allies.',
  start: () => ({ spice: 10 }),
  elites: 5,
  eliteName: 'Sardaukar',
  freeRevivals: 1,
  advantages: [auctionIncome, gift, extraRevivals, sardaukar, imperialRevival],
});
