import { copy, type Flow, textOf } from '../../../engine';
import type { FactionId } from '../../ids';
import { freeAction, type Spec } from '../../table/asking';
import { cardField, discard, showCards } from '../../table/hands';
import type { Plugin, Reaction } from '../../table/hooks';
import { canPlay } from '../../table/ledger';
import type { Table } from '../../table/table';
import { openWindow } from '../../table/windows';
import { say } from '../../text';
import type { CardId } from '../catalog';
import { question } from './asking';
import { unaskable } from './occasions';
import { promises } from './vows';

declare module '../../table/hooks' {
  interface Questions {
    /** The cards that would serve it as a Truthtrance, whether or not it holds them. */
    truthtranceCards: { query: { faction: FactionId }; result: CardId[] };
  }
}

function truthtranceCards(t: Table, faction: FactionId): CardId[] {
  return t.query('truthtranceCards', { faction }, ['truthtrance']);
}

/** The cards that it has declared as Truthtrance and has yet to resolve. */
function declaredBy(t: Table, faction: FactionId): CardId[] {
  return t.state.declared
    .filter(({ by, card }) => by === faction && truthtranceCards(t, by).includes(card))
    .map((each) => each.card);
}

function declare(t: Table, faction: FactionId, card: CardId): void {
  t.state.declared.push({ by: faction, card });
  showCards(t, faction, declaredBy(t, faction));
  t.log(`${say.faction(faction)} declared ${say.card(card)}${card === 'truthtrance' ? '' : ' as a Truthtrance'}.`, {
    rule: 'TRUTH-1',
    cue: { type: 'card', faction, card },
  });
}

/** TRUTH-2. */
function* trance(t: Table, first: FactionId, shown: CardId): Flow {
  declare(t, first, shown);
  const title = `${say.faction(first)} declared ${say.card('truthtrance')}`;
  for (const response of yield* openWindow(t, { at: 'question' }, title, 'TRUTH-2')) yield* response.run();

  const queue = t.state.order.flatMap((asker) => declaredBy(t, asker).map((card) => ({ asker, card })));
  for (const { asker, card } of queue) {
    const spent = yield* question(t, asker);
    t.state.declared.splice(
      t.state.declared.findIndex((each) => each.by === asker && each.card === card),
      1,
    );
    if (spent) yield* discard(t, asker, card);
    else t.log(`${say.faction(asker)} took ${say.card(card)} back.`, { rule: 'TRUTH-5' });
  }
}

export const truthtrance: Plugin = {
  on: promises.on,
  modify: {
    ...promises.modify,
    pieces(t, _query, pieces) {
      if (!t.state.declared.some(({ by }) => declaredBy(t, by).length > 0)) return pieces;
      const { questionPut } = t.state.memory;
      return {
        ...pieces,
        ...(questionPut && { questionPut: copy(questionPut) }),
        unaskable: Object.fromEntries(t.factions.map((each) => [each, unaskable(t, each)])),
      };
    },
    reactions(t, { faction, moment }, reactions) {
      const join: Reaction = {
        id: 'truthtrance',
        label: 'Declare Truthtrance too',
        cards: truthtranceCards(t, faction),
        run: (card) => declare(t, faction, card),
      };
      return moment.at === 'question' ? [...reactions, join] : reactions;
    },
    actions(t, { faction }, actions) {
      const cards = truthtranceCards(t, faction).filter((card) => canPlay(t, faction, card));
      if (t.state.turn === 0 || cards.length === 0 || t.factions.some((each) => declaredBy(t, each).length > 0))
        return actions;
      const plain = cards.every((card) => card === 'truthtrance');
      const spec: Spec<'truthtrance'> = {
        kind: 'truthtrance',
        title: 'Play Truthtrance',
        help: 'The card is shown to all, and you then put your question.',
        rule: 'TRUTH-1',
        fields: plain ? [] : [cardField(cards)],
      };
      return [
        ...actions,
        freeAction(
          spec,
          (answer) => trance(t, faction, plain ? 'truthtrance' : textOf<CardId>(answer, 'card')),
          'paused',
        ),
      ];
    },
  },
};
