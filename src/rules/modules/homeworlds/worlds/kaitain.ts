import type { Flow } from '../../../../engine';
import { ask, type Spec } from '../../../table/asking';
import { cardsField, cardsIn, discard } from '../../../table/hands';
import type { Plugin } from '../../../table/hooks';
import { freeCards, spendable } from '../../../table/ledger';
import { range } from '../../../table/lists';
import { alone, helpingSeller, spend } from '../../../table/spice';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { WORLDS } from '../catalog';
import { incomeOf, takeHalf } from '../income';
import { isHigh, isLow } from '../population';

const { native } = WORLDS.kaitain;
const DISCARD_PRICE = 2;

function discardPrompt(t: Table): Spec {
  const cards = freeCards(t, native);
  const most = Math.min(cards.length, Math.floor(spendable(t, native) / DISCARD_PRICE));
  const prices = range(0, most).map((count) => count * DISCARD_PRICE);
  return {
    kind: 'kaitain-discard',
    title: `Pay ${say.spice(DISCARD_PRICE)} a card to discard any of yours?`,
    help: 'Kaitain is high. You keep the cards that you do not pick.',
    rule: 'HOME-55',
    // Skipping an Emperor who cannot pay would show how poor he is.
    discreet: t.discreet,
    fields: [{ ...cardsField('Discard', cards, 0, most), prices }],
  };
}

/** HOME-55. */
function* offerDiscards(t: Table): Flow {
  if (!isHigh(t, 'kaitain') || t.of(native).hand.length === 0) return;
  const cards = cardsIn(yield* ask(native, () => discardPrompt(t), 'between'));
  if (cards.length === 0) return;
  const price = cards.length * DISCARD_PRICE;
  t.log(`${say.faction(native)} paid ${say.spice(price)} to discard ${say.list(cards.map(say.card))}.`, {
    rule: 'HOME-55',
  });
  yield* spend(t, native, alone(price), 'homeworld');
  yield* discard(t, native, cards);
}

export const kaitain: Plugin = {
  on: {
    phaseEnded: (t, { phase }) => (phase === 'bidding' ? offerDiscards(t) : undefined),
    sharingPayment(t, payment) {
      const { reason, faction, legs } = payment;
      if (reason !== 'auction' || !isLow(t, 'kaitain')) return;
      const helper = helpingSeller(payment);
      const due = incomeOf(native, legs, (leg) => (helper ? leg.from === helper : faction !== native));
      if (due.length === 0) return;
      takeHalf(t, payment, {
        world: 'kaitain',
        due,
        rule: 'HOME-56',
        ...(helper && { audience: [native, faction, helper] }),
      });
    },
  },
};
