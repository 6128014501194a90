// Where each Terror token is.
import type { AreaId } from '../../board/location';
import type { FactionId } from '../../ids';
import { distinct, without } from '../../table/lists';
import type { Table } from '../../table/table';
import { say } from '../../text';
import type { Pieces } from '../../view/types';
import { TERROR, TERROR_IDS, type TerrorId } from './catalog';

export interface PlacedTerror {
  token: TerrorId;
  area: AreaId;
}

declare module '../../table/state' {
  interface Memory {
    /** The face-down Terror tokens on the board. */
    terror?: PlacedTerror[];
    /** Those that have been revealed and have not come back. All the rest are in the supply. */
    revealedTerror?: TerrorId[];
  }
}

declare module '../../view/types' {
  interface Pieces {
    /** A token is null for a viewer who may not see its face. */
    terror?: {
      placed: { token: TerrorId | null; area: AreaId }[];
      supply: (TerrorId | null)[];
      revealed: TerrorId[];
    };
  }
}

export function terrorName(token: TerrorId): string {
  return say.rule(TERROR[token].rule, TERROR[token].name);
}

export function placedTerror(t: Table): readonly PlacedTerror[] {
  return t.state.memory.terror ?? [];
}

function revealedTerror(t: Table): readonly TerrorId[] {
  return t.state.memory.revealedTerror ?? [];
}

export function terrorSupply(t: Table): TerrorId[] {
  return without(TERROR_IDS, [...placedTerror(t).map((each) => each.token), ...revealedTerror(t)]);
}

export function terrorIn(t: Table, area: AreaId): TerrorId[] {
  return placedTerror(t).flatMap((each) => (each.area === area ? [each.token] : []));
}

/** From the board, or from among the revealed. */
export function returnTerror(t: Table, token: TerrorId): void {
  t.state.memory.terror = placedTerror(t).filter((each) => each.token !== token);
  t.state.memory.revealedTerror = without(revealedTerror(t), [token]);
}

export function spendTerror(t: Table, token: TerrorId): void {
  returnTerror(t, token);
  t.state.memory.revealedTerror = [...revealedTerror(t), token];
}

/** Puts a token face down in any territory, from the supply or from elsewhere on the board. */
export function placeTerror(t: Table, by: FactionId, token: TerrorId, area: AreaId, rule: string): void {
  const from = placedTerror(t).find((each) => each.token === token)?.area;
  returnTerror(t, token);
  t.state.memory.terror = [...placedTerror(t), { token, area }];
  const deed = from ? `moved a Terror token from ${say.area(from)} to` : 'placed a Terror token in';
  t.log(`${say.faction(by)} ${deed} ${say.area(area)}.`, { rule });
  t.tell([by], `That token is ${terrorName(token)}.`, { rule: 'MORI-2' });
}

/** Sorted by territory, since the order of placing would tell which token of a pile was taken. */
export function terrorPieces(t: Table, seen: boolean): NonNullable<Pieces['terror']> {
  return {
    placed: placedTerror(t)
      .toSorted((a, b) => Number(a.area > b.area) - Number(a.area < b.area))
      .map(({ token, area }) => ({ token: seen ? token : null, area })),
    supply: terrorSupply(t).map((token) => (seen ? token : null)),
    revealed: [...revealedTerror(t)],
  };
}

export function terrorFaults(t: Table): string[] {
  const out = [...placedTerror(t).map((each) => each.token), ...revealedTerror(t)];
  return distinct(out).length === out.length ? [] : ['a Terror token is in two places'];
}
