// Where each Ambassador is.
import { type Option, shuffled } from '../../../../engine';
import type { AreaId } from '../../../board/location';
import type { FactionId } from '../../../ids';
import { without } from '../../../table/lists';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { AMBASSADOR_IDS, type AmbassadorId, AMBASSADORS } from './catalog';

/** The supply and the pool follow from this. */
export interface Embassy {
  /** The five that were last drawn, wherever they are now. */
  batch: AmbassadorId[];
  placed: Record<AreaId, AmbassadorId>;
  /** Those of the batch that have been triggered. */
  used: AmbassadorId[];
  removed: AmbassadorId[];
}

declare module '../../../table/state' {
  interface Memory {
    ambassadors?: Partial<Embassy>;
  }
}

export const OWN_AMBASSADOR = 'ecaz-ambassador';
export const BATCH_SIZE = 5;
const FOREIGN: AmbassadorId[] = AMBASSADOR_IDS.filter((id) => id !== OWN_AMBASSADOR);

export function embassy(t: Table): Embassy {
  return { batch: [], placed: {}, used: [], removed: [], ...t.state.memory.ambassadors };
}

export function update(t: Table, changes: Partial<Embassy>): void {
  t.state.memory.ambassadors = { ...embassy(t), ...changes };
}

export function supply(t: Table): AmbassadorId[] {
  const { batch, placed, used } = embassy(t);
  return without<AmbassadorId>([OWN_AMBASSADOR, ...batch], [...Object.values(placed), ...used]);
}

export function pool(t: Table): AmbassadorId[] {
  const { batch, removed } = embassy(t);
  return without(FOREIGN, [...batch, ...removed]);
}

export function named(id: AmbassadorId): string {
  return `the ${say.rule(AMBASSADORS[id].rule, AMBASSADORS[id].name)}`;
}

export function ambassadorOption(id: AmbassadorId): Option {
  return { id, label: AMBASSADORS[id].name, hint: AMBASSADORS[id].text };
}

export function drawBatch(t: Table, owner: FactionId, rule: string): void {
  const drawn = shuffled(t.draw('ambassadors'), without(FOREIGN, embassy(t).removed)).slice(0, BATCH_SIZE);
  const batch = FOREIGN.filter((id) => drawn.includes(id));
  update(t, { batch, used: [] });
  t.log(`${say.faction(owner)} drew ${BATCH_SIZE} Ambassadors.`, { rule });
  t.tell([owner], `They are ${say.list(batch.map(named))}.`, { rule });
}

/** Takes a token off the board. Unless it is then marked as used, it is back in the supply. */
export function lift(t: Table, area: AreaId): void {
  update(t, { placed: Object.fromEntries(Object.entries(embassy(t).placed).filter(([at]) => at !== area)) });
}

/** ECAZ-13. */
export function useUp(t: Table, area: AreaId, id: AmbassadorId): void {
  lift(t, area);
  const { used, removed } = embassy(t);
  if (id !== OWN_AMBASSADOR) update(t, { used: [...used, id] });
  if (id === 'bene-gesserit-ambassador') update(t, { removed: [...removed, id] });
}
