import { type Flow, textOf } from '../../../engine';
import { lossesId, partOf } from '../../battle/dial';
import { dialedSets } from '../../battle/resolve';
import { withdraws } from '../../battle/tactics';
import { type Losses, opposite, type Role, ROLES } from '../../battle/types';
import type { FactionId } from '../../ids';
import { combatants } from '../../phases/battle/combatants';
import { currentBattle } from '../../table/armies';
import { ask, choice, type Spec } from '../../table/asking';
import { forcesField, forcesIn } from '../../table/force-fields';
import {
  combined,
  describeForces,
  type Detachment,
  only,
  size,
  stacksIn,
  transfer,
  transfersOf,
} from '../../table/forces';
import type { Plugin } from '../../table/hooks';
import { garrisons } from '../../table/offworld';
import { FORCE_TYPES } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';

const CARD = 'harass-and-withdraw';

/** ECARD-12. */
function* chooseDialed(t: Table, faction: FactionId, sets: readonly Losses[]): Flow<Losses> {
  const labels = new Map(sets.map((set) => [lossesId(set), describeForces(t, faction, set)]));
  const options = [...labels].map(([id, label]) => ({ id, label }));
  const prompt: Spec = {
    kind: 'pick-dialed',
    title: 'Which forces did you dial?',
    help: 'They stay in the battle, and the rest go back to your reserves.',
    rule: 'ECARD-12',
    fields: [choice('dialed', 'Dialed', options)],
  };
  const chosen = textOf(yield* ask(faction, () => prompt, 'solid'), 'dialed');
  return present(
    sets.find((set) => lossesId(set) === chosen),
    'such forces',
  );
}

/** The faction is asked only if they could come from different sectors. */
function* chooseLeavers(
  t: Table,
  faction: FactionId,
  army: readonly Detachment[],
  leaving: Losses,
): Flow<Detachment[]> {
  const leavers: Detachment[] = [];
  for (const type of FORCE_TYPES.filter((each) => leaving[each] > 0)) {
    const count = leaving[type];
    const prompt: Spec = {
      kind: 'withdraw',
      title: `Choose ${say.count(count, 'force')} to withdraw`,
      rule: 'ECARD-11',
      fields: [forcesField(t, faction, only(type, army), { min: count, max: count })],
    };
    leavers.push(...forcesIn(yield* ask(faction, () => prompt, 'solid')));
  }
  return leavers;
}

function* withdraw(t: Table, role: Role): Flow {
  const battle = currentBattle(t);
  const { faction, plan } = battle[role];
  const army = stacksIn(t, battle.area, faction);
  const side = combatants(t)[role];
  const sets = dialedSets(side);
  const parts = sets.map((set) => partOf(side.troops, set, faction));
  const dialed = yield* chooseDialed(t, faction, parts);
  // A lead whose own part is a fixed share leaves the other member its choice of losses (ECARD-16).
  const fitting = sets.filter((_set, at) => lossesId(present(parts[at], 'part')) === lossesId(dialed));
  if (fitting.length === 1) present(plan, 'plan').pieces = size(combined(fitting));
  const all = combined(army);
  const leaving = { normal: all.normal - dialed.normal, elite: all.elite - dialed.elite };
  if (size(leaving) === 0)
    return t.log(`${say.faction(faction)} had no undialed forces to withdraw.`, { rule: 'ECARD-11' });
  const leavers = yield* chooseLeavers(t, faction, army, leaving);
  t.log(`${say.faction(faction)} withdrew ${describeForces(t, faction, leaving)} to their reserves.`, {
    rule: 'ECARD-11',
    ...(leavers[0] && { cue: { type: 'forces', faction, from: leavers[0].place, to: null } }),
  });
  yield* transfer(t, 'card', transfersOf(faction, leavers, 'reserves'));
}

export const harassAndWithdraw: Plugin = {
  on: {
    *withdrawing(t) {
      const sides = combatants(t);
      for (const role of ROLES) if (withdraws(sides[role], sides[opposite(role)])) yield* withdraw(t, role);
    },
  },
  modify: {
    // ECARD-15.
    unplayableCards: (t, { faction, area }, cards) =>
      garrisons(t).some((home) => home.faction === faction && home.place === area) ? [...cards, CARD] : cards,
  },
};
