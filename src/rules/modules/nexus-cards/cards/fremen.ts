import { type Flow, isOpen, textOf } from '../../../../engine';
import { rideBranch, rideTo, SAND } from '../../../factions/fremen/worms';
import type { FactionId } from '../../../ids';
import { actionField, ask, choice, offer, type Spec } from '../../../table/asking';
import { areasOf, size, stacksIn, stacksOf } from '../../../table/forces';
import type { Plugin } from '../../../table/hooks';
import { revivalTerms, termsLeft } from '../../../table/revival-terms';
import { freelyRevivable } from '../../../table/revivals';
import { deciding } from '../../../table/stages';
import type { Table } from '../../../table/table';
import { wormGone } from '../../../table/worms';
import { say } from '../../../text';
import { betrayalOf, cunningStands, freeEffect, offerEffect, type Play, revivalEffect, withdraw } from '../playing';

declare module '../../../table/state' {
  interface Memory {
    /** The latest turn in which worm rides were forbidden. */
    ridesForbidden?: number;
    /** Who is to ride from afar, once the Nexus and the ordinary rides are over. */
    distantRider?: FactionId;
    /** The latest faction to have its free revival raised. */
    raisedRevival?: { faction: FactionId; turn: number };
  }
}

const FREE_REVIVAL = 3;

function forbidding(t: Table): Play {
  return { run: () => void (t.state.memory.ridesForbidden = t.state.turn) };
}

function distantRidePrompt(t: Table, faction: FactionId): Spec {
  const origins = areasOf(stacksOf(t, faction))
    .filter((area) => SAND.includes(area))
    .map((id) => ({ id, label: say.area(id), ...rideBranch(t, faction, id) }));
  const blocked = !origins.some(isOpen) && 'You have no forces on the sand that can mount it.';
  return {
    kind: 'distant-ride',
    title: 'Ride the worm from any sand territory?',
    rule: 'NEXUS-39',
    fallback: { action: 'stay' },
    fields: [
      actionField([
        offer('ride', 'Ride', blocked, () => [choice('from', 'From', origins, { of: 'territory' })]),
        { id: 'stay', label: 'Stay' },
      ]),
    ],
  };
}

function* rideFromAfar(t: Table, faction: FactionId): Flow {
  delete t.state.memory.distantRider;
  const answer = yield* ask(faction, () => distantRidePrompt(t, faction), 'between');
  if (answer.action === 'ride') yield* rideTo(t, faction, textOf(answer, 'from'), answer, 'NEXUS-39');
  yield* wormGone(t);
}

function raisingRevival(t: Table, faction: FactionId): Play | null {
  const { free, noneFree } = revivalTerms(t, faction);
  const mayStillRevive = deciding(t).includes(faction) && termsLeft(t, faction).limit > 0;
  if (noneFree || free >= FREE_REVIVAL || !mayStillRevive || size(freelyRevivable(t, faction)) === 0) return null;
  return {
    run() {
      const { revived } = t.of(faction);
      // Forces that it has bought use none of the new free revivals (NEXUS-41).
      revived.neverFree = Math.max(revived.neverFree ?? 0, revived.forces - free);
      t.state.memory.raisedRevival = { faction, turn: t.state.turn };
    },
  };
}

const moments: Plugin = {
  on: {
    rideDeclared: (t, { faction }) =>
      offerEffect(t, 'stop-rides', `${say.faction(faction)} are about to ride a worm`, () => forbidding(t)),
    *wormSurfaced(t, { territory }) {
      if (stacksIn(t, territory).length > 0) return;
      yield* offerEffect(t, 'distant-ride', `The worm found nobody in ${say.area(territory)}`, (holder) => ({
        *run() {
          if (yield* cunningStands(t, holder, 'distant-ride', 'ride the worm from afar'))
            t.state.memory.distantRider = holder;
        },
      }));
    },
    wormFeeding: (t, { territory, spared }) =>
      offerEffect(
        t,
        'survive-worm',
        `The worm is about to feed in ${say.area(territory)}`,
        (holder) => stacksIn(t, territory, holder).length > 0 && { run: () => void spared.push(holder) },
      ),
  },
  modify: {
    ridesForbidden: (t, _query, forbidden) => forbidden || t.state.memory.ridesForbidden === t.state.turn,
    blowInterlude(t, _query, interlude) {
      const { blow, memory } = t.state;
      const rider = memory.distantRider;
      if (interlude || !rider || !blow || blow.nexusDue || blow.worms.length > 0) return interlude;
      return () => rideFromAfar(t, rider);
    },
    /** This comes after Recruits, which doubles only the faction's own rate (NEXUS-93). */
    revivalTerms(t, { faction }, terms) {
      const raised = t.state.memory.raisedRevival;
      return raised?.faction === faction && raised.turn === t.state.turn
        ? { ...terms, free: Math.max(terms.free, FREE_REVIVAL) }
        : terms;
    },
  },
};

export const fremenCard: Plugin[] = [
  freeEffect('stop-rides', (t) => t.state.blow !== null && forbidding(t)),
  betrayalOf('stop-long-march', 'long-march', 'phase'),
  freeEffect(
    'stop-long-march',
    (t) => t.state.phase === 'shipment' && { run: () => withdraw(t, 'long-march', 'phase') },
  ),
  ...revivalEffect('free-revival', raisingRevival),
  moments,
];
