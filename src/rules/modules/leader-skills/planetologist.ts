// The Planetologist's upper band: more range, or a second origin.
import { copy, type Flow, type Option } from '../../../engine';
import type { PlaceId } from '../../board/board';
import { areaOf } from '../../board/location';
import type { FactionId } from '../../ids';
import { ableParts, originOf, partsOf, partyFields, partyIn, sourcesOf } from '../../phases/shipment/party';
import { closures } from '../../phases/shipment/reach';
import { ask, choice, type Spec } from '../../table/asking';
import { areAdvisors, areasOf, combined, type Detachment, stacksIn, stacksOf } from '../../table/forces';
import type { Plugin } from '../../table/hooks';
import type { Move } from '../../table/shipment-hooks';
import { without } from '../../table/lists';
import { entryFaults } from '../../table/occupancy';
import { STORM_WARNING } from '../../table/storm';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { skillName } from './catalog';
import { upperBand } from './holdings';

/** The first half of a move, while its owner thinks about a second. Nobody else has heard of it yet. */
interface Gathering {
  faction: FactionId;
  to: PlaceId;
  party: Detachment[];
}

declare module '../../table/state' {
  interface Memory {
    gathering?: Gathering;
  }
}

declare module '../../view/types' {
  interface Pieces {
    gathering?: Gathering;
  }
}

const MOST_RANGE = 3;
const ORIGINS = 2;

/** Whether a party gets there without the extra range, which it gives up for a second origin (SKILL-57). */
function isWithinRange(t: Table, { faction, to }: Move, party: readonly Detachment[]): boolean {
  const parts = partsOf(t, sourcesOf(t, faction, party), to, ORIGINS);
  return parts.length === party.length && (combined(party).elite > 0 || !parts.some(({ leg }) => leg.needsElite));
}

function secondOrigins(t: Table, { faction, to, parties }: Move): Option[] {
  return without(areasOf(stacksOf(t, faction)), parties.map(originOf)).flatMap((area): Option[] => {
    const parts = ableParts(partsOf(t, stacksIn(t, area, faction), to, ORIGINS));
    const entry = { advisors: areAdvisors(t, faction, area), intoStorm: true };
    if (parts.length === 0 || entryFaults(t, faction, entry)(to) || closures(t, faction, area)(areaOf(to))) return [];
    const stormy = parts.some(({ leg }) => leg.throughStorm);
    return [
      {
        id: area,
        label: say.area(area),
        fields: partyFields(t, faction, parts),
        ...(stormy && { warning: STORM_WARNING }),
      },
    ];
  });
}

function gatherPrompt(t: Table, move: Move): Spec {
  const options = [{ id: 'none', label: 'No others' }, ...secondOrigins(t, move)];
  return {
    kind: 'gather',
    title: `Bring forces from a second territory to ${say.place(move.to)}?`,
    help: 'Your Planetologist lets both groups go as one move.',
    rule: 'SKILL-59',
    fields: [choice('from', 'From', options, { of: 'territory' })],
  };
}

function* gather(t: Table, move: Move): Flow {
  const { faction, parties } = move;
  if (upperBand(t, 'planetologist') !== faction || !parties.every((party) => isWithinRange(t, move, party))) return;
  t.state.memory.gathering = { faction, to: move.to, party: copy(parties.flat()) };
  const answer = yield* ask(faction, () => gatherPrompt(t, move), 'solid');
  delete t.state.memory.gathering;
  if (answer.from === 'none') return;
  parties.push(partyIn(answer));
  t.log(`The ${skillName('planetologist')} of ${say.faction(faction)} gathered forces from two territories.`, {
    rule: 'SKILL-59',
  });
}

export const planetologist: Plugin = {
  source: { name: 'Their Planetologist', rule: 'SKILL-57' },
  on: { gatheringMove: gather },
  modify: {
    pieces(t, { sees }, pieces) {
      const { gathering } = t.state.memory;
      return gathering && sees([gathering.faction]) ? { ...pieces, gathering: copy(gathering) } : pieces;
    },
    extendedRange: (t, { faction, origins }, range) =>
      origins === 1 && range < MOST_RANGE && upperBand(t, 'planetologist') === faction ? range + 1 : range,
  },
};
