import type { Field } from '../../../../engine';
import { drawFaceDancers } from '../../../factions/tleilaxu/face-dancers';
import type { FactionId } from '../../../ids';
import { choice, offer } from '../../../table/asking';
import { forcesField, forcesIn } from '../../../table/force-fields';
import { combined, size } from '../../../table/forces';
import type { Plugin } from '../../../table/hooks';
import { spendable } from '../../../table/ledger';
import { range } from '../../../table/lists';
import { revivableForces, revivables, reviveExtra, reviveForces } from '../../../table/revivals';
import { alone, spend } from '../../../table/spice';
import type { Table } from '../../../table/table';
import { returnTraitors } from '../../../table/traitors';
import { say } from '../../../text';
import { freeEffect, offerEffect, type Play, revivalEffect } from '../playing';

const MOST_FORCES = 5;
const FORCE_PRICE = 1;

function replacingFaces(t: Table, holder: FactionId): Play | null {
  const spent = [...t.of(holder).calledTraitors];
  if (spent.length === 0 || t.state.traitorDeck.length < spent.length) return null;
  return {
    run() {
      t.log(`${say.faction(holder)} replaced ${say.count(spent.length, 'revealed Face Dancer')}.`, {
        rule: 'NEXUS-59',
      });
      drawFaceDancers(t, holder, spent.length, 'NEXUS-59');
      returnTraitors(t, holder, spent);
    },
  };
}

function reviving(t: Table, holder: FactionId): Play | null {
  const leaders = revivables(t, holder).flatMap(({ id, label, barred }) => (barred ? [] : [{ id, label }]));
  const tanks = revivableForces(t, holder);
  const most = Math.min(MOST_FORCES, size(tanks), Math.floor(spendable(t, holder) / FORCE_PRICE));
  if (leaders.length === 0 && most === 0) return null;
  const prices = range(0, most).map((count) => count * FORCE_PRICE);
  const forces = (min: number): Field[] =>
    most > 0 ? [forcesField(t, holder, [tanks], { min, max: most, prices })] : [];
  const options = [
    ...leaders.map((each) => ({ ...each, fields: forces(0) })),
    offer('none', 'No leader', most === 0 && 'You can revive no forces.', () => forces(1)),
  ];
  return {
    fields: [choice('leader', 'Leader', options, { of: 'leader' })],
    *run(answer) {
      const group = forcesIn(answer, 'tanks');
      const price = size(combined(group)) * FORCE_PRICE;
      if (price > 0) {
        yield* spend(t, holder, alone(price), 'revival');
        yield* reviveForces(t, holder, group, `for ${say.spice(price)}`, 'NEXUS-60', { bought: true });
      }
      if (answer.leader !== 'none') yield* reviveExtra(t, holder, answer, 'NEXUS-60');
    },
  };
}

const betrayal: Plugin = {
  on: {
    faceDancerRevealed: (t, dancer) =>
      offerEffect(
        t,
        'stop-face-dancer',
        `${say.faction(dancer.by)} revealed ${say.leader(dancer.card)} as a Face Dancer`,
        () => ({
          run: () => void (dancer.stopped = true),
        }),
      ),
  },
};

export const tleilaxuCard: Plugin[] = [
  betrayal,
  freeEffect('new-faces', replacingFaces),
  ...revivalEffect('cheap-revival', reviving),
];
