import { copy, textOf } from '../../../engine';
import type { Losses, Role } from '../../battle/types';
import type { FactionId } from '../../ids';
import { currentBattle, fightersOf } from '../../table/armies';
import { choice, menu, type Spec } from '../../table/asking';
import { chooseLosses } from '../../table/force-fields';
import { combined, describeForces, destroy } from '../../table/forces';
import type { NextStep } from '../../table/stages';
import { type BattleReport, FORCE_TYPES } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';

function victory(t: Table): { report: BattleReport; winner: Role } | null {
  const report = present(currentBattle(t).report, 'battle result');
  return report.outcome.winner ? { report, winner: report.outcome.winner } : null;
}

function lossesPrompt(t: Table, faction: FactionId, sets: readonly Losses[]): Spec {
  const options = sets.map((set) => ({ id: `${set.normal}+${set.elite}`, label: describeForces(t, faction, set) }));
  return {
    kind: 'battle-losses',
    title: 'You won. Choose your losses',
    rule: 'BATTLE-23',
    fields: [choice('losses', 'Losses', options)],
  };
}

/** BATTLE-22 and BATTLE-23: first how many of each type, then from which sectors. */
export function lossesStep(t: Table): NextStep {
  const won = victory(t);
  if (!won || won.report[won.winner].lost) return null;
  const { report, winner } = won;
  const side = currentBattle(t)[winner];
  return [
    menu(side.faction, lossesPrompt(t, side.faction, report.outcome[winner].losses), function* (answer) {
      const [normal = 0, elite = 0] = textOf(answer, 'losses').split('+').map(Number);
      const lost = { normal, elite };
      const army = fightersOf(t, report.area, side);
      const fallen = army.map(({ faction, place }) => ({ faction, place, normal: 0, elite: 0 }));
      for (const type of FORCE_TYPES) {
        const candidates = army.map((stack) => ({ place: stack.place, normal: 0, elite: 0, [type]: stack[type] }));
        for (const part of yield* chooseLosses(
          t,
          side.faction,
          candidates,
          lost[type],
          'for your victory',
          'BATTLE-22',
        )) {
          present(
            fallen.find((each) => each.place === part.place),
            'army',
          )[type] = part[type];
        }
      }
      yield* t.emit('savingLosses', { report, faction: side.faction, army, fallen });
      yield* t.emit('takingLosses', { faction: side.faction, army, fallen });
      const settled = combined(fallen);
      report[winner].lost = settled;
      // The verdict's report could only list the sets that were open.
      if (report.outcome[winner].losses.length > 1 || settled.elite !== lost.elite)
        t.log(`${say.faction(side.faction)} chose their losses.`, {
          rule: 'BATTLE-23',
          cue: { type: 'battle-losses', report: copy(report) },
        });
      yield* destroy(t, 'battle', fallen, 'as the price of victory', 'BATTLE-22');
    }),
  ];
}
