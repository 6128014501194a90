import { type Field, textOf } from '../../../../engine';
import { traitorCardOf } from '../../../battle/resolve';
import type { FactionId, LeaderId } from '../../../ids';
import { opponentOf, sidesOf } from '../../../table/armies';
import { ask, choice, type Spec } from '../../../table/asking';
import type { Plugin } from '../../../table/hooks';
import { range, without } from '../../../table/lists';
import type { Side } from '../../../table/state';
import { present, type Table } from '../../../table/table';
import { drawTraitorCards, noteTraitors, returnTraitors } from '../../../table/traitors';
import { say } from '../../../text';
import { freeEffect, offerEffect, type Play } from '../playing';

declare module '../../../table/state' {
  interface Memory {
    /** Who lost a Traitor card to a Betrayal in this turn, and is to draw another. */
    betrayedCaller?: FactionId;
  }
}

function drawTraitors(t: Table, faction: FactionId, count: number, rule: string): number {
  const drawn = drawTraitorCards(t, faction, count);
  t.log(`${say.faction(faction)} drew ${say.count(drawn.length, 'Traitor card')}.`, { rule });
  if (drawn.length > 0) t.tell([faction], `${say.faction(faction)} drew ${say.list(drawn.map(say.leader))}.`, { rule });
  return drawn.length;
}

/** One choice for each card, each leaving out those before it. */
function returnFields(cards: readonly LeaderId[], count: number, at = 1): Field[] {
  if (at > count) return [];
  const options = cards.map((id) => ({
    id,
    label: say.leader(id),
    fields: returnFields(without(cards, [id]), count, at + 1),
  }));
  return [choice(`leader-${at}`, at === 1 ? 'Give up' : 'And give up', options, { of: 'leader' })];
}

function exchanging(t: Table, faction: FactionId, most: number, rule: string): Play | null {
  if (t.state.traitorDeck.length === 0) return null;
  return {
    *run() {
      const own = t.of(faction);
      const count = drawTraitors(t, faction, most, rule);
      // Nobody can now tell which of the cards that it once showed it still has. Face Dancers stay spent (NEXUS-52).
      if (t.sheet(faction).callsTraitors) own.calledTraitors = [];
      const prompt: Spec = {
        kind: 'return-traitors',
        title: `Shuffle ${say.count(count, 'Traitor card')} into the deck`,
        help: 'Nobody else learns which.',
        rule,
        fields: returnFields(without(own.traitors, own.calledTraitors), count),
      };
      const answer = yield* ask(faction, () => prompt, 'solid');
      const given = range(1, count).map((at) => textOf(answer, `leader-${at}`));
      returnTraitors(t, faction, given);
      t.log(`${say.faction(faction)} shuffled ${say.count(count, 'Traitor card')} into the deck.`, { rule });
    },
  };
}

function cunning(t: Table, holder: FactionId): Play | null {
  return exchanging(t, holder, 1, 'NEXUS-50');
}

function secretAlly(t: Table, holder: FactionId): Play | null {
  return t.state.phase === 'mentat' ? exchanging(t, holder, 2, 'NEXUS-51') : null;
}

function cancelCall(t: Table, side: Side, traitor: LeaderId): void {
  side.calls.harkonnen = false;
  t.state.memory.betrayedCaller = 'harkonnen';
  t.log(
    `The call of ${say.faction('harkonnen')} failed, and the Traitor card of ${say.leader(traitor)} went into the deck.`,
    { rule: 'NEXUS-48' },
  );
  returnTraitors(t, 'harkonnen', [traitor]);
  noteTraitors(t, [traitor], null, 'all');
}

const moments: Plugin = {
  on: {
    defensesAdded: (t, battle) =>
      offerEffect(
        t,
        'exchange-traitor',
        'Traitors are about to be called',
        (holder) => sidesOf(battle).some((side) => side.faction === holder) && cunning(t, holder),
      ),
    *traitorsCalled(t, battle) {
      for (const side of sidesOf(battle)) {
        const traitor = traitorCardOf(present(opponentOf(battle, side).plan, 'plan'));
        if (!side.calls.harkonnen || !traitor) continue;
        const title = `${say.faction('harkonnen')} revealed ${say.leader(traitor)} as a traitor`;
        yield* offerEffect(t, 'stop-traitor', title, () => ({ run: () => cancelCall(t, side, traitor) }));
      }
    },
    traitorsRestored(t) {
      const caller = t.state.memory.betrayedCaller;
      if (!caller) return;
      delete t.state.memory.betrayedCaller;
      drawTraitors(t, caller, 1, 'NEXUS-49');
    },
    phaseClosing: (t) =>
      t.state.result
        ? undefined
        : offerEffect(t, 'exchange-traitors', 'The Mentat Pause is about to end', (holder) => secretAlly(t, holder)),
  },
};

export const harkonnenCard: Plugin[] = [
  freeEffect('exchange-traitor', cunning),
  freeEffect('exchange-traitors', secretAlly),
  moments,
];
