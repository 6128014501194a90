import type { PlaceId } from '../../board/board';
import type { FactionId } from '../../ids';
import { combined } from '../../table/forces';
import type { Plugin } from '../../table/hooks';
import type { Forces } from '../../table/state';
import type { Table } from '../../table/table';
import { type WorldId, worldPlace, WORLDS, type WorldSide } from './catalog';
import { bonusOf, nativesOn, occupierOf, population, sideShown, visitingStacks, worldsInPlay } from './population';

/** All of it is public (HOME-3). */
export interface WorldView {
  id: WorldId;
  /** How prompts, battles and the log name it. */
  place: PlaceId;
  native: FactionId;
  natives: Forces;
  population: number;
  threshold: number;
  side: WorldSide;
  bonus: number;
  visitors: (Forces & { faction: FactionId })[];
  occupier: FactionId | null;
}

declare module '../../view/types' {
  interface Pieces {
    homeworlds?: WorldView[];
  }
}

function worldView(t: Table, id: WorldId): WorldView {
  const { native, threshold } = WORLDS[id];
  const place = worldPlace(id);
  return {
    id,
    place,
    native,
    natives: nativesOn(t, id),
    population: population(t, id),
    threshold,
    side: sideShown(t, id),
    bonus: bonusOf(t, id),
    visitors: visitingStacks(t, id).map((stack) => ({ faction: stack.faction, ...combined([stack]) })),
    occupier: occupierOf(t, id),
  };
}

export const showing: Plugin = {
  modify: {
    garrisons: (t) =>
      worldsInPlay(t).map((id) => {
        const { normal, elite } = nativesOn(t, id);
        return { faction: WORLDS[id].native, place: worldPlace(id), normal, elite, advisors: false };
      }),
    pieces: (t, _query, pieces) => ({ ...pieces, homeworlds: worldsInPlay(t).map((id) => worldView(t, id)) }),
  },
};
