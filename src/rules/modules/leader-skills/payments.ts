// The upper bands of the Bureaucrat and the Spice Banker, which watch every payment.
import { copy, type Flow } from '../../../engine';
import type { FactionId } from '../../ids';
import { confirm } from '../../table/asking';
import type { Events, Plugin } from '../../table/hooks';
import { amountOf, divert, type Leg, pay, type Payment } from '../../table/spice';
import type { ByFaction } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';
import { skillName } from './catalog';
import { cardOf, spendBand, upperBand } from './holdings';

declare module '../../table/state' {
  interface Battle {
    /** For each side, what its payers have put into the bank as support, and what has come out of that again. */
    support?: ByFaction<Leg[]>;
  }
}

const LEAST_TO_DIVERT = 5;
const DIVERTED = 2;
const LEAST_FOR_COMMISSION = 4;
const COMMISSION = 1;

/** SKILL-38 and SKILL-39. */
const DIVERTIBLE: readonly Payment['reason'][] = ['auction', 'shipment', 'seized', 'revival', 'bribe', 'support-share'];

function unspent(t: Table, id: 'bureaucrat' | 'spice-banker'): FactionId | undefined {
  return cardOf(t, id)?.spent ? undefined : upperBand(t, id);
}

/** The part of a share of support that comes from the side's own spice, though the bank hands it over (SKILL-38). */
function supportShare(t: Table, faction: FactionId): number {
  const legs = t.state.battle?.support?.[faction] ?? [];
  return Math.floor(amountOf(legs.filter(({ from }) => from === faction)) / 2);
}

function* bureaucracy(t: Table, { reason, faction, legs, secret }: Events['sharingPayment']): Flow {
  const owner = unspent(t, 'bureaucrat');
  if (!owner || !DIVERTIBLE.includes(reason)) return;
  const judged =
    reason === 'support-share'
      ? legs.map((leg) => ({ ...leg, from: faction, amount: supportShare(t, faction) }))
      : legs;
  const passing = judged.filter(
    ({ from, to }) => from !== to && ![from, to].some((end) => end === 'bank' || end === owner),
  );
  const leg = passing.find((each) => each.amount >= LEAST_TO_DIVERT);
  const receiver = (leg ?? passing[0])?.to;
  // Private prices and allies' shares are secret, so at a discreet table it is the total that decides who is asked.
  const possible = secret || amountOf(legs) >= LEAST_TO_DIVERT;
  if (!receiver || receiver === 'bank' || !(leg || (t.discreet && possible))) return;

  const total = leg || !secret ? say.spice(amountOf(legs)) : 'a private price';
  const question = {
    kind: 'divert-payment',
    title: `${say.faction(receiver)} will be paid ${total}. Send ${DIVERTED} of it to the bank?`,
    help: 'Your Bureaucrat can do this once in each phase.',
    rule: 'SKILL-36',
    discreet: true,
    yes: 'Divert it',
    no: 'Let it pass',
    blocked: leg ? undefined : `No one payer gives them ${say.spice(LEAST_TO_DIVERT)} or more.`,
  } as const;
  if (!(yield* confirm(owner, question, 'solid')) || !leg) return;
  spendBand(t, 'bureaucrat');
  divert(legs, present(legs[judged.indexOf(leg)], 'share'), DIVERTED, 'bank');
  t.log(
    `The ${skillName('bureaucrat')} of ${say.faction(owner)} sent ${say.spice(DIVERTED)} of the payment to the bank instead of ${say.faction(receiver)}.`,
    { rule: 'SKILL-36' },
  );
}

function* commission(t: Table, legs: readonly Leg[]): Flow {
  const owner = unspent(t, 'spice-banker');
  const banked = (payer: FactionId): number => amountOf(legs.filter(({ from, to }) => from === payer && to === 'bank'));
  if (!owner || !t.others(owner).some((payer) => banked(payer) >= LEAST_FOR_COMMISSION)) return;
  spendBand(t, 'spice-banker');
  t.log(
    `The ${skillName('spice-banker')} of ${say.faction(owner)} earned ${say.spice(COMMISSION)}, which waits for the Mentat Pause.`,
    { rule: 'SKILL-43' },
  );
  yield* pay(t, {
    reason: 'fee',
    faction: owner,
    legs: [{ from: 'bank', to: owner, amount: COMMISSION, waits: true }],
  });
}

function* watchBank(t: Table, { reason, faction, legs }: Payment): Flow {
  const { battle } = t.state;
  if (battle && reason === 'support') (battle.support ??= {})[faction] = copy([...legs]);
  else if (battle?.support && reason === 'support-share') {
    const kept = supportShare(t, faction) - amountOf(legs.filter(({ to }) => to === 'bank'));
    battle.support[faction]?.push({ from: faction, to: 'bank', amount: -kept });
  }
  // Spice that a card takes away buys nothing (SKILL-46).
  else if (reason !== 'card') yield* commission(t, legs);
}

/** Only now is it known how much of the support stays in the bank. */
function* judgeSupport(t: Table): Flow {
  for (const legs of Object.values(t.state.battle?.support ?? {})) yield* commission(t, legs);
}

export const payments: Plugin = { on: { sharingPayment: bureaucracy, paid: watchBank, battleIncome: judgeSupport } };
