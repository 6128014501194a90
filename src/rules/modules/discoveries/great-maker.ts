import { type Flow, textOf } from '../../../engine';
import type { TerritoryId } from '../../board/board';
import { declareRide, ridesForbidden } from '../../factions/fremen/worms';
import type { FactionId } from '../../ids';
import { possibleAllies } from '../../table/alliances';
import { actionField, ask, confirm, type Spec } from '../../table/asking';
import { forcesIn } from '../../table/force-fields';
import { combined, describeForces, transfer, transfersOf } from '../../table/forces';
import type { Plugin } from '../../table/hooks';
import { landingBranch } from '../../table/landing';
import { landPlaces } from '../../table/locations';
import type { Blow } from '../../table/state';
import type { Table } from '../../table/table';
import { wormGone } from '../../table/worms';
import { say } from '../../text';
import { GREAT_MAKER } from './catalog';

interface Surfacing {
  territory: TerritoryId | null;
  /** How many worms surfaced before it and have yet to leave. */
  behind: number;
  voted: boolean;
}

declare module '../../table/state' {
  interface Memory {
    /** Each time that the Great Maker has surfaced in this blow and not yet left. A reshuffle can bring it twice. */
    greatMaker?: Surfacing[];
  }
}

declare module '../../view/types' {
  interface Pieces {
    /** While it is on the surface. */
    greatMaker?: { territory: TerritoryId | null };
  }
}

const RIDERS: FactionId = 'fremen';

function surfacings(t: Table): Surfacing[] {
  return t.state.memory.greatMaker ?? [];
}

/** DISC-10 and DISC-11. */
function* vote(t: Table, blow: Blow): Flow {
  for (const each of surfacings(t)) each.voted = true;
  if (blow.nexusDue) return t.log('A Nexus was already due, so there was no vote on one.', { rule: 'DISC-11' });
  if (t.factions.every((faction) => possibleAllies(t, faction).length === 0)) return;
  const needed = Math.floor(t.factions.length / 2) + 1;
  let ayes = 0;
  for (const [cast, faction] of t.state.order.entries()) {
    const yes = yield* confirm(faction, {
      kind: 'nexus-vote',
      title: 'The Great Maker has come. Shall there be a Nexus?',
      help: `It takes ${needed} votes of ${t.factions.length}. So far ${ayes} for and ${cast - ayes} against.`,
      rule: 'DISC-10',
      yes: 'Vote for a Nexus',
      no: 'Vote against',
    });
    if (yes) ayes++;
    t.log(`${say.faction(faction)} voted ${yes ? 'for' : 'against'} a Nexus.`, { rule: 'DISC-10' });
  }
  blow.nexusDue = ayes >= needed;
  t.log(`The vote ${blow.nexusDue ? 'passed' : 'failed'}, ${ayes} to ${t.factions.length - ayes}.`, {
    rule: 'DISC-10',
  });
}

/** DISC-12 and DISC-13. */
function* ride(t: Table, faction: FactionId): Flow {
  const prompt = (): Spec => ({
    kind: 'ride-great-maker',
    title: 'Ride the Great Maker from your reserves?',
    help: 'It is free, goes to any territory, and uses neither your shipment nor your move.',
    rule: 'DISC-12',
    fallback: { action: 'stay' },
    fields: [
      actionField([
        { id: 'ride', label: 'Ride', ...landingBranch(t, faction, landPlaces(t)) },
        { id: 'stay', label: 'Stay' },
      ]),
    ],
  });
  const answer = yield* ask(faction, prompt, 'between');
  if (answer.action === 'stay' || !(yield* declareRide(t, faction))) return;
  const [to, group] = [textOf(answer, 'to'), forcesIn(answer)];
  const riders = describeForces(t, faction, combined(group));
  t.log(`${say.faction(faction)} rode the Great Maker with ${riders} from reserves to ${say.place(to)}.`, {
    rule: 'DISC-12',
    cue: { type: 'forces', faction, from: null, to },
  });
  yield* transfer(t, 'ride', transfersOf(faction, group, to));
}

function* leave(t: Table): Flow {
  if (t.factions.includes(RIDERS) && !ridesForbidden(t)) yield* ride(t, RIDERS);
  surfacings(t).shift();
  yield* wormGone(t);
}

export const greatMaker: Plugin = {
  on: {
    strangeWorm(t, { card, territory }) {
      if (card !== GREAT_MAKER) return;
      t.state.memory.greatMaker = [
        ...surfacings(t),
        { territory, behind: t.state.blow?.worms.length ?? 0, voted: false },
      ];
    },
    wormLeaving(t) {
      for (const each of surfacings(t)) each.behind--;
    },
  },
  modify: {
    blowInterlude(t, _query, interlude) {
      const { blow } = t.state;
      const [first] = surfacings(t);
      if (interlude || !blow || !first) return interlude;
      if (!first.voted) return () => vote(t, blow);
      return blow.nexusDue || first.behind > 0 ? null : () => leave(t);
    },
    pieces(t, _query, pieces) {
      const [first] = surfacings(t);
      return first ? { ...pieces, greatMaker: { territory: first.territory } } : pieces;
    },
  },
};
