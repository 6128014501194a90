import { type Answer, type CardId, CARDS, type Counts, type Prompt, without } from '../../../rules/reference';
import { fieldOf, mentioned, offered, offers, type Policy, yesIf } from '../answering';
import { fightOf } from '../fight';
import { bestOf, type Mind, sumOf } from '../mind';
import { cardWorth, heldWorth, spareCard, spiceWorth, thrift } from '../worth';
import { CANCELLING_POWERS, WORTHLESS_POWERS } from './choam-worthless';
import type { Chance, Repertoire } from './repertoire';

/** What the room for another card is worth when the hand is nearly full. */
const ROOM_WORTH = 1.5;
/** A card that adds this much to a hand is worth passing on. */
const USEFUL = 3;
const CLEARANCE_PRICE = 3;
const KEPT_FOR_BATTLES = 4;

function incomeWorth(mind: Mind, amount: number): number {
  return spiceWorth(mind, mind.spice + amount) - spiceWorth(mind, mind.spice);
}

/** Doubling first brings the spice a turn sooner, and costs nothing in the last turn. The rich starve the poor first. */
const inflation: Policy = ({ view, spice }): Answer => {
  const turnsLeft = view.finalTurn - view.turn;
  if (turnsLeft === 1 || (turnsLeft > 1 && view.turn > 1 && spice < 4)) return { side: 'double' };
  return { side: turnsLeft > 1 && spice >= 20 ? 'cancel' : 'none' };
};

/** A swap is worth asking for to get a Worthless card, or to hand on a good card that the ally is not known to match. */
function cardToSwap(mind: Mind, cards: readonly CardId[]): CardId | undefined {
  const theirs = mind.me.ally ? mind.faction(mind.me.ally).knownCards : [];
  const wanted = theirs.some((card) => CARDS[card].type === 'worthless');
  return spareCard(mind, wanted ? cards : cards.filter((card) => cardWorth(mind, card, theirs) >= USEFUL));
}

const trade: Policy = (mind, prompt): Answer => {
  const room = mind.me.handSize >= mind.me.handLimit - 1 ? ROOM_WORTH : 0;
  const sale = bestOf(
    offers(prompt, 'card', { action: 'sell' }),
    ({ id, hint = '' }) =>
      incomeWorth(mind, Number(mentioned({ title: hint }, 'spice')[0])) + room - heldWorth(mind, id as CardId),
    0,
  );
  if (sale) return { action: 'sell', card: sale.id };
  const spare = cardToSwap(mind, offered<CardId>(prompt, 'card', { action: 'swap' }));
  return spare ? { action: 'swap', card: spare } : { action: 'done' };
};

const answerSwap: Policy = (mind, prompt): Answer => {
  const card = spareCard(mind, offered<CardId>(prompt, 'card', { action: 'swap' }));
  return card ? { action: 'swap', card } : { action: 'refuse' };
};

/** Sells all that is worth less than its price, if the gain makes up for the Karama. */
const clearanceSale: Policy = (mind, prompt) => {
  const field = mind.seat === 'choam' && fieldOf(prompt, 'counts', 'cards');
  if (!field || !['bidding', 'revival', 'shipment'].includes(mind.view.phase)) return undefined;
  const cards: Counts = {};
  let [hand, count, lost] = [mind.hand, 0, heldWorth(mind, 'karama')];
  for (const card of field.groups.flatMap(({ id, max }) => Array<CardId>(max).fill(id as CardId))) {
    const worth = heldWorth(mind, card, hand);
    if (worth >= CLEARANCE_PRICE) continue;
    cards[card] = (cards[card] ?? 0) + 1;
    [hand, count, lost] = [without(hand, [card]), count + 1, lost + worth];
  }
  return count > 0 && incomeWorth(mind, CLEARANCE_PRICE * count) > thrift(mind) * lost ? { cards } : undefined;
};

const offerSupport: Policy = (mind, prompt) => {
  const { conflicts } = mind.view;
  const ownBattles = conflicts.filter((area) => mind.stacksIn(area).some((stack) => stack.faction === mind.seat));
  const need = sumOf(fightOf(mind)?.own.troops ?? [], (troop) => (troop.needsSupport ? troop.count : 0));
  const spare = (fieldOf(prompt, 'amount', 'amount')?.max ?? 0) - KEPT_FOR_BATTLES * ownBattles.length;
  return { amount: Math.max(0, Math.min(need, spare)) };
};

/** Only the rich pay, and only to hide a card that decides battles. */
const stopAudit: Policy = (mind, prompt) => {
  const armed = mind.hand.some((card) => ['weapon', 'defense'].includes(CARDS[card].type));
  return yesIf(armed && mind.spice >= 12 && offered(prompt, 'confirm').includes('yes'));
};

/** An enemy's income counts for more when it is close to winning. */
function denyIncome(mind: Mind, prompt: Prompt): Chance {
  if (mind.isFriend('choam')) return { gain: 0 };
  return { gain: Number(mentioned(prompt, 'spice')[0] ?? 0) * (mind.shortOfVictory('choam') <= 1 ? 0.5 : 0.2) };
}

export const choam: Repertoire = {
  policies: { inflation, trade, 'answer-swap': answerSwap, 'offer-support': offerSupport, 'stop-audit': stopAudit },
  initiatives: [['special-karama', clearanceSale]],
  reactions: {
    ...WORTHLESS_POWERS,
    ...CANCELLING_POWERS,
    'cancel:charity-income': denyIncome,
    'cancel:support-income': denyIncome,
  },
};
