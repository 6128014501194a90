// The upper bands of the Bureaucrat and the Spice Banker, which watch every payment.
import type { Flow } from '../../../engine';
import type { FactionId } from '../../ids';
import { confirm } from '../../table/asking';
import type { Events, Plugin } from '../../table/hooks';
import { amountOf, divert, pay, type Payment } from '../../table/spice';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { skillName } from './catalog';
import { cardOf, spendBand, upperBand } from './holdings';

const LEAST_TO_DIVERT = 5;
const DIVERTED = 2;
const LEAST_FOR_COMMISSION = 4;
const COMMISSION = 1;

/** SKILL-38 and SKILL-39. */
const DIVERTIBLE: readonly Payment['reason'][] = ['auction', 'shipment', 'revival', 'bribe', 'support'];

function unspent(t: Table, id: 'bureaucrat' | 'spice-banker'): FactionId | undefined {
  return cardOf(t, id)?.spent ? undefined : upperBand(t, id);
}

function* bureaucracy(t: Table, { reason, legs, secret }: Events['sharingPayment']): Flow {
  const owner = unspent(t, 'bureaucrat');
  if (!owner || !DIVERTIBLE.includes(reason)) return;
  const passing = legs.filter(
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
  divert(legs, leg, DIVERTED, 'bank');
  t.log(
    `The ${skillName('bureaucrat')} of ${say.faction(owner)} sent ${say.spice(DIVERTED)} of the payment to the bank instead of ${say.faction(receiver)}.`,
    { rule: 'SKILL-36' },
  );
}

function* commission(t: Table, { reason, legs }: Payment): Flow {
  const owner = unspent(t, 'spice-banker');
  // Spice that a card takes away buys nothing (SKILL-46).
  if (!owner || reason === 'card') return;
  const banked = (payer: FactionId): number => amountOf(legs.filter(({ from, to }) => from === payer && to === 'bank'));
  if (!t.others(owner).some((payer) => banked(payer) >= LEAST_FOR_COMMISSION)) return;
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

export const payments: Plugin = { on: { sharingPayment: bureaucracy, paid: commission } };
