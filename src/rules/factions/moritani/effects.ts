// What each Terror token does to its victim.
import { type Flow, flowOf, pick, textOf } from '../../../engine';
import { placesOf } from '../../board/location';
import type { CardId } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { actionField, ask, offer, type Spec } from '../../table/asking';
import { forcesIn } from '../../table/force-fields';
import { type Arrival, combined, describeForces, transfer, transfersOf } from '../../table/forces';
import { cardField, handOver } from '../../table/hands';
import { landingBranch } from '../../table/landing';
import { pool } from '../../table/leaders';
import { freeCards, spendable } from '../../table/ledger';
import { overdraw } from '../../table/overdraw';
import { pay, setPledge } from '../../table/spice';
import type { Table } from '../../table/table';
import { learnPurse, type Veil } from '../../table/tally';
import { say } from '../../text';
import { detonate } from './atomics';
import type { TerrorId } from './catalog';
import { extort } from './extortion';
import { discardAtRandom, murder } from './harms';
import { spendTerror, terrorName } from './tokens';

type Effect = (t: Table, by: FactionId, arrival: Arrival) => Flow | void;

const SNEAK_FORCES = 5;

function* assassination(t: Table, by: FactionId, { faction }: Arrival): Flow {
  const leaders = pool(t, faction);
  if (leaders.length === 0) return t.log(`${say.faction(faction)} had no leader to lose.`, { rule: 'MORI-6' });
  yield* murder(t, by, pick(t.draw('terror'), leaders), 'MORI-9');
}

function* robbery(t: Table, by: FactionId, { faction: victim }: Arrival): Flow {
  const prompt: Spec = {
    kind: 'robbery',
    title: `Rob ${say.faction(victim)}, or the Treachery deck?`,
    rule: 'MORI-16',
    fields: [
      actionField([
        { id: 'spice', label: 'Take half of their spice', hint: 'Rounded up. You learn how much only afterwards.' },
        { id: 'card', label: 'Draw a Treachery card', hint: 'If you are then over your limit, you discard one.' },
      ]),
    ],
  };
  if ((yield* ask(by, () => prompt, 'solid')).action === 'card') return yield* overdraw(t, by, 'MORI-16');
  // A pledge can be taken back at any time, so it is no hiding place.
  const { pledge } = t.of(victim);
  const purse = spendable(t, victim) + pledge;
  const amount = Math.ceil(purse / 2);
  setPledge(t, victim, Math.min(pledge, purse - amount));
  t.log(`${say.faction(by)} took half of the spice of ${say.faction(victim)}.`, { rule: 'MORI-16' });
  t.tell([by, victim], `The Robbery came to ${say.spice(amount)}.`, { rule: 'MORI-16' });
  // Spice that stands behind a bid or a plan is out of reach, and nobody else can tell how much does.
  const whole = !t.state.battle && !t.state.auction;
  if (whole) learnPurse(t, victim, [2 * amount - 1, 2 * amount], by);
  const size: Veil['size'] = (purseOf) => {
    const [least, most] = purseOf(victim).map((each) => Math.ceil((each - t.of(victim).bribes) / 2));
    return [whole ? (least ?? 0) : 0, most ?? 0];
  };
  const veils = [{ knownTo: [by, victim], from: victim, to: by, size }];
  yield* pay(t, { reason: 'token', faction: by, legs: [{ from: victim, to: by, amount }], secret: true, veils });
}

function giftPrompt(t: Table, by: FactionId, victim: FactionId): Spec {
  const cards = freeCards(t, by);
  return {
    kind: 'sabotage-gift',
    title: `Give ${say.faction(victim)} one of your cards?`,
    help: 'They cannot refuse it, and nobody else sees it.',
    rule: 'MORI-17',
    fallback: { action: 'keep' },
    fields: [
      actionField([
        offer('give', 'Give a card', cards.length === 0 && 'You have none to give.', () => [cardField(cards)]),
        { id: 'keep', label: 'Give nothing' },
      ]),
    ],
  };
}

function* sabotage(t: Table, by: FactionId, { faction: victim }: Arrival): Flow {
  if (!(yield* discardAtRandom(t, victim, 'to the Sabotage', 'MORI-17')))
    t.log(`${say.faction(victim)} had no card to lose.`, { rule: 'MORI-6' });
  const answer = yield* ask(by, () => giftPrompt(t, by, victim), 'solid');
  if (answer.action === 'keep') return;
  const card = textOf<CardId>(answer, 'card');
  t.log(`${say.faction(by)} gave ${say.faction(victim)} a card.`, { rule: 'MORI-17' });
  t.tell([by, victim], `That card is ${say.card(card)}.`, { rule: 'MORI-17' });
  yield* handOver(t, by, victim, card);
}

function* sneakAttack(t: Table, by: FactionId, { area }: Arrival): Flow {
  const prompt = (): Spec => ({
    kind: 'sneak-attack',
    title: `Send up to ${SNEAK_FORCES} forces to ${say.area(area)} for free?`,
    rule: 'MORI-18',
    fallback: { action: 'pass' },
    fields: [
      actionField([
        { id: 'send', label: 'Send forces', ...landingBranch(t, by, placesOf(area), SNEAK_FORCES) },
        { id: 'pass', label: 'Send nobody' },
      ]),
    ],
  });
  const answer = yield* ask(by, prompt, 'solid');
  if (answer.action === 'pass') return t.log(`${say.faction(by)} sent no forces.`, { rule: 'MORI-18' });
  const [to, group] = [textOf(answer, 'to'), forcesIn(answer)];
  t.log(`${say.faction(by)} sent ${describeForces(t, by, combined(group))} to ${say.place(to)}.`, {
    rule: 'MORI-18',
    cue: { type: 'forces', faction: by, from: null, to, shipped: true },
  });
  yield* transfer(t, 'sent', transfersOf(by, group, to));
}

const EFFECTS: Record<TerrorId, Effect> = {
  assassination,
  atomics: (t, by, { area }) => detonate(t, by, area),
  extortion: extort,
  robbery,
  sabotage,
  'sneak-attack': sneakAttack,
};

/** MORI-6. */
export function* revealTerror(t: Table, by: FactionId, token: TerrorId, arrival: Arrival): Flow {
  spendTerror(t, token);
  t.log(
    `${say.faction(by)} revealed ${terrorName(token)} against ${say.faction(arrival.faction)} in ${say.area(arrival.area)}.`,
    { rule: 'MORI-6' },
  );
  yield* flowOf(EFFECTS[token](t, by, arrival));
}
