import {
  type Answer,
  type Branch,
  type Field,
  type Flow,
  isOpen,
  type Menu,
  type Option,
  textOf,
} from '../../../engine';
import type { PlaceId } from '../../board/board';
import { type AreaId, areaOf } from '../../board/location';
import type { FactionId } from '../../ids';
import { actionField, choice, menu, offer, type Spec, zonesOf } from '../../table/asking';
import {
  areAdvisors,
  areasOf,
  combined,
  describeForces,
  type Detachment,
  stacksIn,
  stacksOf,
  transfer,
  transfersOf,
} from '../../table/forces';
import type { Events, Questions } from '../../table/hooks';
import type { Move } from '../../table/shipment-hooks';
import { announce, expire } from '../../table/karama';
import { without } from '../../table/lists';
import { entryFaults } from '../../table/occupancy';
import type { Go } from '../../table/state';
import { crossStorm, STORM_WARNING } from '../../table/storm';
import { present, type Table } from '../../table/table';
import { say } from '../../text';
import { ableParts, movable, originOf, partsOf, partyFields, partyIn, sourcesOf } from './party';
import { closures, type Leg, reachOf, wayStaysOpen } from './reach';
import { moveReasons } from './reasons';
import { endGo, partingAreas } from './separation';

function destinations(t: Table, faction: FactionId, area: AreaId): Branch {
  const parts = movable(t, stacksIn(t, area, faction)).map((stack) => ({ stack, reach: reachOf(t, stack) }));
  const entryFault = entryFaults(t, faction, { advisors: areAdvisors(t, faction, area), intoStorm: true });
  const closedAt = closures(t, faction, area);
  const faultAt = (to: PlaceId): string | undefined => entryFault(to) ?? closedAt(areaOf(to));
  const routes: Record<PlaceId, PlaceId[]> = {};
  const led = parts.some(({ stack }) => stack.elite > 0);
  for (const { reach } of parts) for (const [to, leg] of reach) if (led || !leg.needsElite) routes[to] ??= leg.places;
  const kindOf = (leg: Leg | undefined): string => (leg ? `${leg.throughStorm}/${leg.needsElite}` : '');

  const zones = zonesOf(
    Object.keys(routes),
    (to) => faultAt(to) ?? parts.map(({ reach }) => kindOf(reach.get(to))).join(),
    (to) => {
      const blocked = faultAt(to);
      if (blocked) return { blocked };
      const able = ableParts(
        parts.flatMap(({ stack, reach }) => {
          const leg = reach.get(to);
          return leg ? [{ stack, leg }] : [];
        }),
      );
      if (able.length === 0) return { blocked: 'It is too far for the forces that have a way there.' };
      const stormy = able.some(({ leg }) => leg.throughStorm);
      return { fields: partyFields(t, faction, able), ...(stormy && { warning: STORM_WARNING }) };
    },
  );
  if (!zones.some(isOpen)) return { blocked: 'The storm or other forces leave them nowhere to go.' };
  const elsewhere = 'It is out of range, or the storm or a full stronghold is in the way.';
  return { fields: [{ type: 'place', of: 'place', key: 'to', label: 'To', zones, elsewhere, routes }] };
}

function partingWarning(areas: readonly AreaId[]): Branch {
  if (areas.length === 0) return {};
  return { warning: `Forces that you leave with your ally in ${say.list(areas.map(say.area))} will go to the Tanks.` };
}

function goOptions(t: Table, faction: FactionId): Questions['goOptions']['result'] {
  return t.query('goOptions', { faction }, []);
}

function otherMoves(t: Table, faction: FactionId): Questions['otherMoves']['result'] {
  return t.query('otherMoves', { faction }, []);
}

function movePrompt(t: Table, go: Go): Spec {
  const { faction, movesLeft } = go;
  const parting = partingAreas(t, go);
  const origins = areasOf(movable(t, stacksOf(t, faction))).map((area): Option => ({
    id: area,
    label: say.area(area),
    ...destinations(t, faction, area),
    ...(movesLeft === 1 && partingWarning(parting.filter((each) => each !== area))),
  }));
  const mobile = origins.some(isOpen);
  const others = otherMoves(t, faction);
  const extras = goOptions(t, faction).filter(({ whenStuck }) => whenStuck ?? (mobile || others.length > 0));
  const lingers = t.query('lingersInGo', { faction }, false);
  // A go ends with its last move unless the mover says otherwise, so that a pause never gives away a card.
  const then = [
    { id: 'end', label: 'End my go' },
    { id: 'stay', label: 'Keep my go open' },
  ];
  const more = lingers || extras.some(({ beforeMove }) => !beforeMove);
  const afterwards = movesLeft === 1 && more ? [choice('then', 'Afterwards', then, { initial: 'end' })] : [];
  const fields = (): Field[] => [choice('from', 'From', origins, { of: 'territory' }), ...afterwards];
  const instead = (movesLeft > 0 ? others : []).map(({ id, label, fields: asked }): Option => ({
    id,
    label,
    fields: [...asked, ...afterwards],
    ...(movesLeft === 1 && partingWarning(parting)),
  }));
  const blocked = movesLeft === 0 ? 'You have made your move.' : !mobile && 'None of your forces can move.';
  return {
    kind: 'move',
    title: 'Move forces',
    // Moving only some out of a shared territory costs the rest, and no option's warning can depend on the count.
    help: partingWarning(parting).warning ?? 'Move any of your forces in one territory to one place.',
    rule: 'MOVE-1',
    ...((lingers || t.query('mightComeUnstuck', { faction }, false)) && { discreet: true }),
    fallback: { action: 'pass' },
    fields: [
      actionField([
        offer('move', 'Move', blocked, fields),
        ...instead,
        ...extras.map(({ id, label }) => ({ id, label })),
        { id: 'pass', label: 'End my go', ...partingWarning(parting) },
      ]),
    ],
  };
}

function describe(t: Table, { faction, to, parties }: Move): string {
  const groups = parties.map((party) => {
    const origin = originOf(party) === areaOf(to) ? '' : ` from ${say.area(originOf(party))}`;
    return describeForces(t, faction, combined(party)) + origin;
  });
  return `${say.list(groups)} to ${say.place(to)}`;
}

/** Says whether the move was made. If not, the faction chooses again (KARAMA-5). */
function* move(t: Table, faction: FactionId, answer: Answer): Flow<boolean> {
  const chosen: Move = { faction, to: textOf(answer, 'to'), parties: [partyIn(answer)] };
  yield* t.emit('gatheringMove', chosen);
  const { to, parties } = chosen;
  const partsIn = (party: Detachment[]): ReturnType<typeof partsOf> =>
    partsOf(t, sourcesOf(t, faction, party), to, parties.length);
  const legsOf = (party: Detachment[]): Leg[] => partsIn(party).map(({ leg }) => leg);
  const uses = parties.flatMap(legsOf).find((leg) => leg.uses.length > 0)?.uses ?? [];
  const declared: Events['moveDeclared'] = { ...chosen, uses: [...uses], stopped: false, via: [], onTheWay: [] };
  yield* t.emit('moveDeclared', declared);
  const what = describe(t, chosen);
  const title = `${say.faction(faction)} declared a move of ${what}`;
  yield* t.emit('deedAnnounced', { faction, deed: { kind: 'move', group: parties.flat(), to } });
  if (declared.stopped || !(yield* announce(t, declared.uses, title))) return false;
  const routes = parties.flatMap(legsOf).map((leg) => [...leg.places, ...declared.via]);
  if (!(yield* wayStaysOpen(t, faction, routes, title))) return false;

  // Advisors that arrive together with fighters are fighters (SKILL-62).
  const advisors = parties.every((party) => areAdvisors(t, faction, originOf(party)));
  const stormy = parties.filter((party) => legsOf(party).some((leg) => leg.throughStorm));
  t.log(`${say.faction(faction)} moved ${what}.`, {
    rule: 'MOVE-1',
    why: () => moveReasons(t, parties.flatMap(partsIn), parties.length),
    cue: { type: 'forces', faction, from: present(parties[0]?.[0], 'group').place, to },
  });
  const survivors = stormy.length > 0 ? yield* crossStorm(t, faction, stormy.flat()) : [];
  for (const deed of declared.onTheWay) yield* deed();
  const group = [...without(parties, stormy).flat(), ...survivors];
  yield* t.emit('deedDone', { faction, deed: { kind: 'move', group, to } });
  yield* transfer(t, 'move', transfersOf(faction, group, to, advisors));
  return true;
}

export function moveMenu(t: Table, go: Go): Menu<FactionId> {
  return menu(go.faction, movePrompt(t, go), function* (answer) {
    if (answer.action === 'pass') {
      if (go.movesLeft > 0) t.log(`${say.faction(go.faction)} passed on moving.`, { rule: 'SHIP-1' });
      return yield* endGo(t, go);
    }
    const extra = goOptions(t, go.faction).find((each) => each.id === answer.action);
    if (extra) return yield* extra.run();
    const other = otherMoves(t, go.faction).find((each) => each.id === answer.action);
    if (other) yield* other.run(answer);
    else if (!(yield* move(t, go.faction, answer))) return;
    expire(t, 'action');
    go.movesLeft--;
    yield* t.emit('moveMade', go);
    if (go.movesLeft === 0 && answer.then !== 'stay') yield* endGo(t, go);
  });
}
