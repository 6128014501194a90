// What Ecaz and its ally, the coalition, share outside battle.
import { type Flow, numberOf } from '../../../engine';
import type { AreaId } from '../../board/location';
import type { FactionId } from '../../ids';
import { amountField, ask, confirm, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { announce } from '../../table/karama';
import { sum, without } from '../../table/lists';
import { controls, occupies } from '../../table/occupancy';
import { victoryStrongholds } from '../../table/strongholds';
import type { Table } from '../../table/table';
import { say } from '../../text';

declare module '../../view/types' {
  interface Pieces {
    /** Ecaz and its ally, while it has one. They win once they hold `target` strongholds `together`. */
    coalition?: { members: FactionId[]; together: AreaId[]; target: number };
  }
}

const STRONGHOLDS_TO_WIN = 3;

/** The strongholds with fighters of both members and of nobody else (ECAZ-49). */
export function coOccupied(t: Table, faction: FactionId): AreaId[] {
  const ally = t.allyOf(faction);
  return victoryStrongholds(t).filter((area) => ally && controls(t, faction, area) && occupies(t, ally, area));
}

/** How much of a pot goes to Ecaz (ECAZ-47). */
function* agreeOnShare(t: Table, by: FactionId, ally: FactionId, area: AreaId, pot: number): Flow<number> {
  const usual = Math.floor(pot / 2);
  const split = (own: number): string =>
    `${say.spice(own)} for ${say.faction(by)} and ${say.spice(pot - own)} for ${say.faction(ally)}`;
  const help = `Without agreement it is ${split(usual)}.`;
  const prompt: Spec = {
    kind: 'split-spice',
    title: `Split the ${say.spice(pot)} from ${say.area(area)} with ${say.faction(ally)}`,
    help,
    rule: 'ECAZ-47',
    fields: [amountField('amount', 'Your share', 0, pot, { of: 'spice', initial: usual })],
  };
  const asked = numberOf(yield* ask(by, () => prompt), 'amount');
  if (asked === usual) return usual;
  const accepted = yield* confirm(ally, {
    kind: 'accept-split',
    subject: asked < usual ? 'more' : 'less',
    title: `${say.faction(by)} propose ${split(asked)}`,
    help,
    rule: 'ECAZ-47',
    yes: 'Accept',
    no: 'Refuse',
    usually: asked < usual ? 'yes' : 'no',
  });
  if (!accepted) t.tell([by, ally], `${say.faction(ally)} refused ${split(asked)}.`, { rule: 'ECAZ-47' });
  return accepted ? asked : usual;
}

export const occupy: Advantage = {
  id: 'occupy',
  name: 'Occupy',
  text: 'You and your ally may share any territory, count as one faction in a stronghold, and split the spice that you collect together.',
  rule: 'ECAZ-32',
  alliance: 'for-ally',
  on: {
    *sharingHarvest(t, { by }, { area, shares }) {
      const ally = t.allyOf(by);
      if (!ally || !(by in shares)) return;
      const pot = sum(Object.values(shares));
      const own = yield* agreeOnShare(t, by, ally, area, pot);
      Object.assign(shares, { [by]: own, [ally]: pot - own });
    },
  },
  modify: {
    controller: (t, { by }, usual, { area }) => (controls(t, by, area) ? by : usual),
  },
  modifyAny: {
    side: (t, { by }, side, { faction }) => (t.withAlly(by).includes(faction) ? t.withAlly(faction) : side),
  },
};

export const sharedVictory: Advantage = {
  id: 'shared-victory',
  name: 'Three strongholds together',
  text: 'You and your ally win if both of you, and nobody else, have forces in each of three strongholds.',
  rule: 'ECAZ-50',
  alliance: 'for-ally',
  modify: {
    otherWins(t, { by }, wins) {
      const held = coOccupied(t, by);
      if (held.length < STRONGHOLDS_TO_WIN) return wins;
      return [...wins, { rule: 'ECAZ-50', deed: `held ${say.list(held.map(say.area))} together` }];
    },
    pieces: (t, { by }, pieces) =>
      t.allyOf(by)
        ? { ...pieces, coalition: { members: t.withAlly(by), together: coOccupied(t, by), target: STRONGHOLDS_TO_WIN } }
        : pieces,
  },
};

export const sharedIncome: Advantage = {
  id: 'shared-income',
  name: 'Collection',
  text: "Where you and your ally both occupy Arrakeen, Carthag or Tuek's Sietch, each of you is paid its whole income.",
  rule: 'ECAZ-48',
  advanced: true,
  lostFor: 'turn',
  on: {
    *strongholdIncome(t, use, income) {
      const ally = t.allyOf(use.by);
      const shared = income.areas.filter((area) => income.faction === use.by && ally && occupies(t, ally, area));
      if (shared.length === 0) return;
      const title = `${say.faction(use.by)} will be paid for ${say.list(shared.map(say.area))} as their ally is`;
      if (!(yield* announce(t, use, title))) income.areas = without(income.areas, shared);
    },
  },
};
