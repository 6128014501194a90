// The Ambassadors that move and revive forces.
import { type Branch, type Flow, isOpen, textOf } from '../../../../engine';
import type { PlaceId } from '../../../board/board';
import { type AreaId, areaOf, locate } from '../../../board/location';
import type { FactionId } from '../../../ids';
import { wayStaysOpen } from '../../../phases/shipment/reach';
import { actionField, ask, choice, offer, type Spec } from '../../../table/asking';
import { forcesField, forcesIn } from '../../../table/force-fields';
import {
  areAdvisors,
  areasOf,
  combined,
  describeForces,
  stacksIn,
  stacksOf,
  transfer,
  transfersOf,
} from '../../../table/forces';
import { destinationField } from '../../../table/landing';
import { arrakisPlaces, groundOf } from '../../../table/locations';
import { entryFaults, inStorm } from '../../../table/occupancy';
import { unpinned } from '../../../table/pinned';
import { extraRevivalField, reviveExtra } from '../../../table/revivals';
import { present, type Table } from '../../../table/table';
import { say } from '../../../text';
import type { Visit } from './visit';

export const MOST_FORCES = 4;
export const DECLINE = { id: 'pass', label: 'Do nothing' };

export function closedTo(t: Table, faction: FactionId, place: PlaceId): string | undefined {
  return t.query('closedToShipping', { faction, area: areaOf(place) }, undefined);
}

function relocation(t: Table, faction: FactionId, from: AreaId): Branch {
  const stacks = unpinned(t, stacksIn(t, from, faction)).filter((stack) => !inStorm(t, stack.place));
  if (stacks.length === 0) return { blocked: 'The storm covers them.' };
  const entryFault = entryFaults(t, faction, { advisors: areAdvisors(t, faction, from) });
  const faultAt = (to: PlaceId): string | undefined => {
    if (stacks.every((stack) => stack.place === to)) return 'They are there already.';
    const outOfReach = locate(to).kind === 'mobile-stronghold' && areaOf(groundOf(t, to)) !== from;
    const closed = areaOf(to) === from ? undefined : t.query('closedToMoves', { faction, area: areaOf(to) }, undefined);
    return entryFault(to) ?? closed ?? (outOfReach ? closedTo(t, faction, to) : undefined);
  };
  return { fields: [destinationField(arrakisPlaces(t), faultAt, [forcesField(t, faction, stacks)])] };
}

function movePrompt(t: Table, faction: FactionId): Spec {
  const origins = areasOf(unpinned(t, stacksOf(t, faction))).map((id) => ({
    id,
    label: say.area(id),
    ...relocation(t, faction, id),
  }));
  const move = offer('move', 'Move', !origins.some(isOpen) && 'None of your forces can move.', () => [
    choice('from', 'From', origins, { of: 'territory' }),
  ]);
  return {
    kind: 'ambassador-move',
    title: 'Move a group to any territory',
    help: 'It needs no route, and does not use your own move.',
    rule: 'ECAZ-23',
    fallback: { action: 'pass' },
    fields: [actionField([move, DECLINE])],
  };
}

export function* relocate(t: Table, { beneficiary }: Visit): Flow<boolean> {
  for (;;) {
    const answer = yield* ask(beneficiary, () => movePrompt(t, beneficiary), 'solid');
    if (answer.action === 'pass') return false;
    const [from, to, group] = [textOf(answer, 'from'), textOf(answer, 'to'), forcesIn(answer)];
    const start = present(group[0], 'group').place;
    const what = `${describeForces(t, beneficiary, combined(group))} from ${say.area(from)} to ${say.place(to)}`;
    const title = `${say.faction(beneficiary)} declared a move of ${what}`;
    if (!(yield* wayStaysOpen(t, beneficiary, [[start, to]], title))) continue;
    t.log(`${say.faction(beneficiary)} moved ${what}.`, {
      rule: 'ECAZ-23',
      cue: { type: 'forces', faction: beneficiary, from: start, to },
    });
    yield* transfer(t, 'move', transfersOf(beneficiary, group, to, areAdvisors(t, beneficiary, from)));
    return true;
  }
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
