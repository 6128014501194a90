// Forces on homeworlds. They are kept apart from `state.stacks`, so that no rule about Arrakis reaches them (HOME-4).
import type { Question } from '../../engine';
import type { PlaceId } from '../board/board';
import { isWorld } from '../board/location';
import type { FactionId } from '../ids';
import type { Stack } from './state';
import type { Table } from './table';

declare module './state' {
  interface Memory {
    /** Forces on another faction's world (HOME-3). */
    visitors?: Stack[];
  }
}

declare module './hooks' {
  interface Questions {
    /** Each world in play, with the part of its native's reserves that stands there, if only none (HOME-2). */
    garrisons: Question<object, Stack[]>;
  }
}

/** They picture the reserves, so changing one changes nothing. */
export function garrisons(t: Table): Stack[] {
  return t.query('garrisons', {}, []);
}

export function visitors(t: Table): Stack[] {
  return t.state.memory.visitors ?? [];
}

/** Natives and visitors, on every world. */
export function offworldStacks(t: Table): Stack[] {
  return [...garrisons(t).filter((each) => each.normal + each.elite > 0), ...visitors(t)];
}

export function nativeOf(t: Table, world: PlaceId): FactionId | undefined {
  return isWorld(world) ? garrisons(t).find((each) => each.place === world)?.faction : undefined;
}
