import { type Answer, type Branch, type Flow, numberOf, type PlaceField, textOf } from '../../../engine';
import { PLACE_IDS, type PlaceId, POLAR_SINK } from '../../board/board';
import { type Journey, journeysFrom } from '../../board/journeys';
import { areaOf, isStronghold, MOBILE_STRONGHOLD } from '../../board/location';
import type { FactionId } from '../../ids';
import { actionField, amountField, ask, choice, offer, type Spec, zonesOf } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { combined, size, stacksIn } from '../../table/forces';
import { announce } from '../../table/karama';
import { sum } from '../../table/lists';
import { inStorm } from '../../table/occupancy';
import { mightUseSpecial, specialAction, type SpecialPower } from '../../table/special-karama';
import { receive, takeSpice } from '../../table/spice';
import { present, type Table } from '../../table/table';
import { say } from '../../text';

declare module '../../table/state' {
  interface Memory {
    /** The sector that the Hidden Mobile Stronghold points at, once it has been placed. */
    strongholdAt?: PlaceId;
  }
}

declare module '../../view/types' {
  interface Pieces {
    mobileStronghold?: { pointsAt: PlaceId | null };
  }
}

export { MOBILE_STRONGHOLD };

const NAME = `the ${say.area(MOBILE_STRONGHOLD)}`;
const RANGE = 3;
const KARAMA_RANGE = 2;
const SPICE_PER_FORCE = 2;
const TAKE = 'take:';

function pointingFault(t: Table, place: PlaceId): string | undefined {
  if (isStronghold(areaOf(place))) return 'It cannot point at a stronghold.';
  return inStorm(t, place) ? 'The storm covers it.' : undefined;
}

function placePrompt(t: Table): Spec {
  const zones = zonesOf(
    PLACE_IDS,
    (place) => pointingFault(t, place) ?? '',
    (place) => {
      const blocked = pointingFault(t, place);
      return blocked ? { blocked } : {};
    },
  );
  return {
    kind: 'place-stronghold',
    title: `Place ${NAME}`,
    help: 'Forces walk in and out through the sector that it points at.',
    rule: 'IX-25',
    fallback: { to: `${POLAR_SINK}:0` },
    fields: [{ type: 'place', of: 'place', key: 'to', label: 'Point at', zones }],
  };
}

export const mobileStronghold: Advantage = {
  id: 'mobile-stronghold',
  name: 'Hidden Mobile Stronghold',
  text: 'After the first storm you point a stronghold of your own at a sector. It counts for victory and is safe from storm and worm. Only you may ship into it; others must walk in.',
  rule: 'IX-24',
  on: {
    *phaseEnded(t, { by }, { phase }) {
      if (phase !== 'storm' || t.state.turn !== 1) return;
      const to = textOf(yield* ask(by, () => placePrompt(t), 'between'), 'to');
      t.state.memory.strongholdAt = to;
      t.log(`${say.faction(by)} pointed ${NAME} at ${say.place(to)}.`, { rule: 'IX-25' });
    },
  },
  modify: {
    annexes(t, _use, annexes) {
      const at = t.state.memory.strongholdAt;
      return at ? [...annexes, { place: MOBILE_STRONGHOLD, at }] : annexes;
    },
    pieces: (t, _use, pieces) => ({ ...pieces, mobileStronghold: { pointsAt: t.state.memory.strongholdAt ?? null } }),
  },
  modifyAny: {
    closedToShipping: (_t, { by }, reason, { faction, area }) =>
      area === MOBILE_STRONGHOLD && faction !== by
        ? `Only ${say.faction(by)} may ship there. You must walk in.`
        : reason,
  },
};

function crew(t: Table, faction: FactionId): number {
  return size(combined(stacksIn(t, MOBILE_STRONGHOLD, faction)));
}

/** The most that a journey may take from a sector (IX-34). */
function allowance(t: Table, faction: FactionId, place: PlaceId): number {
  return Math.min(t.state.spice[place] ?? 0, SPICE_PER_FORCE * crew(t, faction));
}

function haul(t: Table, faction: FactionId, { stops }: Journey): number {
  return sum(stops.map((stop) => allowance(t, faction, stop)));
}

/** The routes to one place, richest first, each asking how much to take on the way. */
function routeBranch(t: Table, faction: FactionId, journeys: readonly Journey[]): Branch {
  const [richest] = journeys;
  if (!richest || richest.stops.length === 0) return {};
  const options = journeys.map((journey, at) => ({
    id: String(at + 1),
    label: `By ${say.list(journey.stops.map(say.place))}: ${say.spice(haul(t, faction, journey))}`,
    fields: journey.stops.map((stop) => {
      const most = allowance(t, faction, stop);
      return amountField(TAKE + stop, `Spice from ${say.place(stop)}`, 0, most, { of: 'spice', initial: most });
    }),
  }));
  return {
    hint: `Collects up to ${say.spice(haul(t, faction, richest))}.`,
    fields: [choice('route', 'Route', options, { initial: '1' })],
  };
}

/** Where a journey can end, or null if none can be made (IX-28, IX-32, IX-33). */
function journeyField(t: Table, faction: FactionId, range: number): PlaceField | null {
  const start = t.state.memory.strongholdAt;
  if (!start || inStorm(t, start) || crew(t, faction) === 0) return null;
  const found = journeysFrom(start, range, { enter: (place) => !inStorm(t, place) }, (place) =>
    place in t.state.spice ? [place] : [],
  );
  const ends = [...found.keys()].filter((place) => place !== start && !pointingFault(t, place));
  const ways = (to: PlaceId): Journey[] =>
    (found.get(to) ?? []).toSorted((a, b) => haul(t, faction, b) - haul(t, faction, a));
  return {
    type: 'place',
    of: 'place',
    key: 'to',
    label: 'Point at',
    zones: zonesOf(
      ends,
      (to) => JSON.stringify(ways(to).map((each) => each.stops)),
      (to) => routeBranch(t, faction, ways(to)),
    ),
    elsewhere: `It must end at a new sector within ${range} territories, outside any stronghold, and keep clear of the storm.`,
    routes: Object.fromEntries(ends.map((to) => [to, ways(to)[0]?.places ?? []])),
  };
}

function takings(answer: Answer): [place: PlaceId, amount: number][] {
  const keys = Object.keys(answer).filter((key) => key.startsWith(TAKE) && numberOf(answer, key) > 0);
  return keys.sort().map((key) => [key.slice(TAKE.length), numberOf(answer, key)]);
}

function* travel(t: Table, faction: FactionId, answer: Answer, range: number, rule: string): Flow {
  const [from, to] = [present(t.state.memory.strongholdAt, 'stronghold'), textOf(answer, 'to')];
  t.state.memory.strongholdAt = to;
  t.log(`${say.faction(faction)} moved ${NAME} to ${say.place(to)}.`, { rule });
  yield* t.emit('strongholdTravelled', { faction, from, to, range, stops: takings(answer).map(([place]) => place) });
  for (const [place, amount] of takings(answer)) {
    const taken = takeSpice(t, place, amount);
    if (taken === 0) continue;
    t.log(`${say.faction(faction)} collected ${say.spice(taken)} in ${say.place(place)} on the way.`, {
      rule: 'IX-34',
    });
    yield* receive(t, faction, taken, 'harvest');
  }
}

function journeyPrompt(t: Table, faction: FactionId): Spec {
  const field = journeyField(t, faction, RANGE);
  const move = offer('move', 'Move it', !field && 'It cannot travel now.', () => (field ? [field] : []));
  return {
    kind: 'move-stronghold',
    title: `Move ${NAME} before the storm?`,
    help: `It travels up to ${RANGE} territories. Each sector on the way gives up to ${SPICE_PER_FORCE} spice for each of your forces inside.`,
    rule: 'IX-32',
    fallback: { action: 'stay' },
    fields: [actionField([move, { id: 'stay', label: 'Stay' }])],
  };
}

export const strongholdJourney: Advantage = {
  id: 'stronghold-journey',
  name: 'Moving the stronghold',
  text: 'Before each later storm, if you have a force inside, your stronghold may travel up to three territories. From each sector on the way it collects up to 2 spice for each of your forces inside.',
  rule: 'IX-32',
  lostFor: 'turn',
  on: {
    *stormGathering(t, use) {
      const answer = yield* ask(use.by, () => journeyPrompt(t, use.by), 'between');
      if (answer.action === 'stay') return;
      const spice = sum(takings(answer).map(([, amount]) => amount));
      const collecting = spice > 0 ? `, collecting ${say.spice(spice)}` : '';
      const title = `${say.faction(use.by)} will move ${NAME} to ${say.place(textOf(answer, 'to'))}${collecting}`;
      if (yield* announce(t, use, title)) yield* travel(t, use.by, answer, RANGE, 'IX-32');
    },
  },
};

function extraJourney(t: Table, faction: FactionId): SpecialPower | null {
  const field = t.state.shipping?.go?.faction === faction && journeyField(t, faction, KARAMA_RANGE);
  if (!field) return null;
  return {
    label: 'Move the Hidden Mobile Stronghold',
    fields: [field],
    run: (answer) => travel(t, faction, answer, KARAMA_RANGE, 'IX-36'),
  };
}

export const karamaJourney: Advantage = {
  id: 'karama-journey',
  name: 'An extra journey',
  text: 'Once a game, play a Karama in your own go of Shipment and Movement to move your stronghold up to two territories, collecting spice as usual.',
  rule: 'IX-36',
  advanced: true,
  modify: {
    actions: (t, use, actions) => [...actions, ...specialAction(t, use, () => extraJourney(t, use.by))],
    lingersInGo: (t, use, lingers) => lingers || (mightUseSpecial(t, use) && !inStorm(t, MOBILE_STRONGHOLD)),
  },
};
