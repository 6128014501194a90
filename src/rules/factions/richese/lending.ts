import { type Flow, numberOf } from '../../../engine';
import type { PlaceId } from '../../board/board';
import type { FactionId } from '../../ids';
import { ask, choice, confirm, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { forcesField, forcesIn } from '../../table/force-fields';
import { combined, describeForces, type Detachment, reservesOf, size } from '../../table/forces';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { bringOut, tokenOptions } from './no-fields';

declare module '../../table/state' {
  interface Memory {
    /** The turn in which the ally was told that it gets no token. */
    lendingRefused?: number;
  }
}

function lendPrompt(t: Table, ally: FactionId, to: PlaceId): Spec {
  const refusals = [
    { id: 'elsewhere', label: 'Not to that place', hint: 'They may ask again.' },
    { id: 'none', label: 'Not this turn' },
  ];
  return {
    kind: 'lend-no-field',
    title: `Lend ${say.faction(ally)} a No-Field token for a shipment to ${say.place(to)}?`,
    help: 'It is revealed on arrival, and counts as the one that you shipped last. Any token on the map is revealed first.',
    rule: 'RICH-43',
    fallback: { token: 'none' },
    fields: [choice('token', 'Lend', [...tokenOptions(t), ...refusals])],
  };
}

/** The lender names the token, since a list of those on offer would tell the ally which one lies face down. */
function* agree(t: Table, lender: FactionId, ally: FactionId, to: PlaceId): Flow<number | null> {
  const answer = yield* ask(lender, () => lendPrompt(t, ally, to));
  if (answer.token === 'none') t.state.memory.lendingRefused = t.state.turn;
  const value = numberOf(answer, 'token');
  if (Number.isNaN(value)) {
    t.tell([lender, ally], `${say.faction(lender)} would not lend a token for ${say.place(to)}.`, { rule: 'RICH-43' });
    return null;
  }
  const question = {
    kind: 'borrow-no-field',
    title: `${say.faction(lender)} offer the token for ${say.count(value, 'force')}. Ship it to ${say.place(to)}?`,
    rule: 'RICH-43',
    yes: 'Ship it',
    no: 'Choose again',
  } as const;
  if (yield* confirm(ally, question)) return value;
  t.tell([lender, ally], `${say.faction(ally)} turned the token down.`, { rule: 'RICH-43' });
  return null;
}

function* unload(t: Table, lender: FactionId, ally: FactionId, value: number): Flow<Detachment[]> {
  yield* bringOut(t, lender, { value, revealed: true });
  const reserves = reservesOf(t, ally);
  const count = Math.min(value, size(combined(reserves)));
  const prompt: Spec = {
    kind: 'fill-no-field',
    title: `Choose the ${say.count(count, 'force')} that the token brings`,
    rule: 'RICH-44',
    fields: [forcesField(t, ally, reserves, { min: count, max: count })],
  };
  const group = forcesIn(yield* ask(ally, () => prompt, 'solid'));
  const brought = describeForces(t, ally, combined(group));
  t.log(`The token that ${say.faction(lender)} lent was revealed as the ${value}, and brought ${brought}.`, {
    rule: 'RICH-44',
  });
  return group;
}

export const lending: Advantage = {
  id: 'lent-no-field',
  name: 'Lending a No-Field',
  text: 'Your ally may ship with one of your tokens, at the price of one force. It is revealed on arrival.',
  rule: 'RICH-43',
  alliance: 'for-ally',
  lostFor: 'action',
  modifyAny: {
    noFieldOffer(t, use, offer, { faction }) {
      const refused = t.state.memory.lendingRefused === t.state.turn;
      if (faction !== t.allyOf(use.by) || t.sheet(faction).reservesOnPlanet || refused) return offer;
      return {
        uses: [use],
        hint: `Ask ${say.faction(use.by)} for a token, which brings up to 5 forces at the price of one.`,
        fields: [],
        lent: true,
        company: { most: 0, paid: false },
        paidToBank: faction === 'guild',
        agree: (_answer, to) => agree(t, use.by, faction, to),
        unload: (value) => unload(t, use.by, faction, value),
      };
    },
  },
};
