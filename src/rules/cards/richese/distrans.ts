import { type Flow, textOf } from '../../../engine';
import type { FactionId } from '../../ids';
import { factionField, freeAction, type Spec } from '../../table/asking';
import { cardField, discard, handOver, hasRoom } from '../../table/hands';
import type { Plugin } from '../../table/hooks';
import { canPlay, freeCards } from '../../table/ledger';
import { without } from '../../table/lists';
import type { Table } from '../../table/table';
import { say } from '../../text';
import type { CardId } from '../catalog';
import { showPlay } from './showing';

/** RCARD-7. */
function isDuringBid(t: Table): boolean {
  const lot = t.state.auction?.lot;
  return Boolean(lot && (lot.consigned || lot.bid || lot.passed.length > 0));
}

function* send(t: Table, giver: FactionId, receiver: FactionId, card: CardId): Flow {
  showPlay(t, giver, 'distrans', `to give ${say.faction(receiver)} a card`);
  t.tell([giver, receiver], `The card was ${say.card(card)}.`, { rule: 'RCARD-6' });
  yield* handOver(t, giver, receiver, card);
  yield* discard(t, giver, 'distrans');
}

export const distrans: Plugin = {
  modify: {
    actions(t, { faction }, actions) {
      if (t.state.turn === 0 || !canPlay(t, faction, 'distrans') || isDuringBid(t)) return actions;
      const cards = without<CardId>(freeCards(t, faction), ['distrans']);
      const others = t.others(faction);
      if (cards.length === 0 || !others.some((other) => hasRoom(t, other))) return actions;
      const spec: Spec<'distrans'> = {
        kind: 'distrans',
        title: 'Play Distrans',
        help: 'They cannot refuse the card, and only they learn which it is.',
        rule: 'RCARD-6',
        fields: [
          cardField(cards),
          factionField('Give it to', others, (other) => (hasRoom(t, other) ? {} : { blocked: 'Their hand is full.' })),
        ],
      };
      const play = freeAction(spec, (answer) =>
        send(t, faction, textOf<FactionId>(answer, 'faction'), textOf<CardId>(answer, 'card')),
      );
      return [...actions, play];
    },
  },
};
