// Where each Discovery token is, and who has seen it.
import type { PlaceId } from '../../board/board';
import { isSite } from '../../board/location';
import type { FactionId } from '../../ids';
import type { Plugin } from '../../table/hooks';
import { distinct } from '../../table/lists';
import { occupies } from '../../table/occupancy';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { DISCOVERIES, DISCOVERY_IDS, DISCOVERY_TYPES, type DiscoveryId, type DiscoveryType, siteOf } from './catalog';

export interface Discovery {
  token: DiscoveryId;
  at: PlaceId;
  /** Those who have been shown it for standing beside it. */
  shownTo?: FactionId[];
  found?: { by: FactionId; turn: number };
  /** A token that is not a location has been used, and has left the game. */
  spent?: true;
}

/** A token is null for a viewer who has not seen its face. */
export interface DiscoveryPiece {
  token: DiscoveryId | null;
  type: DiscoveryType;
  at: PlaceId;
  revealed: boolean;
}

declare module '../../table/state' {
  interface Memory {
    /** Every token that has left its supply. Those that have been found are in the order of their finding. */
    discoveries?: Discovery[];
  }
}

declare module '../../view/types' {
  interface Pieces {
    /** The tokens on the board, and those that have left the game. */
    discoveries?: { onBoard: DiscoveryPiece[]; spent: DiscoveryId[] };
  }
}

export function discoveryName(token: DiscoveryId): string {
  return say.rule(DISCOVERIES[token].rule, DISCOVERIES[token].name);
}

export function drawnTokens(t: Table): Discovery[] {
  return t.state.memory.discoveries ?? [];
}

export function isLocation({ token }: Discovery): boolean {
  return DISCOVERIES[token].kind === 'location';
}

export function tokensOnBoard(t: Table): Discovery[] {
  return drawnTokens(t).filter((each) => !each.found || isLocation(each));
}

export function revealedLocations(t: Table): Discovery[] {
  return tokensOnBoard(t).filter((each) => each.found);
}

export function supplyOf(t: Table, type: DiscoveryType): DiscoveryId[] {
  return DISCOVERY_IDS.filter(
    (id) => DISCOVERIES[id].type === type && !drawnTokens(t).some((each) => each.token === id),
  );
}

/** Who has a location's power now, in storm order (DISC-31). */
export function tenants(t: Table, token: DiscoveryId): FactionId[] {
  return t.state.order.filter((faction) => occupies(t, faction, siteOf(token)));
}

export const tokens: Plugin = {
  modify: {
    annexes: (t, _query, annexes) => [
      ...annexes,
      ...revealedLocations(t).map(({ token, at }) => ({ place: siteOf(token), at })),
    ],
    pieces(t, { sees }, pieces) {
      const onBoard = tokensOnBoard(t).map(({ token, at, found, shownTo = [] }) => {
        const { type } = DISCOVERIES[token];
        const seen = found || sees([DISCOVERY_TYPES[type].seenBy, ...shownTo]);
        return { token: seen ? token : null, type, at, revealed: found !== undefined };
      });
      const spent = drawnTokens(t).flatMap((each) => (each.spent ? [each.token] : []));
      return { ...pieces, discoveries: { onBoard, spent } };
    },
    faults(t, _query, faults) {
      const doubled = (items: string[]): boolean => distinct(items).length < items.length;
      const sites = revealedLocations(t).map(({ token }) => siteOf(token));
      const own = [
        doubled(drawnTokens(t).map((each) => each.token)) && 'a Discovery token is doubled',
        doubled(tokensOnBoard(t).map((each) => each.at)) && 'two Discovery tokens share a sector',
        t.state.stacks.some(({ place }) => isSite(place) && !sites.includes(place)) &&
          'forces are in an unrevealed location',
      ];
      return [...faults, ...own.flatMap((fault) => fault || [])];
    },
  },
};
