import { type Draw, shuffled } from '../../../src/engine';
import { type FactionId, TERROR_IDS } from '../../../src/rules';
import { without } from '../../../src/rules/table/lists';
import type { State } from '../../../src/rules/table/state';

/** Deals the unrevealed Terror tokens out again. */
export default function disguise({ memory }: State, observer: FactionId | null, draw: Draw) {
  if (observer === 'moritani') return;
  const faces = shuffled(draw, without(TERROR_IDS, memory.revealedTerror ?? []));
  memory.terror?.forEach((placed, at) => (placed.token = faces[at]!));
}
