// A faction's forces on the board, as the planner moves them about.
import { CITIES } from '../../../board/board';
import { areaOf } from '../../../board/location';
import type { FactionId } from '../../../ids';
import { movable } from '../../../phases/shipment/party';
import { realForces, size, stacksOf } from '../../../table/forces';
import { sum } from '../../../table/lists';
import type { Forces, Stack } from '../../../table/state';
import type { Table } from '../../../table/table';

/** One faction's forces that may move. */
export type Army = readonly Stack[];

export function armyOf(t: Table, faction: FactionId): Army {
  return movable(t, stacksOf(t, faction))
    .map((stack) => realForces(stack))
    .filter((stack) => size(stack) > 0);
}

/** So many of some forces, starred ones first. */
export function pick({ normal, elite }: Forces, count: number): Forces {
  const starred = Math.min(elite, count);
  return { elite: starred, normal: Math.min(normal, count - starred) };
}

export function taking(army: Army, from: Army, count: number): { rest: Army; party: Forces } {
  const party = pick(
    { normal: sum(from.map((each) => each.normal)), elite: sum(from.map((each) => each.elite)) },
    count,
  );
  const due = { ...party };
  const rest = army.flatMap((stack) => {
    if (!from.includes(stack)) return [stack];
    const [normal, elite] = [Math.min(stack.normal, due.normal), Math.min(stack.elite, due.elite)];
    due.normal -= normal;
    due.elite -= elite;
    return size(stack) > normal + elite
      ? [{ ...stack, normal: stack.normal - normal, elite: stack.elite - elite }]
      : [];
  });
  return { rest, party };
}

/** Newcomers take the stance of those who are there (BG-22). */
export function joining(army: Army, party: Stack): Army {
  const advisors = army.find(({ place }) => areaOf(place) === areaOf(party.place))?.advisors ?? party.advisors;
  return [...army, { ...party, advisors }];
}

export function holdsCity(army: Army): boolean {
  return army.some(({ place, advisors }) => !advisors && CITIES.includes(areaOf(place)));
}
