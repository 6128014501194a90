import { type Flow, textOf } from '../../../engine';
import { PLACE_IDS, POLAR_SINK } from '../../board/board';
import { type AreaId, areaOf } from '../../board/location';
import type { FactionId, Phase } from '../../ids';
import { actionField, ask, choice, confirm, freeAction, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { areAdvisors, areasOf, isOnBoard, stacksIn, stacksOf, transfer } from '../../table/forces';
import type { Use } from '../../table/hooks';
import { announce, isCancelled } from '../../table/karama';
import { crowdsAlly, inStorm, isFull, occupies, sideOf } from '../../table/occupancy';
import type { Table } from '../../table/table';
import { say } from '../../text';

const STANCES = 'Fighters hold territory, collect spice and must battle. Advisors do none of these.';

declare module '../../table/state' {
  interface Memory {
    /** Where advisors cannot be flipped by choice this turn (BG-21). */
    lockedAdvisors?: AreaId[];
    /** Where a Karama has stopped their flip before shipping (BG-28). */
    heldAdvisors?: AreaId[];
  }
}

const BEFORE_SHIPPING: readonly Phase[] = ['charity', 'bidding', 'revival'];

export function lockAdvisors(t: Table, area: AreaId): void {
  (t.state.memory.lockedAdvisors ??= []).push(area);
}

function isLocked(t: Table, area: AreaId): boolean {
  return t.state.memory.lockedAdvisors?.includes(area) ?? false;
}

export function advisorAreas(t: Table, faction: FactionId): AreaId[] {
  return areasOf(stacksOf(t, faction).filter((stack) => stack.advisors));
}

export function flip(t: Table, faction: FactionId, area: AreaId, to: 'advisors' | 'fighters', rule: string): void {
  for (const stack of stacksIn(t, area, faction)) stack.advisors = to === 'advisors';
  t.log(`The forces of ${say.faction(faction)} in ${say.area(area)} became ${to}.`, { rule });
}

/** BG-21 and BG-29. */
function mayTakeUpArms(t: Table, faction: FactionId, area: AreaId): boolean {
  const covered = stacksIn(t, area, faction).some((stack) => inStorm(t, stack.place));
  return !covered && !isLocked(t, area) && !crowdsAlly(t, faction, area, false) && !isFull(t, faction, area);
}

export function* placeFirstAdvisor(t: Table, faction: FactionId): Flow {
  const prompt: Spec = {
    kind: 'place-advisor',
    title: 'Place your first advisor',
    help: 'It may go anywhere. Alone in a territory, it becomes a fighter.',
    rule: 'BG-13',
    fallback: { to: `${POLAR_SINK}:0` },
    fields: [{ type: 'place', of: 'place', key: 'to', label: 'Place', zones: [{ places: PLACE_IDS }] }],
  };
  const to = textOf(yield* ask(faction, () => prompt), 'to');
  t.log(`${say.faction(faction)} placed an advisor in ${say.place(to)}.`, {
    rule: 'BG-13',
    cue: { type: 'forces', faction, from: null, to },
  });
  yield* transfer(t, 'setup', [{ faction, from: 'reserves', to, forces: { normal: 1, elite: 0 }, advisors: true }]);
}

export const advisors: Advantage = {
  id: 'advisors',
  name: 'Advisors',
  text: 'Your advisors share a territory in peace: they neither fight, collect nor hold it. Left alone there, they become fighters.',
  rule: 'BG-15',
  advanced: true,
  on: {
    forcesMoved(t, { by }, { transfers }) {
      for (const { faction, from, to } of transfers) {
        const carried = faction === by && isOnBoard(from) && isOnBoard(to) && isLocked(t, areaOf(from));
        if (carried && areAdvisors(t, by, areaOf(to))) lockAdvisors(t, areaOf(to));
      }
      for (const area of advisorAreas(t, by)) {
        if (area === POLAR_SINK) flip(t, by, area, 'fighters', 'BG-26');
        else if (stacksIn(t, area).every((stack) => stack.faction === by)) flip(t, by, area, 'fighters', 'BG-25');
      }
    },
    phaseStarted(t, _use, { phase }) {
      if (phase === 'storm') Object.assign(t.state.memory, { lockedAdvisors: [], heldAdvisors: [] });
    },
  },
};

export const intrusion: Advantage = {
  id: 'intrusion',
  name: 'Intrusion',
  text: 'When another faction arrives where you have fighters, they may become advisors.',
  rule: 'BG-27',
  advanced: true,
  lostFor: 'use',
  on: {
    *arrived(t, use, { faction, area }) {
      // An ally intrudes only if it may stay (ECAZ-35).
      const friendly = faction === use.by || (faction === t.allyOf(use.by) && !sideOf(t, use.by).includes(faction));
      if (area === POLAR_SINK || friendly || !occupies(t, use.by, area)) return;
      const title = `${say.faction(faction)} arrived in ${say.area(area)}`;
      if (
        !(yield* confirm(use.by, {
          kind: 'intrusion',
          title,
          help: STANCES,
          rule: 'BG-27',
          yes: 'Become advisors',
          no: 'Stay fighters',
        }))
      )
        return;
      if (yield* announce(t, use, `${say.faction(use.by)} will become advisors in ${say.area(area)}`))
        flip(t, use.by, area, 'advisors', 'BG-27');
    },
  },
};

function* takeUpArms(t: Table, use: Use, area: AreaId, rule: string): Flow<boolean> {
  const stands = yield* announce(t, use, `${say.faction(use.by)} will become fighters in ${say.area(area)}`);
  if (stands) flip(t, use.by, area, 'fighters', rule);
  return stands;
}

export const arriveFighting: Advantage = {
  id: 'arrive-fighting',
  name: 'Arriving as fighters',
  text: 'Advisors that move in among other factions may become fighters as they arrive.',
  rule: 'BG-24',
  advanced: true,
  lostFor: 'use',
  on: {
    // Advisors that are gathered with fighters must flip, or nothing moves (SKILL-62).
    *moveDeclared(t, use, move) {
      const { faction, parties, to } = move;
      const origins = areasOf(parties.flat());
      const [flipping, ...more] = origins.filter((area) => areAdvisors(t, faction, area));
      if (faction !== use.by || !flipping || more.length === origins.length - 1) return;
      if (stacksIn(t, areaOf(to), faction).length > 0) return;
      const title = `The advisors of ${say.faction(faction)} from ${say.area(flipping)} will arrive as fighters`;
      if (!isLocked(t, flipping) && (yield* announce(t, use, title))) return;
      lockAdvisors(t, flipping);
      move.stopped = true;
      t.log(`The advisors in ${say.area(flipping)} could not become fighters, so nothing moved.`, { rule: 'SKILL-62' });
    },
    *arrived(t, use, { faction, area, cause, joined }) {
      if (faction !== use.by || joined || (cause !== 'move' && cause !== 'shipment')) return;
      if (!areAdvisors(t, faction, area) || !mayTakeUpArms(t, faction, area)) return;
      const title = `Your advisors reached ${say.area(area)}`;
      if (
        yield* confirm(faction, {
          kind: 'arrive-fighting',
          title,
          help: STANCES,
          rule: 'BG-24',
          yes: 'Become fighters',
          no: 'Stay advisors',
        })
      ) {
        yield* takeUpArms(t, use, area, 'BG-24');
      }
    },
  },
};

function raisable(t: Table, use: Use): Spec['fields'] {
  const areas = advisorAreas(t, use.by).filter(
    (area) => mayTakeUpArms(t, use.by, area) && !t.state.memory.heldAdvisors?.includes(area),
  );
  if (areas.length === 0 || isCancelled(t, use.advantage)) return [];
  return [
    choice(
      'territory',
      'Where',
      areas.map((id) => ({ id, label: say.area(id) })),
      { of: 'territory' },
    ),
  ];
}

function* raise(t: Table, use: Use, area: AreaId): Flow {
  if (!(yield* takeUpArms(t, use, area, 'BG-28'))) (t.state.memory.heldAdvisors ??= []).push(area);
}

function lastChance(t: Table, use: Use): Spec {
  const fields = raisable(t, use);
  return {
    kind: 'raise-advisors',
    title: 'Should advisors become fighters before anyone ships?',
    help: STANCES,
    rule: 'BG-28',
    fallback: { action: 'done' },
    fields: [
      actionField([
        ...(fields.length > 0 ? [{ id: 'flip', label: 'Become fighters', fields }] : []),
        { id: 'done', label: 'Stay advisors' },
      ]),
    ],
  };
}

export const raiseAdvisors: Advantage = {
  id: 'raise-advisors',
  name: 'Taking up arms',
  text: 'Between the spice blow and the first shipment, your advisors may become fighters.',
  rule: 'BG-28',
  advanced: true,
  lostFor: 'use',
  on: {
    *phaseStarted(t, use, { phase }) {
      while (phase === 'shipment') {
        const answer = yield* ask(use.by, () => lastChance(t, use), 'between');
        if (answer.action === 'done') return;
        yield* raise(t, use, textOf(answer, 'territory'));
      }
    },
  },
  modify: {
    actions(t, use, actions) {
      const fields = BEFORE_SHIPPING.includes(t.state.phase) ? raisable(t, use) : [];
      if (fields.length === 0) return actions;
      const spec = {
        kind: 'flip-advisors',
        title: 'Turn advisors into fighters',
        help: STANCES,
        rule: 'BG-28',
        fields,
      } as const;
      return [...actions, freeAction(spec, (answer) => raise(t, use, textOf(answer, 'territory')))];
    },
  },
};
