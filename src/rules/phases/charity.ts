import type { Flow, Menu } from '../../engine';
import type { FactionId } from '../ids';
import { actionField, menu, offer, type Spec } from '../table/asking';
import type { Questions } from '../table/hooks';
import { announce } from '../table/karama';
import { spendable } from '../table/ledger';
import { byPower, reason, sourceOf, termsOf, type Why } from '../table/reasons';
import { type Leg, pay } from '../table/spice';
import { deciding, menusOrNothing, type Stage } from '../table/stages';
import type { Table } from '../table/table';
import { learnPurse, type Veil } from '../table/tally';
import { say } from '../text';

const CHARITY_LEVEL = 2;

function charityFactor(t: Table): number {
  return t.query('charityFactor', {}, 1);
}

export function charityFor(t: Table, faction: FactionId): Questions['charity']['result'] {
  const due = t.query('charity', { faction }, { amount: Math.max(0, CHARITY_LEVEL - spendable(t, faction)), uses: [] });
  return { ...due, amount: due.amount * charityFactor(t) };
}

function coverVeil(t: Table, payer: FactionId, amount: number): Veil {
  const cover = (purse: number): number => Math.min(amount, purse - t.of(payer).bribes);
  return { knownTo: [payer], from: payer, size: (purseOf) => [cover(purseOf(payer)[0]), cover(purseOf(payer)[1])] };
}

/** The bank pays whatever another payer cannot, and only that payer learns of it (CHOAM-5). */
function* payClaim(t: Table, faction: FactionId, amount: number, payer: FactionId | null): Flow {
  const covered = payer ? Math.min(amount, spendable(t, payer)) : 0;
  const legs: Leg[] = [{ from: 'bank', to: faction, amount: amount - covered }];
  if (payer) legs.push({ from: payer, to: faction, amount: covered });
  if (payer && covered < amount)
    t.tell([payer], `The bank made up ${say.spice(amount - covered)} of that claim.`, { rule: 'CHOAM-5' });
  const veils = payer ? [coverVeil(t, payer, amount)] : [];
  yield* pay(t, { reason: 'charity', faction, legs, veils });
}

/** A claim by an advantage must not show how much the claimant holds. */
function claimReasons(t: Table, faction: FactionId, payer: FactionId | null): ReturnType<Why> {
  const { amount, uses } = charityFor(t, faction);
  const due = amount / charityFactor(t);
  const [use] = uses;
  return [
    use
      ? byPower(sourceOf(t, use), 'gives a claim however much they hold', say.spice(due))
      : reason(`Charity brings a faction up to ${CHARITY_LEVEL} spice`, 'CHARITY-1', say.spice(due)),
    ...termsOf(t, 'charityFactor', {}, 1, (factor) => due * factor, 'the claim', say.spice),
    payer
      ? reason(`${say.faction(payer)} pay it in place of the bank`, 'CHOAM-5')
      : reason('The bank pays it', 'CHARITY-1'),
  ];
}

function* claim(t: Table, faction: FactionId): Flow {
  yield* announce(t, charityFor(t, faction).uses, `${say.faction(faction)} claimed charity`);
  const { amount, uses } = charityFor(t, faction);
  const had = CHARITY_LEVEL - amount / charityFactor(t);
  if (amount > 0 && uses.length === 0) learnPurse(t, faction, [had, had]);
  const payer = t.query('charityPayer', { faction }, null);
  const source = payer ? ` from ${say.faction(payer)}` : '';
  t.log(`${say.faction(faction)} claimed charity and received ${say.spice(amount)}${source}.`, {
    rule: 'CHARITY-1',
    why: () => claimReasons(t, faction, payer),
  });
  yield* payClaim(t, faction, amount, payer);
}

function charityMenu(t: Table, faction: FactionId): Menu<FactionId> {
  const { amount } = charityFor(t, faction);
  const usual = { action: amount > 0 ? 'claim' : 'pass' };
  const prompt: Spec = {
    kind: 'charity',
    title: 'CHOAM Charity',
    help: 'A claim and its amount are public.',
    rule: 'CHARITY-1',
    discreet: t.discreet && !t.options['public-spice'],
    fallback: usual,
    ...(t.of(faction).orders.claimCharity && { standing: usual }),
    fields: [
      actionField([
        offer(
          'claim',
          amount > 0 ? `Claim ${say.spice(amount)}` : 'Claim',
          amount === 0 && 'Charity is for a faction with less than 2 spice.',
        ),
        { id: 'pass', label: amount > 0 ? 'Decline' : 'Continue' },
      ]),
    ],
  };
  return menu(faction, prompt, function* (answer) {
    if (answer.action === 'claim') yield* claim(t, faction);
    t.state.finished.push(faction);
  });
}

export const charity: Stage[] = [
  {
    name: 'claims',
    repeat: (t) =>
      charityFactor(t) === 0 ? null : menusOrNothing(deciding(t).map((faction) => charityMenu(t, faction))),
  },
];
