import { type Field, type Flow, textOf } from '../../../engine';
import type { PlaceId } from '../../board/board';
import { type Journey, journeysFrom } from '../../board/journeys';
import { type AreaId, areaOf } from '../../board/location';
import type { Obstacles } from '../../board/routes';
import type { FactionId } from '../../ids';
import { partsOf, sourcesOf } from '../../phases/shipment/party';
import { gaitOf } from '../../phases/shipment/reach';
import { ask, choice, type Spec } from '../../table/asking';
import { combined, enters } from '../../table/forces';
import type { Events, Plugin } from '../../table/hooks';
import { distinct, without } from '../../table/lists';
import { inStorm } from '../../table/occupancy';
import { receive, takeSpice } from '../../table/spice';
import { present, type Table } from '../../table/table';
import { say } from '../../text';
import { skillName } from './catalog';
import { ledBy, upperBand } from './holdings';
import { pileIn } from './piles';

declare module '../../table/state' {
  interface Memory {
    /** The forces that are about to arrive have collected along their route. */
    routeWalked?: true;
  }
}

const TOLL = 1;
const BONANZA = 3;
const NONE = 'none';
const TAKE = 'take:';
const NAME = skillName('sandmaster');

/** For each route to a place, the territories with spice that it enters. Each must also touch the places in `via`. */
function spiceRoutes(
  t: Table,
  { from, to, range }: { from: PlaceId; to: PlaceId; range: number },
  may: Obstacles,
  via: readonly PlaceId[] = [],
): AreaId[][] {
  const stopsAt = (place: PlaceId, last: PlaceId): string[] => [
    ...(via.includes(place) ? [place] : []),
    ...(areaOf(place) !== areaOf(last) && pileIn(t, areaOf(place)) ? [areaOf(place)] : []),
  ];
  const journeys: Journey[] = journeysFrom(from, range, may, stopsAt).get(to) ?? [];
  return journeys.filter(({ stops }) => without(via, stops).length === 0).map(({ stops }) => without(stops, via));
}

function takeField(t: Table, area: AreaId): Field {
  const id = present(pileIn(t, area), 'pile');
  const options = [
    { id, label: `Take ${TOLL}` },
    { id: NONE, label: 'Leave it' },
  ];
  return choice(TAKE + area, say.area(area), options, { initial: id });
}

/** The piles that the player wants to take from, on one of these routes. */
function* choosePiles(t: Table, faction: FactionId, routes: readonly AreaId[][]): Flow<PlaceId[]> {
  const richest: AreaId[][] = [];
  for (const route of routes.toSorted((a, b) => b.length - a.length))
    if (route.length > 0 && !richest.some((each) => without(route, each).length === 0)) richest.push(route);
  if (richest.length === 0) return [];
  const options = richest.map((route, at) => ({
    id: String(at + 1),
    label: `By ${say.list(route.map(say.area))}`,
    fields: route.map((area) => takeField(t, area)),
  }));
  const prompt: Spec = {
    kind: 'sand-route',
    title: 'Take spice on the way',
    help: `Your Sandmaster takes ${TOLL} spice from each territory that the route enters.`,
    rule: 'SKILL-72',
    fields: [choice('route', 'Route', options, { initial: '1' })],
  };
  const answer = yield* ask(faction, () => prompt, 'solid');
  const route = richest[Number(answer.route) - 1] ?? [];
  return route.map((area) => textOf(answer, TAKE + area)).filter((pile) => pile !== NONE);
}

function* collect(t: Table, faction: FactionId, piles: readonly PlaceId[]): Flow {
  for (const pile of piles) {
    const taken = takeSpice(t, pile, TOLL);
    t.log(`The ${NAME} of ${say.faction(faction)} took ${say.spice(taken)} in ${say.place(pile)}.`, {
      rule: 'SKILL-72',
    });
    yield* receive(t, faction, taken, 'harvest');
  }
}

function* planRoute(t: Table, move: Events['moveDeclared']): Flow {
  const { faction, to, parties } = move;
  if (move.stopped || upperBand(t, 'sandmaster') !== faction) return;
  const party = parties.flat();
  const ways = partsOf(t, sourcesOf(t, faction, party), to, 1).map(({ stack, leg }) => {
    const gait = gaitOf(t, stack);
    const within = (range: number): AreaId[][] =>
      spiceRoutes(t, { from: stack.place, to, range }, gait.obstacles(leg.throughStorm));
    const near = within(gait.usual);
    const further = gait.range > gait.usual && (!gait.needsElite || combined(party).elite > 0);
    return { near, far: further ? within(gait.range) : [], uses: gait.uses };
  });
  const piles = yield* choosePiles(
    t,
    faction,
    ways.flatMap(({ near, far }) => [...near, ...far]),
  );
  // A detour can need an advantage that the shortest route did not.
  const detour = !ways.some(({ near }) => near.some((route) => without(piles.map(areaOf), route).length === 0));
  if (detour && move.uses.length === 0) move.uses.push(...(ways[0]?.uses ?? []));
  move.via.push(...piles);
  move.onTheWay.push(function* () {
    yield* collect(t, faction, piles);
    t.state.memory.routeWalked = true;
  });
}

/** Forces that ride, or that a power moves without a route, collect only where they end (SKILL-75). */
function* dismount(t: Table, { cause, transfers }: Events['forcesMoved']): Flow {
  const faction = upperBand(t, 'sandmaster');
  const walked = t.state.memory.routeWalked;
  delete t.state.memory.routeWalked;
  if (walked || (cause !== 'ride' && cause !== 'move') || !faction) return;
  const rides = transfers.filter((each) => each.faction === faction && enters(each));
  const reached = distinct(rides.map((each) => areaOf(each.to))).filter((area) => pileIn(t, area));
  yield* collect(t, faction, yield* choosePiles(t, faction, [reached]));
}

/** SKILL-76. */
function* travel(t: Table, journey: Events['strongholdTravelled']): Flow {
  const { faction, stops } = journey;
  if (upperBand(t, 'sandmaster') !== faction) return;
  const routes = spiceRoutes(t, journey, { enter: (place) => !inStorm(t, place) }, stops);
  yield* collect(t, faction, yield* choosePiles(t, faction, routes));
}

/** The lower band, for the winner of a battle (SKILL-77). */
export function enrich(t: Table, winner: FactionId, area: AreaId): void {
  const place = pileIn(t, area);
  if (ledBy(t, 'sandmaster')?.faction !== winner || !place) return;
  t.state.spice[place] = (t.state.spice[place] ?? 0) + BONANZA;
  t.log(`The ${NAME} added ${say.spice(BONANZA)} to ${say.place(place)}.`, {
    rule: 'SKILL-77',
    cue: { type: 'spice', place },
  });
}

export const sandmaster: Plugin = {
  on: {
    moveDeclared: planRoute,
    forcesMoved: dismount,
    strongholdTravelled: travel,
    moveMade: (t) => void delete t.state.memory.routeWalked,
  },
};
