import { textOf } from '../../engine';
import type { FactionId } from '../ids';
import { isDiscountable, waysFor } from '../phases/shipment/ship-prompt';
import { freeAction, type Spec } from '../table/asking';
import { cardField, showCards } from '../table/hands';
import type { Plugin, Reaction, Use } from '../table/hooks';
import { advantageName, cancel, isCancelled, karamaCards, karamasInHand, playKarama } from '../table/karama';
import { present, type Table } from '../table/table';
import { say } from '../text';
import type { CardId } from './catalog';

function cancellation(t: Table, faction: FactionId, use: Use): Reaction[] {
  const { owner, name } = present(t.advantages.get(use.advantage), 'such advantage');
  if (faction === use.by || faction === owner || isCancelled(t, use.advantage, use.about)) return [];
  return [
    {
      id: `cancel:${use.advantage}`,
      label: `Cancel: ${name}`,
      cards: karamaCards(t, faction),
      *run(card) {
        const purpose = `against ${say.faction(use.by)} to cancel ${advantageName(t, use.advantage)}`;
        if (yield* playKarama(t, faction, card, purpose, 'KARAMA-4')) cancel(t, use.advantage, use.about);
      },
    },
  ];
}

/** Cancelling an advantage, and offering to buy another's shipment. Bids and shipments offer their own uses of the card. */
export const karama: Plugin = {
  modify: {
    reactions: (t, { faction, moment }, reactions) =>
      'uses' in moment ? [...reactions, ...moment.uses.flatMap((use) => cancellation(t, faction, use))] : reactions,

    actions(t, { faction }, actions) {
      // The hand comes first, so that the actions of a seat without the card do not rest on whose go it is.
      const cards = t.state.shipping ? karamasInHand(t, faction) : [];
      const go = cards.length > 0 ? t.state.shipping?.go : null;
      if (go?.step !== 'ship' || go.faction === faction || go.karamaOffer) return actions;
      if (!waysFor(t, go.faction).some(isDiscountable)) return actions;
      const spec: Spec<'offer-karama'> = {
        kind: 'offer-karama',
        subject: `turn-${t.state.turn}-${go.faction}`,
        title: `Offer a Karama for the shipment of ${say.faction(go.faction)}`,
        help: 'They may then ship at half price, paid to the bank. If they do not, you keep the card, but everyone has seen it.',
        rule: 'KARAMA-12',
        fields: [cardField(cards)],
      };
      const offer = freeAction(spec, (answer) => {
        const card = textOf<CardId>(answer, 'card');
        go.karamaOffer = { by: faction, card };
        showCards(t, faction, [card]);
        t.log(`${say.faction(faction)} offered ${say.card(card)} for the shipment of ${say.faction(go.faction)}.`, {
          rule: 'KARAMA-12',
        });
      });
      return [...actions, offer];
    },
  },
};
