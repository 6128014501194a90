import type { Draw } from '../../../src/engine';
import type { FactionId } from '../../../src/rules';
import type { State } from '../../../src/rules/table/state';

export default function changeIntelligence(state: State, observer: FactionId | null, draw: Draw) {
  if (observer === 'choam') return;
  for (const record of state.memory.intelligence ?? [])
    record.answer = { kind: draw(2) ? 'weapon' : 'defense', cards: draw(4), spice: draw(20) };
}
