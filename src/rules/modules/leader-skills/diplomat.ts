import { type Branch, type Flow, type Option, textOf } from '../../../engine';
import { partOf } from '../../battle/dial';
import { dialedSets, discStrength } from '../../battle/resolve';
import { type Losses, opposite, ROLES } from '../../battle/types';
import { worthlessCards } from '../../battle/weapons';
import type { PlaceId } from '../../board/board';
import { areaOf, isStronghold } from '../../board/location';
import { routesFrom } from '../../board/routes';
import type { CardId } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { opponentOf, sidesOf } from '../../table/armies';
import { actionField, ask, choice, type Spec, zonesOf } from '../../table/asking';
import { forcesField, forcesIn } from '../../table/force-fields';
import { combined, describeForces, forceNames, only, stacksIn, transfer, transfersOf } from '../../table/forces';
import { cardField } from '../../table/hands';
import type { Plugin } from '../../table/hooks';
import { distinct, range } from '../../table/lists';
import { adjacency } from '../../table/locations';
import { entryFaults, inStorm } from '../../table/occupancy';
import type { Battle, BattleReport, Stack } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';
import { skillName } from './catalog';
import { copiable } from './effects';
import { ledBy, upperBand } from './holdings';

declare module '../../table/state' {
  interface Memory {
    /** The Diplomat has had the chance to copy the opposing defense in this battle. */
    copyOffered?: true;
  }
}

const NAME = skillName('diplomat');

function* copyDefense(t: Table, battle: Battle): Flow {
  const side = sidesOf(battle).find(({ faction }) => faction === upperBand(t, 'diplomat'));
  if (!side || t.state.memory.copyOffered) return;
  const plan = present(side.plan, 'plan');
  const defense = copiable(plan, present(opponentOf(battle, side).plan, 'plan'));
  if (!defense) return;
  t.state.memory.copyOffered = true;
  const field = cardField(worthlessCards(plan));
  const prompt: Spec = {
    kind: 'copy-defense',
    title: `Have a Worthless card act as ${say.card(defense)}?`,
    help: 'Your Diplomat copies the opposing defense. The Worthless card is then discarded, even if you win.',
    rule: 'SKILL-50',
    fields: [{ ...field, options: [...field.options, { id: 'none', label: 'Copy nothing' }] }],
  };
  const card = textOf<CardId | 'none'>(yield* ask(side.faction, () => prompt, 'solid'), 'card');
  if (card === 'none') return;
  Object.assign(plan, { copiedDefense: defense, copiedWith: card });
  t.log(`The ${NAME} of ${say.faction(side.faction)} had ${say.card(card)} act as ${say.card(defense)}.`, {
    rule: 'SKILL-50',
  });
}

/** What bounds a retreat: the most tokens, and the sets of forces that could be spared from the dial (SKILL-54). */
interface Allowance {
  most: number;
  undialed: Losses[];
}

function refugesOf(t: Table, { faction, place }: Stack): PlaceId[] {
  if (inStorm(t, place)) return [];
  const faultAt = entryFaults(t, faction);
  const routes = routesFrom(place, 1, { enter: (each) => !inStorm(t, each), neighbours: adjacency(t) });
  return [...routes.keys()].filter((to) => {
    const area = areaOf(to);
    return !isStronghold(area) && stacksIn(t, area).length === 0 && !faultAt(to);
  });
}

function partyBranch(t: Table, faction: FactionId, able: readonly Stack[], { most, undialed }: Allowance): Branch {
  const [names, all] = [forceNames(t, faction), combined(able)];
  const options = range(0, Math.min(most, all.elite)).flatMap((elites): Option[] => {
    const spared = undialed.filter((set) => set.elite >= elites).map((set) => set.normal);
    const [min, max] = [elites > 0 ? 0 : 1, Math.min(most - elites, all.normal, Math.max(-1, ...spared))];
    if (max < min) return [];
    const starred = { key: 'elites', label: names.elite, min: elites, max: elites };
    const fields = [
      ...(elites > 0 ? [forcesField(t, faction, only('elite', able), starred)] : []),
      ...(max > 0 ? [forcesField(t, faction, only('normal', able), { label: names.normal, min, max })] : []),
    ];
    return [{ id: String(elites), label: String(elites), fields }];
  });
  const [first] = options;
  if (!first) return { blocked: 'None of your undialed forces has a way there.' };
  if (options.length === 1) return { fields: first.fields ?? [] };
  return { fields: [choice('starred', `How many ${names.elite}`, options, { of: 'number' })] };
}

function retreatPrompt(t: Table, faction: FactionId, army: readonly Stack[], allowance: Allowance): Spec {
  const ways = army.map((stack) => ({ stack, refuges: refugesOf(t, stack) }));
  const ableTo = (to: PlaceId): Stack[] => ways.flatMap(({ stack, refuges }) => (refuges.includes(to) ? [stack] : []));
  const zones = zonesOf(
    distinct(ways.flatMap(({ refuges }) => refuges)),
    (to) => String(ableTo(to).map((stack) => stack.place)),
    (to) => partyBranch(t, faction, ableTo(to), allowance),
  );
  const elsewhere = 'It must be next door, empty, clear of the storm and no stronghold.';
  const branch: Branch = zones.some((zone) => !zone.blocked)
    ? { fields: [{ type: 'place', of: 'place', key: 'to', label: 'To', zones, elsewhere }] }
    : { blocked: 'No undialed force has anywhere to go.' };
  return {
    kind: 'retreat',
    title: `You lost. Retreat with up to ${say.count(allowance.most, 'undialed force')}?`,
    help: 'Your Diplomat leads them to an empty territory next door. The rest go to the Tanks.',
    rule: 'SKILL-54',
    fields: [
      actionField([
        { id: 'retreat', label: 'Retreat', ...branch },
        { id: 'stay', label: 'Lose them all' },
      ]),
    ],
  };
}

export function* retreat(t: Table, report: BattleReport): Flow {
  const faction = ledBy(t, 'diplomat')?.faction;
  const role = ROLES.find((each) => report[each].faction === faction);
  if (!faction || !role || report.outcome.winner === role) return;
  const army = stacksIn(t, report.area, faction);
  const { normal, elite } = combined(army);
  const allowance = {
    most: discStrength(report[role].plan, report[opposite(role)].plan),
    undialed: dialedSets(report[role])
      .map((set) => partOf(report[role].troops, set, faction))
      .map((set) => ({ normal: normal - set.normal, elite: elite - set.elite })),
  };
  const answer = yield* ask(faction, () => retreatPrompt(t, faction, army, allowance), 'solid');
  if (answer.action === 'stay') return;
  const [group, to] = [[...forcesIn(answer), ...forcesIn(answer, 'reserves', 'elites')], textOf(answer, 'to')];
  t.log(
    `The ${NAME} of ${say.faction(faction)} led ${describeForces(t, faction, combined(group))} to ${say.place(to)}.`,
    {
      rule: 'SKILL-54',
      cue: { type: 'forces', faction, from: present(group[0], 'group').place, to },
    },
  );
  yield* transfer(t, 'retreat', transfersOf(faction, group, to));
}

export const diplomat: Plugin = {
  on: {
    copyingDefenses: copyDefense,
    defensesAdded: copyDefense,
    battleEnded: (t) => void delete t.state.memory.copyOffered,
  },
};
