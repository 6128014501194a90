import { type Answer, type Flow, type Option, type Step, textOf } from '../../engine';
import type { FactionId } from '../ids';
import { breakAlliance, formAlliance, possibleAllies } from '../table/alliances';
import { actionField, factionField, freeAction, menu, type Spec } from '../table/asking';
import type { Plugin } from '../table/hooks';
import { removeOne } from '../table/lists';
import type { Nexus } from '../table/state';
import type { Table } from '../table/table';
import { say } from '../text';

declare module '../table/hooks' {
  interface Events {
    nexusClosed: Record<string, never>;
  }
}

export function openNexus(t: Table): void {
  if (t.factions.every((faction) => possibleAllies(t, faction).length === 0)) return;
  t.state.nexus = { offers: [], done: [], number: ++t.state.clocks };
  t.log('A Nexus opened: alliances may be made and broken.', { rule: 'ALLY-2' });
}

function towards(id: string, label: string, factions: readonly FactionId[]): Option[] {
  return factions.length > 0 ? [{ id, label, fields: [factionField('Faction', factions)] }] : [];
}

/** A faction that something bars for now is listed with the reason. */
function offerOptions(t: Table, faction: FactionId, courted: FactionId[]): Option[] {
  const [id, label, possible] = ['offer', 'Offer an alliance', possibleAllies(t, faction)];
  const bar = (other: FactionId): string | undefined =>
    t.query('barredFromAllying', { faction, other }, false) || undefined;
  const listed = t
    .others(faction)
    .filter((each) => each !== t.allyOf(faction) && !courted.includes(each) && (possible.includes(each) || bar(each)));
  const [first] = listed;
  if (!first) return [];
  if (listed.every(bar)) return [{ id, label, blocked: bar(first) }];
  return [
    { id, label, fields: [factionField('Faction', listed, (each) => (bar(each) ? { blocked: bar(each) } : {}))] },
  ];
}

function acceptOptions(t: Table, faction: FactionId, suitors: FactionId[]): Option[] {
  if (suitors.length === 0) return [];
  const label = 'Accept an offer';
  if (t.allyOf(faction)) return [{ id: 'accept', label, blocked: 'Break your own alliance first.' }];
  const free = suitors.filter((each) => !t.allyOf(each));
  if (free.length === 0) return [{ id: 'accept', label, blocked: 'They must break their alliance first.' }];
  return towards('accept', label, free);
}

function nexusPrompt(t: Table, nexus: Nexus, faction: FactionId): Spec {
  const ally = t.allyOf(faction);
  const courted = nexus.offers.filter((each) => each.from === faction).map((each) => each.to);
  const suitors = nexus.offers.filter((each) => each.to === faction).map((each) => each.from);
  const minutes = t.options['nexus-clock'];
  return {
    kind: 'nexus',
    title: 'Nexus: make or break an alliance',
    help: 'Allies share a victory and lend each other advantages, but need more strongholds to win.',
    rule: 'ALLY-2',
    discreet: true,
    ...(minutes && { clock: { key: `nexus-${nexus.number}`, seconds: minutes * 60 } }),
    fields: [
      actionField([
        { id: 'done', label: 'Done' },
        ...acceptOptions(t, faction, suitors),
        ...offerOptions(t, faction, courted),
        ...towards('withdraw', 'Withdraw an offer', courted),
        ...(ally ? [{ id: 'break', label: `Break with ${say.faction(ally)}` }] : []),
      ]),
    ],
  };
}

function* negotiate(t: Table, nexus: Nexus, faction: FactionId, answer: Answer): Flow {
  if (answer.action === 'done') return void nexus.done.push(faction);
  if (answer.action === 'break') {
    nexus.done = [];
    return yield* breakAlliance(t, faction);
  }
  const other = textOf<FactionId>(answer, 'faction');
  if (answer.action === 'accept') {
    const pair = [faction, other];
    nexus.offers = nexus.offers.filter(({ from, to }) => !pair.includes(from) && !pair.includes(to));
    nexus.done = [];
    yield* formAlliance(t, other, faction);
  } else if (answer.action === 'offer') {
    nexus.offers.push({ from: faction, to: other });
    // Otherwise the Nexus could close on an offer that its receiver never saw.
    removeOne(nexus.done, other);
    t.log(`${say.faction(faction)} offered an alliance to ${say.faction(other)}.`, { rule: 'ALLY-3' });
  } else {
    nexus.offers = nexus.offers.filter(({ from, to }) => from !== faction || to !== other);
    t.log(`${say.faction(faction)} withdrew the offer to ${say.faction(other)}.`, { rule: 'ALLY-3' });
  }
}

export function nexusStep(t: Table, nexus: Nexus): Step<FactionId> {
  const undecided = t.state.order.filter((faction) => !nexus.done.includes(faction));
  if (undecided.length > 0) {
    return undecided.map((faction) =>
      menu(faction, nexusPrompt(t, nexus, faction), (answer) => negotiate(t, nexus, faction, answer)),
    );
  }
  return () => {
    t.state.nexus = null;
    t.log('The Nexus closed.', { rule: 'ALLY-5' });
    return t.emit('nexusClosed', {});
  };
}

/** A faction that has said it is done may change its mind while the Nexus lasts. */
export const nexusReturn: Plugin = {
  modify: {
    actions({ state: { nexus } }, { faction }, actions) {
      if (!nexus?.done.includes(faction)) return actions;
      const rejoin = (): void => void removeOne(nexus.done, faction);
      return [
        ...actions,
        freeAction({ kind: 'rejoin-nexus', title: 'Rejoin the Nexus', rule: 'ALLY-2', fields: [] }, rejoin),
      ];
    },
  },
};
