import type { Flow } from '../../../engine';
import type { FactionId } from '../../ids';
import { size } from '../../table/forces';
import type { Plugin } from '../../table/hooks';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { type WorldId, WORLDS } from './catalog';
import {
  nativesOn,
  occupierOf,
  population,
  sideShown,
  type Standing,
  trackRedeployed,
  visitorsOn,
  visits,
  worldName,
  worldsInPlay,
} from './population';

declare module '../../table/hooks' {
  interface Events {
    /** A world has a new occupier, or none. The `former` one may be null too. */
    occupationChanged: { readonly world: WorldId; readonly former: FactionId | null };
  }
}

const UNTOUCHED: Standing = { side: 'high', occupier: null, qualified: [] };

/** HOME-37 to HOME-41. */
function judge(t: Table, id: WorldId, was: Standing, turnChanges: boolean): Omit<Standing, 'side'> {
  const foreign = visitorsOn(t, id);
  const sole = (foreign.length === 1 && foreign[0]) || null;
  const alone = sole !== null && size(nativesOn(t, id)) === 0;
  if (t.advanced) {
    return { occupier: foreign.find((each) => each === was.occupier) ?? (alone ? sole : null), qualified: [] };
  }
  const qualified = foreign.filter((each) => alone || turnChanges || was.qualified.includes(each));
  const holds = qualified.length > 0 && population(t, id) < WORLDS[id].threshold;
  return { occupier: holds ? sole : null, qualified };
}

function explain(t: Table, id: WorldId, was: Standing, now: Standing): void {
  const world = WORLDS[id];
  if (was.occupier && was.occupier !== now.occupier)
    t.log(`${say.faction(was.occupier)} no longer occupied ${worldName(id)}.`, {
      rule: t.advanced ? 'HOME-41' : 'HOME-39',
    });
  if (now.occupier && now.occupier !== was.occupier)
    t.log(`${say.faction(now.occupier)} occupied ${worldName(id)}. ${world.occupied}`, {
      rule: t.advanced ? 'HOME-41' : 'HOME-39',
    });
  if (now.side !== was.side)
    t.log(`${worldName(id)} turned ${now.side}, with a population of ${population(t, id)}. ${world[now.side]}`, {
      rule: 'HOME-5',
    });
}

/** Notes every world before anything follows from a change in one (HOME-42). */
export function* noteWorlds(t: Table, turnChanges = false): Flow {
  const worlds = (t.state.memory.worlds ??= {});
  const changes = [];
  for (const id of worldsInPlay(t)) {
    const was = worlds[id] ?? UNTOUCHED;
    const now = (worlds[id] = { ...was, ...judge(t, id, was, turnChanges) });
    now.side = sideShown(t, id);
    explain(t, id, was, now);
    if (now.occupier !== was.occupier) changes.push({ world: id, former: was.occupier });
  }
  for (const change of changes) yield* t.emit('occupationChanged', change);
}

function faultsOf(t: Table, id: WorldId): string[] {
  const { native } = WORLDS[id];
  const [ally, occupier, foreign] = [t.allyOf(native), occupierOf(t, id), visitorsOn(t, id)];
  return [
    ...(ally && foreign.includes(ally) ? [`${ally} stand on their ally's world`] : []),
    ...(occupier && !foreign.includes(occupier) ? [`${occupier} occupy ${id} without a force`] : []),
  ];
}

export const occupation: Plugin = {
  on: {
    *forcesMoved(t, { transfers }) {
      trackRedeployed(t, transfers);
      yield* noteWorlds(t);
    },
    phaseOpening: (t, { phase }) => noteWorlds(t, phase === 'storm'),
    phaseEnded: (t, { phase }) => (phase === 'mentat' ? noteWorlds(t, true) : undefined),
  },
  modify: {
    barredFromAllying: (t, { faction, other }, barred) =>
      barred ||
      ((visits(t, faction, other) || visits(t, other, faction)) &&
        "You cannot ally while one of you has forces on the other's world."),
    faults: (t, _query, faults) => [...faults, ...worldsInPlay(t).flatMap((id) => faultsOf(t, id))],
  },
};
