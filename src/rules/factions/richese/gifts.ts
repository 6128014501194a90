import { type Flow, textOf } from '../../../engine';
import { type CardId, RICHESE_CARDS } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { freeAction, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { cardField, handOver } from '../../table/hands';
import type { Use } from '../../table/hooks';
import { announce } from '../../table/karama';
import { canPlay, freeCards } from '../../table/ledger';
import { hasSpareRoom } from '../../table/lots';
import type { Table } from '../../table/table';
import { say } from '../../text';

declare module '../../table/state' {
  interface Memory {
    /** The gifts that Karama has stopped in this phase. Only the giver knows which they are. */
    stoppedGifts?: CardId[];
  }
}

function* give(t: Table, use: Use, ally: FactionId, card: CardId): Flow {
  const { by } = use;
  if (!(yield* announce(t, use, `${say.faction(by)} will give a Richese card to ${say.faction(ally)}`))) {
    (t.state.memory.stoppedGifts ??= []).push(card);
    return;
  }
  if (!canPlay(t, by, card) || !hasSpareRoom(t, ally))
    return t.log(`${say.faction(by)} could no longer make that gift.`, { rule: 'RICH-49' });
  t.log(`${say.faction(by)} gave a Richese card to ${say.faction(ally)}.`, { rule: 'RICH-49' });
  t.tell([by, ally], `The gift was ${say.card(card)}.`, { rule: 'RICH-49' });
  yield* handOver(t, by, ally, card);
}

export const gifts: Advantage = {
  id: 'richese-gift',
  name: 'Gifts of Richese cards',
  text: 'At any time you may give your ally a Richese card from your hand.',
  rule: 'RICH-49',
  alliance: 'for-ally',
  lostFor: 'use',
  on: { phaseOpening: (t) => void delete t.state.memory.stoppedGifts },
  modify: {
    actions(t, use, actions) {
      const ally = t.allyOf(use.by);
      if (!ally || !hasSpareRoom(t, ally)) return actions;
      const { stoppedGifts = [] } = t.state.memory;
      const cards = freeCards(t, use.by).filter((card) => RICHESE_CARDS.includes(card) && !stoppedGifts.includes(card));
      if (cards.length === 0) return actions;
      const spec: Spec<'give-card'> = {
        kind: 'give-card',
        title: `Give a Richese card to ${say.faction(ally)}`,
        help: 'Everyone learns of the gift, and only your ally which card it is.',
        rule: 'RICH-49',
        fields: [cardField(cards)],
      };
      return [...actions, freeAction(spec, (answer) => give(t, use, ally, textOf<CardId>(answer, 'card')))];
    },
  },
};
