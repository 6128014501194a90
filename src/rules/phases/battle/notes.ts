// What a battle leaves in the notes: the answers to Prescience, and the leaders who were not called traitors.
import { canBetray, traitorCardOf } from '../../battle/resolve';
import { opposite, ROLES } from '../../battle/types';
import type { AreaId } from '../../board/location';
import type { FactionId } from '../../ids';
import { currentBattle, foresights } from '../../table/armies';
import type { BattleReport, Foreseen } from '../../table/state';
import type { Table } from '../../table/table';
import { noteSpared } from '../../table/traitors';
import { foresightAudience } from './plans';
import { callersFor } from './traitors';

/** An element of a plan that `of` had to show ahead of the rest. */
export interface Foresight extends Foreseen {
  turn: number;
  area: AreaId;
  of: FactionId;
}

declare module '../../table/state' {
  interface Memory {
    foresights?: (Foresight & { seenBy: FactionId[] })[];
  }
}

export function noteBattle(t: Table, report: BattleReport): void {
  const { turn, area } = report;
  for (const role of ROLES) {
    const side = currentBattle(t)[role];
    for (const asked of foresights(side).filter(({ value }) => value !== null)) {
      const seenBy = [...foresightAudience(t, asked)];
      (t.state.memory.foresights ??= []).push({ ...asked, turn, area, of: side.faction, seenBy });
    }
    const { plan } = report[opposite(role)];
    const suspect = canBetray(plan) && traitorCardOf(plan);
    if (suspect && !report[role].traitorCalledBy)
      for (const caller of callersFor(t, side).callers) noteSpared(t, caller, suspect);
  }
}
