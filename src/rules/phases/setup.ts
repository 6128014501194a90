import { type Flow, type Menu, textOf } from '../../engine';
import type { FactionId } from '../ids';
import { choice, menu, type Spec } from '../table/asking';
import { describeForces, transfer } from '../table/forces';
import { drawCard } from '../table/hands';
import { without } from '../table/lists';
import { receive } from '../table/spice';
import { menusOrNothing, type Stage } from '../table/stages';
import type { Table } from '../table/table';
import { say } from '../text';

declare module '../table/hooks' {
  interface Events {
    /** The last chance to change the Traitor deck before any card leaves it. */
    preparingTraitors: Record<string, never>;
  }
}

const TRAITORS_DEALT = 4;

export function dealTraitors(t: Table, faction: FactionId): void {
  const dealt = t.state.traitorDeck.splice(0, TRAITORS_DEALT);
  t.of(faction).dealtTraitors = dealt;
  t.tell([faction], `${say.faction(faction)} drew the Traitor cards of ${say.list(dealt.map(say.leader))}.`, {
    rule: 'SETUP-8',
  });
}

function* dealAllTraitors(t: Table): Flow {
  yield* t.emit('preparingTraitors', {});
  yield* t.emit('dealingTraitors', {});
  for (const faction of t.factions) {
    const own = t.of(faction);
    if (t.sheet(faction).callsTraitors && own.dealtTraitors.length === 0) dealTraitors(t, faction);
    if (t.sheet(faction).keepsAllTraitors) own.traitors = own.dealtTraitors.splice(0);
  }
}

function traitorMenu(t: Table, faction: FactionId): Menu<FactionId> {
  const own = t.of(faction);
  const options = own.dealtTraitors.map((id) => ({ id, label: say.leader(id) }));
  const prompt: Spec = {
    kind: 'keep-traitor',
    title: 'Keep one traitor',
    help: 'If an opponent leads a battle against you with this leader, you may win it outright.',
    rule: 'SETUP-9',
    fields: [choice('leader', 'Traitor', options, { of: 'leader' })],
  };
  return menu(faction, prompt, (answer) => {
    const kept = textOf(answer, 'leader');
    own.traitors = [kept];
    own.passedTraitors = without(own.dealtTraitors.splice(0), [kept]);
    t.state.traitorDeck.push(...own.passedTraitors);
    t.tell([faction], `${say.faction(faction)} kept ${say.leader(kept)} as a traitor.`, { rule: 'SETUP-9' });
  });
}

function* placeForces(t: Table): Flow {
  const starts = t.factions.map((faction) => ({ faction, ...t.sheet(faction).start(t.advanced) }));
  for (const { faction, spice, forces } of starts) {
    const group = { normal: forces?.count ?? 0, elite: forces?.elite ?? 0 };
    const placed = forces ? ` and ${describeForces(t, faction, group)} in ${say.place(forces.place)}` : '';
    t.log(`${say.faction(faction)} began with ${say.spice(spice)}${placed}.`, { rule: 'SETUP-10' });
    yield* receive(t, faction, spice, 'start');
    if (!forces) continue;
    yield* transfer(t, 'setup', [{ faction, from: 'reserves', to: forces.place, forces: group }]);
  }
  const choices = starts.flatMap(({ faction, choice: chosen }) => (chosen ? [{ faction, ...chosen }] : []));
  for (const { faction, place } of choices.sort((a, b) => a.turn - b.turn)) yield* place(t, faction);
}

function* dealCards(t: Table): Flow {
  const most = Math.max(...t.factions.map((faction) => t.sheet(faction).startingCards));
  const dealing = { firstDealt: false };
  yield* t.emit('dealingCards', dealing);
  for (let round = dealing.firstDealt ? 2 : 1; round <= most; round++) {
    for (const faction of t.factions) {
      if (t.sheet(faction).startingCards >= round) yield* drawCard(t, faction, 'SETUP-11');
    }
  }
  yield* t.emit('startingCardsDealt', {});
}

function cardsComeFirst(t: Table): boolean {
  return t.query('cardsBeforeTraitors', {}, false);
}

export const setup: Stage[] = [
  { name: 'seated', once: (t) => t.emit('seated', {}) },
  { name: 'early-cards', once: (t) => (cardsComeFirst(t) ? dealCards(t) : undefined) },
  { name: 'deal-traitors', once: dealAllTraitors },
  {
    name: 'keep-traitors',
    repeat: (t) =>
      menusOrNothing(
        t.factions
          .filter((faction) => t.of(faction).dealtTraitors.length > 0)
          .map((faction) => traitorMenu(t, faction)),
      ),
  },
  { name: 'traitors-kept', once: (t) => t.emit('traitorsKept', {}) },
  { name: 'forces', once: placeForces },
  { name: 'cards', once: (t) => (cardsComeFirst(t) ? undefined : dealCards(t)) },
];
