import { copy, type Flow } from '../../../../engine';
import { type AreaId, areaOf } from '../../../board/location';
import type { FactionId } from '../../../ids';
import { actionField, ask, offer, type Spec } from '../../../table/asking';
import type { Advantage } from '../../../table/faction';
import { areAdvisors, type Arrival } from '../../../table/forces';
import { announce, isCancelled } from '../../../table/karama';
import { distinct, without } from '../../../table/lists';
import { strongholdsInPlay } from '../../../table/strongholds';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import type { Sighting } from './cards';
import { type AmbassadorId, AMBASSADORS } from './catalog';
import { takeEffect } from './effects';
import { BATCH_SIZE, drawBatch, embassy, lift, named, OWN_AMBASSADOR, pool, supply, useUp } from './tokens';

export interface AmbassadorsView {
  placed: Record<AreaId, AmbassadorId>;
  /** Those of the present batch that have been triggered. */
  used: AmbassadorId[];
  removed: AmbassadorId[];
  inSupply: number;
  /** These two are null unless the viewer is Ecaz. */
  supply: AmbassadorId[] | null;
  pool: AmbassadorId[] | null;
}

declare module '../../../view/types' {
  interface Pieces {
    ambassadors?: AmbassadorsView;
    /** Those that the viewer saw, or that were seen in its hand. */
    traitorsSeen?: Sighting[];
  }
}

declare module '../../../table/hooks' {
  interface Events {
    /** The Atomics Terror token has destroyed all that was in an area (ECAZ-15). */
    laidWaste: { readonly area: AreaId };
  }
}

export const ambassadorsForAlly: Advantage = {
  id: 'ambassadors-for-ally',
  name: 'Ambassadors for the ally',
  text: 'When you trigger an Ambassador, you may give its effect to your ally.',
  rule: 'ECAZ-12',
  alliance: 'for-ally',
  lostFor: 'use',
};

function triggerPrompt(t: Table, by: FactionId, id: AmbassadorId, { faction, area }: Arrival, stopped: boolean): Spec {
  const ally = t.allyOf(by);
  const forAlly = ally ? [offer('ally', `Trigger it for ${say.faction(ally)}`, stopped && 'A Karama forbids it.')] : [];
  return {
    kind: 'trigger-ambassador',
    subject: `${id}/${faction}`,
    title: `${say.faction(faction)} entered ${say.area(area)}. Trigger ${named(id)}?`,
    help: AMBASSADORS[id].text,
    rule: 'ECAZ-11',
    fallback: { action: 'leave' },
    fields: [
      actionField([{ id: 'trigger', label: 'Trigger it' }, ...forAlly, { id: 'leave', label: 'Keep it for later' }]),
    ],
  };
}

/** Null leaves the token where it is (ECAZ-12, ECAZ-61). */
function* nameBeneficiary(t: Table, by: FactionId, id: AmbassadorId, arrival: Arrival): Flow<FactionId | null> {
  const use = { advantage: ambassadorsForAlly.id, by };
  for (let stopped = isCancelled(t, use.advantage); ; stopped = true) {
    const { action } = yield* ask(by, () => triggerPrompt(t, by, id, arrival, stopped));
    const ally = t.allyOf(by);
    if (action !== 'ally' || !ally) return action === 'trigger' ? by : null;
    if (yield* announce(t, use, `${say.faction(by)} will trigger ${named(id)} for ${say.faction(ally)}`)) return ally;
  }
}

function* receiveEntrant(t: Table, by: FactionId, id: AmbassadorId, arrival: Arrival): Flow {
  const { area, faction: entrant } = arrival;
  if (embassy(t).placed[area] !== id) return;
  const beneficiary = yield* nameBeneficiary(t, by, id, arrival);
  if (!beneficiary) return t.log(`${say.faction(by)} kept ${named(id)} in ${say.area(area)}.`, { rule: 'ECAZ-11' });
  const gift = beneficiary === by ? '' : `, for ${say.faction(beneficiary)}`;
  t.log(`${say.faction(by)} triggered ${named(id)} on ${say.faction(entrant)} in ${say.area(area)}${gift}.`, {
    rule: 'ECAZ-11',
  });
  useUp(t, area, id);
  if (!(yield* takeEffect(t, id, { beneficiary, entrant }))) t.log('Nothing came of it.', { rule: 'ECAZ-12' });
  if (embassy(t).used.length === BATCH_SIZE) drawBatch(t, by, 'ECAZ-14');
}

/** ECAZ-15. */
function recall(t: Table, area: AreaId): void {
  const id = embassy(t).placed[area];
  if (!id) return;
  lift(t, area);
  t.log(`Driven out of ${say.area(area)}, ${named(id)} went back to the supply.`, { rule: 'ECAZ-15' });
}

function faultsOf(t: Table): string[] {
  const { batch, placed, used } = embassy(t);
  const out = [...Object.values(placed), ...used];
  return [
    without<AmbassadorId>(out, [OWN_AMBASSADOR, ...distinct(batch)]).length > 0 &&
      'an Ambassador is doubled, or not of the batch',
    without(Object.keys(placed), strongholdsInPlay(t)).length > 0 && 'an Ambassador stands outside the strongholds',
  ].flatMap((fault) => fault || []);
}

export const ambassadors: Advantage = {
  id: 'ambassadors',
  name: 'Ambassadors',
  text: 'When a faction enters a stronghold with an Ambassador, you may trigger its effect. Your ally, advisors and the faction that it pictures never set it off. Once five are used, you draw five more.',
  rule: 'ECAZ-11',
  on: {
    phaseEnded(t, { by }, { phase }) {
      if (phase === 'setup') drawBatch(t, by, 'ECAZ-2');
    },
    stormStruck(t, _use, { places }) {
      for (const place of places) recall(t, areaOf(place));
    },
    laidWaste: (t, _use, { area }) => recall(t, area),
    battleSpoils(t, _use, { area, outcome }) {
      if (outcome.decidedBy === 'explosion') recall(t, area);
    },
  },
  modify: {
    triggers(t, { by }, triggers, { arrival }) {
      const { faction, area } = arrival;
      const id = embassy(t).placed[area];
      if (!id || [...t.withAlly(by), AMBASSADORS[id].pictures].includes(faction) || areAdvisors(t, faction, area))
        return triggers;
      return [...triggers, { owner: by, run: () => receiveEntrant(t, by, id, arrival) }];
    },
    pieces(t, { by }, pieces, { sees }) {
      const { placed, used, removed } = copy(embassy(t));
      const secrets = sees([by]) ? { supply: supply(t), pool: pool(t) } : { supply: null, pool: null };
      return {
        ...pieces,
        ambassadors: { placed, used, removed, inSupply: supply(t).length, ...secrets },
        traitorsSeen: copy((t.state.memory.traitorsSeen ?? []).filter((each) => sees([each.by, each.holder]))),
      };
    },
    faults: (t, _use, faults) => [...faults, ...faultsOf(t)],
  },
};
