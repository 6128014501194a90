import type { FactionId, LeaderId } from '../../ids';
import type { Table } from '../../table/table';

/** A faction's wish to have a dead leader back early. Only it and the seller know of it. */
export interface LeaderRequest {
  faction: FactionId;
  /** Or what is revived in place of one. */
  leader: LeaderId;
  /** Null until the seller has named it. */
  price: number | null;
}

/** What the Tleilaxu have granted, forbidden, earned and been asked for in this Revival phase. */
export interface Dealings {
  raised: FactionId[];
  discounted: FactionId[];
  banned: FactionId[];
  /** Whose free revival has paid them. */
  earnedFrom: FactionId[];
  requests: LeaderRequest[];
}

declare module '../../table/state' {
  interface Memory {
    revivalDealings?: Dealings;
  }
}

export function dealings(t: Table): Readonly<Dealings> {
  return t.state.memory.revivalDealings ?? { raised: [], discounted: [], banned: [], earnedFrom: [], requests: [] };
}

export function setDealings(t: Table, change: Partial<Dealings>): void {
  t.state.memory.revivalDealings = { ...dealings(t), ...change };
}

export function addTo(t: Table, list: Exclude<keyof Dealings, 'requests'>, faction: FactionId): void {
  setDealings(t, { [list]: [...dealings(t)[list], faction] });
}
