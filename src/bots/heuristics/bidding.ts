import { type Answer, type CardId, CARDS, type Counts, isCard, size, without } from '../../rules/reference';
import { fieldOf, offered, offers, type Policy } from './answering';
import { possibleLots, unseenCards } from './beliefs';
import { bestOf, type Mind, sumOf } from './mind';
import { WEIGHTS } from './weights';
import { averageWorth, cardWorth, heldWorth } from './worth';

function usualCardWorth(mind: Mind): number {
  return averageWorth(mind, unseenCards(mind));
}

function unseenLotWorth(mind: Mind): number {
  const [lots, lotOdds] = [possibleLots(mind), mind.style.beliefs?.lotOdds];
  if (!lotOdds || lots.length === 0) return averageWorth(mind, lots);
  return (
    sumOf(lots, (card) => lotOdds(mind, card) * cardWorth(mind, card)) / sumOf(lots, (card) => lotOdds(mind, card))
  );
}

/** What the card up for bid would add to the hand, on average if the bot has not seen it. */
function lotWorth(mind: Mind): number {
  const usual = (): number => mind.once(usualCardWorth);
  const seen = mind.view.auction?.card;
  const extra = mind.seat === 'harkonnen' && mind.me.handSize + 1 < mind.me.handLimit ? 0.6 * usual() : 0;
  if (seen) return cardWorth(mind, seen) + extra;
  // Nobody sells a good card face down.
  return (mind.view.auction?.sale ? 0.35 * usual() : unseenLotWorth(mind)) + extra;
}

/** The spice that the bot keeps back for this turn's revivals, shipment and battles. */
function keptBack(mind: Mind): number {
  if (mind.seat === 'fremen') return 0;
  const needed =
    Math.min(size(mind.me.reserves), mind.seat === 'guild' ? 2 : mind.weights.shipmentReserve) +
    (mind.advanced ? mind.weights.battleReserve : 0);
  const armed = mind.hand.filter((card) => ['weapon', 'defense'].includes(CARDS[card].type)).length;
  return armed === 0 ? Math.min(needed, Math.floor(mind.spice / 3)) : needed - Number(armed === 1);
}

/** The most that the bot would pay. A seller that buys also forgoes what another would have paid it. */
function bidLimit(mind: Mind): number {
  const sale = mind.view.auction?.sale;
  const share = sale?.seller !== mind.seat ? 1 : sale.source === 'cache' ? 0.5 : 0;
  const means = mind.spice + mind.secrets.allyPledge;
  return Math.min(
    means - keptBack(mind),
    Math.round(share * mind.once(lotWorth) * (mind.weights.bidShare + Math.min(means, 30) / mind.weights.bidWealth)),
  );
}

/** With only one go, it bids below its limit by a margin that others cannot count on. */
function onlyBid(mind: Mind): number {
  return Math.max(0, Math.round(bidLimit(mind) * (0.6 + mind.draw(4) / 10)));
}

export const silentBid: Policy = (mind) => ({ amount: onlyBid(mind) });

/** Whether anyone could answer its bid, to which it then has no reply. */
function hasOneGo(mind: Mind): boolean {
  const { method, goes = [], eligible = [] } = mind.view.auction ?? {};
  return method === 'once-around' && goes.some((each) => !mind.isFriend(each) && eligible.includes(each));
}

export const bid: Policy = (mind, prompt): Answer => {
  const least = fieldOf(prompt, 'amount', 'amount', { action: 'bid' })?.min ?? Infinity;
  const leading = mind.view.auction?.bid?.by;
  if (leading && mind.isFriend(leading)) return { action: 'pass' };

  const taking = offers(prompt, 'action').find((each) => each.id === 'karama');
  if (!taking && least > mind.spice + mind.secrets.allyPledge - keptBack(mind)) return { action: 'pass' };
  const [worth, limit] = [mind.once(lotWorth), bidLimit(mind)];
  const card = taking && bestOf(offered<CardId>(taking, 'card'), (each) => -heldWorth(mind, each));
  // However low a style rates a real Karama, it does not give one for a middling card.
  const isFair = card && (CARDS[card].type === 'worthless' || (least > limit && worth > WEIGHTS.karama));
  if (isFair && worth > heldWorth(mind, card)) return { action: 'karama', card };
  if (least > limit) return { action: 'pass' };
  return { action: 'bid', amount: hasOneGo(mind) ? Math.max(least, onlyBid(mind)) : least };
};

export const payBid: Policy = (mind, prompt) => {
  const means = bestOf(offered(prompt, 'with'), (id) => (isCard(id) ? -heldWorth(mind, id) : 0));
  return means ? { with: means } : undefined;
};

/** Parts with as few cards as it must, the least useful first, and with any others that only take up room. */
export const partWithCards: Policy = (mind, prompt) => {
  const field = fieldOf(prompt, 'counts', 'cards');
  if (!field) return undefined;
  let hand = mind.hand;
  let spare = field.groups.flatMap(({ id, max }) => Array<CardId>(max).fill(id as CardId));
  const cards: Counts = {};
  for (let count = 0; count < field.max; count++) {
    const bar = count < field.min ? Infinity : hand.length >= mind.me.handLimit ? 1.2 : 0;
    const card = bestOf(spare, (each) => -heldWorth(mind, each, hand), -bar);
    if (!card) break;
    cards[card] = (cards[card] ?? 0) + 1;
    [hand, spare] = [without(hand, [card]), without(spare, [card])];
  }
  return { cards };
};
