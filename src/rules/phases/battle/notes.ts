// What a battle leaves in the notes: the answers to Prescience, the empty slots, and the leaders who were not called traitors.
import { canBetray, traitorCardOf } from '../../battle/resolve';
import { SLOTS } from '../../battle/slots';
import { opposite, type Plan, ROLES } from '../../battle/types';
import type { AreaId } from '../../board/location';
import { CARDS } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { currentBattle, foresights } from '../../table/armies';
import { size } from '../../table/forces';
import type { BattleReport, ByFaction, Foreseen, Side } from '../../table/state';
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
    battleLosses?: ByFaction<number>;
  }
}

/** A side that dials nothing may be giving up, and one under the Voice is not free, so neither shows what it lacks. */
function noteEmptySlots(t: Table, { faction, command }: Side, plan: Plan): void {
  if (plan.dial === 0 || !traitorCardOf(plan)) return;
  for (const slot of SLOTS) {
    const card = plan[slot];
    if (card && CARDS[card].type !== 'worthless') delete t.of(faction).wentWithout?.[slot];
    else if (!command || (command.slot ?? slot) !== slot) (t.of(faction).wentWithout ??= {})[slot] = 0;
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
    noteEmptySlots(t, side, report[role].plan);
    const { plan } = report[opposite(role)];
    const suspect = canBetray(plan) && traitorCardOf(plan);
    if (suspect && !report[role].traitorCalledBy)
      for (const caller of callersFor(t, side).callers) noteSpared(t, caller, suspect);
  }
}

export function noteLosses({ state: { memory } }: Table, report: BattleReport): void {
  const losses = (memory.battleLosses ??= {});
  for (const { owners, lost, lostBy } of ROLES.map((role) => report[role]))
    if (lost) for (const owner of owners) losses[owner] = (losses[owner] ?? 0) + size(lostBy?.[owner] ?? lost);
}
