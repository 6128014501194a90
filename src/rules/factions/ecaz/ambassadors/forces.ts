// The Ambassadors that move, send and revive.
import { type Branch, type Field, type Flow, isOpen, type PlaceField, textOf } from '../../../../engine';
import { PLACE_IDS, type PlaceId } from '../../../board/board';
import { type AreaId, areaOf, locate } from '../../../board/location';
import type { FactionId } from '../../../ids';
import { actionField, ask, choice, type Spec, zonesOf } from '../../../table/asking';
import { forcesField, forcesIn } from '../../../table/force-fields';
import {
  areAdvisors,
  areasOf,
  combined,
  describeForces,
  reservesOf,
  size,
  stacksIn,
  stacksOf,
  transfer,
  transfersOf,
} from '../../../table/forces';
import { annexes, groundOf } from '../../../table/locations';
import { entryFaults, inStorm } from '../../../table/occupancy';
import { extraRevivalField, reviveExtra } from '../../../table/revivals';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import type { Visit } from './visit';

const MOST_FORCES = 4;
const DECLINE = { id: 'pass', label: 'Do nothing' };

function anywhere(t: Table, faultAt: (place: PlaceId) => string | undefined): PlaceField {
  const zones = zonesOf(
    [...PLACE_IDS, ...annexes(t).map(({ place }) => place)],
    (place) => faultAt(place) ?? '',
    (place) => {
      const blocked = faultAt(place);
      return blocked ? { blocked } : {};
    },
  );
  return { type: 'place', of: 'place', key: 'to', label: 'To', zones };
}

function closedTo(t: Table, faction: FactionId, place: PlaceId): string | undefined {
  return t.query('closedToShipping', { faction, area: areaOf(place) }, undefined);
}

function relocation(t: Table, faction: FactionId, from: AreaId): Branch {
  const stacks = stacksIn(t, from, faction).filter((stack) => !inStorm(t, stack.place));
  if (stacks.length === 0) return { blocked: 'The storm covers them.' };
  const entryFault = entryFaults(t, faction, { advisors: areAdvisors(t, faction, from) });
  const faultAt = (to: PlaceId): string | undefined => {
    if (stacks.every((stack) => stack.place === to)) return 'They are there already.';
    const outOfReach = locate(to).kind === 'mobile-stronghold' && areaOf(groundOf(t, to)) !== from;
    const closed = areaOf(to) === from ? undefined : t.query('closedToMoves', { faction, area: areaOf(to) }, undefined);
    return entryFault(to) ?? closed ?? (outOfReach ? closedTo(t, faction, to) : undefined);
  };
  return { fields: [anywhere(t, faultAt), forcesField(t, faction, stacks)] };
}

export function* relocate(t: Table, { beneficiary }: Visit): Flow<boolean> {
  const origins = areasOf(stacksOf(t, beneficiary)).map((id) => ({
    id,
    label: say.area(id),
    ...relocation(t, beneficiary, id),
  }));
  if (!origins.some(isOpen)) return false;
  const move = { id: 'move', label: 'Move', fields: [choice('from', 'From', origins, { of: 'territory' })] };
  const prompt: Spec = {
    kind: 'ambassador-move',
    title: 'Move a group to any territory',
    help: 'It needs no route, and does not use your own move.',
    rule: 'ECAZ-23',
    fallback: { action: 'pass' },
    fields: [actionField([move, DECLINE])],
  };
  const answer = yield* ask(beneficiary, () => prompt, 'solid');
  if (answer.action === 'pass') return false;
  const [from, to, group] = [textOf(answer, 'from'), textOf(answer, 'to'), forcesIn(answer)];
  const what = describeForces(t, beneficiary, combined(group));
  t.log(`${say.faction(beneficiary)} moved ${what} from ${say.area(from)} to ${say.place(to)}.`, {
    rule: 'ECAZ-23',
    cue: { type: 'forces', faction: beneficiary, from: group[0]?.place ?? null, to },
  });
  yield* transfer(t, 'move', transfersOf(beneficiary, group, to, areAdvisors(t, beneficiary, from)));
  return true;
}

export function* sendForces(t: Table, { beneficiary }: Visit): Flow<boolean> {
  const reserves = reservesOf(t, beneficiary);
  const max = Math.min(MOST_FORCES, size(combined(reserves)));
  if (max === 0) return false;
  const entryFault = entryFaults(t, beneficiary);
  const fields: Field[] = [
    anywhere(t, (to) => entryFault(to) ?? closedTo(t, beneficiary, to)),
    forcesField(t, beneficiary, reserves, { max }),
  ];
  const prompt: Spec = {
    kind: 'ambassador-send',
    title: `Send up to ${say.count(max, 'force')} for free`,
    help: 'They come from your reserves, and do not use your own shipment.',
    rule: 'ECAZ-28',
    fallback: { action: 'pass' },
    fields: [actionField([{ id: 'send', label: 'Send', fields }, DECLINE])],
  };
  const answer = yield* ask(beneficiary, () => prompt, 'solid');
  if (answer.action === 'pass') return false;
  const [to, group] = [textOf(answer, 'to'), forcesIn(answer)];
  t.log(`${say.faction(beneficiary)} sent ${describeForces(t, beneficiary, combined(group))} to ${say.place(to)}.`, {
    rule: 'ECAZ-28',
    cue: { type: 'forces', faction: beneficiary, from: null, to },
  });
  yield* transfer(t, 'sent', transfersOf(beneficiary, group, to));
  return true;
}

export function* revive(t: Table, { beneficiary }: Visit): Flow<boolean> {
  const field = extraRevivalField(t, beneficiary, MOST_FORCES);
  if (!field) return false;
  const prompt: Spec = {
    kind: 'ambassador-revive',
    title: `Revive a leader or up to ${MOST_FORCES} forces for free`,
    rule: 'ECAZ-30',
    fields: [{ ...field, options: [...field.options, DECLINE] }],
  };
  const answer = yield* ask(beneficiary, () => prompt, 'solid');
  if (answer.revive === 'pass') return false;
  yield* reviveExtra(t, beneficiary, answer, 'ECAZ-30');
  return true;
}
