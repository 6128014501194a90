import { copy, type Flow } from '../../../engine';
import { lossesId, partOf } from '../../battle/dial';
import type { Losses, Role } from '../../battle/types';
import type { FactionId } from '../../ids';
import { currentBattle, dialedOwner, fightersOf, recordLosses } from '../../table/armies';
import { choice, menu, type Spec } from '../../table/asking';
import { chooseLosses } from '../../table/force-fields';
import { combined, describeForces, destroy, type Detachment } from '../../table/forces';
import type { NextStep } from '../../table/stages';
import { type BattleReport, FORCE_TYPES, type Stack } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';

function victory(t: Table): { report: BattleReport; winner: Role } | null {
  const report = present(currentBattle(t).report, 'battle result');
  return report.outcome.winner ? { report, winner: report.outcome.winner } : null;
}

function lossesPrompt(t: Table, faction: FactionId, sets: readonly Losses[]): Spec {
  const options = sets.map((set) => ({ id: lossesId(set), label: describeForces(t, faction, set) }));
  return {
    kind: 'battle-losses',
    title: 'You won. Choose your losses',
    rule: 'BATTLE-23',
    fields: [choice('losses', 'Losses', options)],
  };
}

type Fallen = Detachment & { faction: FactionId };

/** One owner says from which sectors its losses come. There is one entry for each of its stacks. */
function* placeLosses(t: Table, owner: FactionId, army: readonly Stack[], lost: Losses): Flow<Fallen[]> {
  const fallen = army.map(({ faction, place }) => ({ faction, place, normal: 0, elite: 0 }));
  for (const type of FORCE_TYPES) {
    const candidates = army.map((stack) => ({ place: stack.place, normal: 0, elite: 0, [type]: stack[type] }));
    for (const part of yield* chooseLosses(t, owner, candidates, lost[type], 'for your victory', 'BATTLE-22')) {
      present(
        fallen.find((each) => each.place === part.place),
        'army',
      )[type] = part[type];
    }
  }
  return fallen;
}

/** BATTLE-22, BATTLE-23 and ECAZ-43: first how many of each type, then from which sectors. */
export function lossesStep(t: Table): NextStep {
  const won = victory(t);
  if (!won || won.report[won.winner].lost) return null;
  const { report, winner } = won;
  const side = currentBattle(t)[winner];
  const { troops } = report[winner];
  const sets = report.outcome[winner].losses;
  const chooser = dialedOwner(t, side);
  const ownSets = sets.map((set) => partOf(troops, set, chooser));
  return [
    menu(chooser, lossesPrompt(t, chooser, ownSets), function* (answer) {
      const dialed = present(sets[ownSets.findIndex((set) => lossesId(set) === answer.losses)], 'set of losses');
      const fallen: Fallen[] = [];
      for (const faction of side.owners.filter((owner) => owner === chooser || troops.some((troop) => troop.share))) {
        const army = fightersOf(t, report.area, side).filter((stack) => stack.faction === faction);
        const own = yield* placeLosses(t, faction, army, partOf(troops, dialed, faction));
        if (faction === side.faction) yield* t.emit('savingLosses', { report, faction, army, fallen: own });
        yield* t.emit('takingLosses', { faction, army, fallen: own });
        fallen.push(...own);
      }
      recordLosses(report[winner], fallen);
      // The verdict's report could only list the sets that were open.
      if (sets.length > 1 || combined(fallen).elite !== dialed.elite)
        t.log(`${say.faction(chooser)} chose their losses.`, {
          rule: 'BATTLE-23',
          cue: { type: 'battle-losses', report: copy(report) },
        });
      yield* destroy(t, 'battle', fallen, 'as the price of victory', 'BATTLE-22');
    }),
  ];
}
