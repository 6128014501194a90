import { type Answer, type CountsField, countsOf, type Field, fill, type Flow } from '../../../engine';
import type { PlaceId } from '../../board/board';
import { type AreaId, areaOf, placesOf } from '../../board/location';
import type { FactionId } from '../../ids';
import { ask, choice, type Spec } from '../../table/asking';
import { forcesField, forcesIn } from '../../table/force-fields';
import {
  combined,
  describeForces,
  type Detachment,
  offBoard,
  size,
  stacksIn,
  stacksOf,
  type Transfer,
  transfer,
  transfersOf,
} from '../../table/forces';
import { distinct, range } from '../../table/lists';
import { crowdsAlly, inStorm } from '../../table/occupancy';
import { nativeOf } from '../../table/offworld';
import type { Stack } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';

/** The sectors that can take forces, those where the winner stood first. */
function openPlaces(t: Table, area: AreaId, leaving: readonly Stack[]): PlaceId[] {
  return distinct([...leaving.map((stack) => stack.place), ...placesOf(area)]).filter((place) => !inStorm(t, place));
}

function sources(t: Table, by: FactionId, area: AreaId): Detachment[] {
  const afield = stacksOf(t, by).filter(({ place }) => areaOf(place) !== area && !inStorm(t, place));
  return nativeOf(t, area) === by ? afield : [offBoard(t, by, 'reserves'), ...afield];
}

function replacementPrompt(t: Table, by: FactionId, area: AreaId, places: readonly PlaceId[], room: number): Spec {
  const from = sources(t, by, area);
  const exactly = (field: CountsField, count: number): CountsField => ({
    ...field,
    min: count,
    max: count,
    initial: fill(field, count),
  });
  const all = forcesField(t, by, from, { label: 'From' });
  const groups = all.groups.map((group) => (group.id === 'normal' ? { ...group, label: 'Forces in reserves' } : group));
  const fieldsFor = (count: number): Field[] => {
    const sectors = places.map((id) => ({ id, label: say.place(id), max: count }));
    const spread = exactly({ ...all, key: 'sectors', label: 'To', groups: sectors }, count);
    return [exactly({ ...all, groups }, count), ...(places.length > 1 ? [spread] : [])];
  };
  const options = range(0, Math.min(room, size(combined(from)))).map((count) => ({
    id: String(count),
    label: String(count),
    fields: count > 0 ? fieldsFor(count) : [],
  }));
  const atHome = nativeOf(t, area) === by;
  const initial = String(atHome ? 0 : Math.min(room, size(t.of(by).reserves)));
  return {
    kind: 'replace-forces',
    title: `Put up to ${say.count(room, 'force')} into ${say.area(area)}`,
    help: `They come for free from ${atHome ? '' : 'your reserves and from '}anywhere outside the storm.`,
    rule: 'TLX-9',
    fields: [choice('count', 'Forces', options, { of: 'number', initial })],
  };
}

/** Pairs each force that is taken with a place for it. The Tleilaxu have one kind of force. */
function arrivals(by: FactionId, places: readonly PlaceId[], answer: Answer): Transfer[] {
  const sectors = countsOf(answer, 'sectors');
  const seats = places.flatMap((place) => Array<PlaceId>(sectors[place] ?? 0).fill(place));
  return forcesIn(answer).flatMap(({ place: from, normal }) => {
    const taken = seats.splice(0, normal);
    return places.flatMap((to): Transfer[] => {
      const count = places.length === 1 ? normal : taken.filter((place) => place === to).length;
      return count > 0 ? [{ faction: by, from, to, forces: { normal: count, elite: 0 } }] : [];
    });
  });
}

/** Why they can put no forces in, if they cannot (TLX-10). */
export function keptOut(t: Table, by: FactionId, area: AreaId, winners: readonly FactionId[]): string | undefined {
  const allyStays = crowdsAlly(t, by, area, false) && !winners.some((winner) => winner === t.allyOf(by));
  return allyStays ? 'Your ally has forces there.' : t.query('barred', { faction: by, area }, undefined);
}

/** TLX-8 to TLX-11. All forces change place at once, so that advisors flip only if they end up alone (TLX-43). */
export function* replaceForces(t: Table, by: FactionId, area: AreaId, winners: readonly FactionId[]): Flow {
  const leaving = stacksIn(t, area).filter((stack) => winners.includes(stack.faction));
  const places = openPlaces(t, area, leaving);
  const room = size(combined(leaving));
  const barred = keptOut(t, by, area, winners);
  const answer =
    room > 0 && places.length > 0 && !barred
      ? yield* ask(by, () => replacementPrompt(t, by, area, places, room), 'solid')
      : {};

  for (const { faction, place, ...forces } of leaving) {
    t.log(
      `${say.faction(faction)} took ${describeForces(t, faction, forces)} ${say.inPlace(place)} back to reserves.`,
      {
        rule: 'TLX-8',
        cue: { type: 'forces', faction, from: place, to: null },
      },
    );
  }
  if (room > 0 && barred)
    t.log(`An alliance or a promise kept ${say.faction(by)} from putting forces in.`, { rule: 'TLX-10' });
  const coming = arrivals(by, places, answer);
  for (const { from, to, forces } of coming) {
    const origin = from === 'reserves' ? null : from;
    const whence = origin ? say.place(origin) : 'reserves';
    t.log(`${say.faction(by)} put ${describeForces(t, by, forces)} from ${whence} into ${say.place(to)}.`, {
      rule: 'TLX-9',
      cue: { type: 'forces', faction: by, from: origin, to },
    });
  }
  const going = leaving.flatMap((stack) => transfersOf(stack.faction, [stack], 'reserves'));
  yield* transfer(t, 'replacement', [...going, ...coming]);
}
