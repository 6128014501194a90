import { type Draw, pick, shuffled } from '../../../src/engine';
import type { FactionId } from '../../../src/rules';
import { AMBASSADOR_IDS } from '../../../src/rules/factions/ecaz/ambassadors/catalog';
import type { State } from '../../../src/rules/table/state';

export default function (state: State, observer: FactionId | null, draw: Draw) {
  const { ambassadors, traitorsSeen = [] } = state.memory;
  for (const seen of traitorsSeen)
    if (observer !== seen.by && observer !== seen.holder) seen.leader = pick(draw, Object.keys(state.leaders));

  if (!ambassadors?.batch || observer === 'ecaz') return;
  const { batch, placed = {}, used = [], removed = [] } = ambassadors;
  const shown = batch.filter((id) => [...Object.values(placed), ...used].includes(id));
  const hidden = AMBASSADOR_IDS.filter((id) => !['ecaz-ambassador', ...shown, ...removed].includes(id));
  ambassadors.batch = [...shown, ...shuffled(draw, hidden)].slice(0, batch.length);
}
