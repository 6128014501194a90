// Who stands on each world, and which side it therefore shows.
import type { FactionId } from '../../ids';
import { size, type Transfer } from '../../table/forces';
import { visitors } from '../../table/offworld';
import type { Forces, Stack } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { WORLD_IDS, type WorldId, worldPlace, WORLDS, type WorldSide } from './catalog';

/** A world as it was last noted (HOME-42). */
export interface Standing {
  side: WorldSide;
  occupier: FactionId | null;
  /** In the Basic game, the visitors that could be its occupier (HOME-38). */
  qualified: FactionId[];
}

declare module '../../table/state' {
  interface Memory {
    worlds?: Partial<Record<WorldId, Standing>>;
    /** The worlds as they stood when the present battle's plans were revealed. */
    worldsInBattle?: Partial<Record<WorldId, Standing>>;
    /** The Emperor's reserves that are away from their usual world: ordinary forces on Salusa, Sardaukar on Kaitain. */
    redeployed?: Forces;
  }
}

export function inPlay(t: Table, id: WorldId): boolean {
  return t.factions.includes(WORLDS[id].native) && (t.advanced || !WORLDS[id].advanced);
}

export function worldsInPlay(t: Table): WorldId[] {
  return WORLD_IDS.filter((id) => inPlay(t, id));
}

export function worldName(id: WorldId): string {
  return say.area(worldPlace(id));
}

function redeployed(t: Table): Forces {
  const { normal = 0, elite = 0 } = t.state.memory.redeployed ?? {};
  const { reserves } = t.of(WORLDS.kaitain.native);
  return { normal: Math.min(normal, reserves.normal), elite: Math.min(elite, reserves.elite) };
}

/** HOME-2, HOME-10 and HOME-11. */
export function nativesOn(t: Table, id: WorldId): Forces {
  const { normal, elite } = t.of(WORLDS[id].native).reserves;
  if (!t.advanced || WORLDS[id].native !== WORLDS.kaitain.native) return { normal, elite };
  const away = redeployed(t);
  return id === 'kaitain'
    ? { normal: normal - away.normal, elite: away.elite }
    : { normal: away.normal, elite: elite - away.elite };
}

/** Follows the Emperor's forces between its two worlds. Those that are merely taken from reserves leave Kaitain first. */
export function trackRedeployed(t: Table, transfers: readonly Transfer[]): void {
  if (!inPlay(t, 'salusa-secundus')) return;
  const [kaitain, salusa] = [worldPlace('kaitain'), worldPlace('salusa-secundus')];
  const away = (t.state.memory.redeployed ??= { normal: 0, elite: 0 });
  for (const { faction, from, to, forces } of transfers) {
    if (faction !== WORLDS.kaitain.native) continue;
    if (from === salusa) away.normal -= forces.normal;
    if (to === salusa) away.normal += forces.normal;
    if (from === kaitain || from === 'reserves') away.elite = Math.max(0, away.elite - forces.elite);
    if (to === kaitain) away.elite += forces.elite;
  }
  t.state.memory.redeployed = redeployed(t);
}

/** HOME-5 and HOME-13. */
export function population(t: Table, id: WorldId): number {
  const natives = nativesOn(t, id);
  return WORLDS[id].countsElites ? natives.elite : size(natives);
}

export function visitingStacks(t: Table, id: WorldId): Stack[] {
  return visitors(t).filter((stack) => stack.place === worldPlace(id));
}

/** The foreign factions with a force there. */
export function visitorsOn(t: Table, id: WorldId): FactionId[] {
  return visitingStacks(t, id).map((stack) => stack.faction);
}

/** Whether the visitor has a force on a world of the host. */
export function visits(t: Table, visitor: FactionId, host: FactionId): boolean {
  return WORLD_IDS.some((id) => WORLDS[id].native === host && visitorsOn(t, id).includes(visitor));
}

export function occupierOf(t: Table, id: WorldId): FactionId | null {
  return t.state.memory.worlds?.[id]?.occupier ?? null;
}

/** The occupier and then its ally, or nobody (HOME-47). */
export function occupyingSide(t: Table, id: WorldId): FactionId[] {
  const occupier = occupierOf(t, id);
  return occupier ? t.withAlly(occupier) : [];
}

/** HOME-5 and HOME-44. */
export function sideShown(t: Table, id: WorldId): WorldSide {
  return !occupierOf(t, id) && population(t, id) >= WORLDS[id].threshold ? 'high' : 'low';
}

export function isHigh(t: Table, id: WorldId): boolean {
  return inPlay(t, id) && sideShown(t, id) === 'high';
}

export function isLow(t: Table, id: WorldId): boolean {
  return inPlay(t, id) && sideShown(t, id) === 'low';
}

/** What a battle goes by. Nothing that its plans cost or cause changes this (HOME-28, ECARD-10). */
export function standingInBattle(t: Table, id: WorldId): Omit<Standing, 'qualified'> {
  return t.state.memory.worldsInBattle?.[id] ?? { side: sideShown(t, id), occupier: occupierOf(t, id) };
}

export function bonusOf(t: Table, id: WorldId): number {
  return WORLDS[id].bonus[standingInBattle(t, id).side];
}
