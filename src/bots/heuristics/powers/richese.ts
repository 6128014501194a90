import { type Answer, areaOf, type CardId, type FactionId, type Prompt } from '../../../rules/reference';
import { elitesFirst, fieldOf, mentioned, offered, type Policy, take, YES } from '../answering';
import { silentBid } from '../bidding';
import { bestOf, type Mind } from '../mind';
import { likelyYield } from '../no-fields';
import { cardWorth, heldWorth, spareCard, thrift } from '../worth';
import type { Chance, Repertoire } from './repertoire';

/** What a cache card must be worth for the special Karama and its price. */
const WORTH_THE_KARAMA = 4.5;

function hasRoom(mind: Mind, id: FactionId): boolean {
  return mind.faction(id).handSize < mind.faction(id).handLimit;
}

function rivalBidders(mind: Mind): number {
  return mind.enemies.filter(({ id }) => hasRoom(mind, id)).length;
}

/** Sealed bids cost a lone bidder more than the 1 spice that it would bid in the open. */
function terms(mind: Mind): Answer {
  if (rivalBidders(mind) <= 1 || !hasRoom(mind, mind.seat) || mind.chance(0.5)) return { method: 'silent' };
  return { method: 'once-around', direction: mind.chance(0.5) ? 'clockwise' : 'counterclockwise' };
}

const blackMarket: Policy = (mind, prompt): Answer => {
  const card = spareCard(mind, offered<CardId>(prompt, 'card', { action: 'offer' }));
  return card && rivalBidders(mind) > 0 ? { action: 'offer', card, method: 'silent' } : { action: 'pass' };
};

/** The card that it means to buy from the cache with a Karama that it holds. */
function earmarked(mind: Mind, cards: readonly CardId[]): CardId | undefined {
  const able = mind.advanced && !mind.me.usedSpecialKarama && mind.hand.includes('karama');
  return able && cards.length > 1 ? bestOf(cards, (each) => cardWorth(mind, each), WORTH_THE_KARAMA) : undefined;
}

/** The best card brings the most spice. With nobody to bid against it, it is the bot's own for nothing. */
const cacheLot: Policy = (mind, prompt) => {
  const cards = offered<CardId>(prompt, 'card');
  const kept = earmarked(mind, cards);
  const card = bestOf(
    cards.filter((each) => each !== kept),
    (each) => cardWorth(mind, each, []),
  );
  return { ...terms(mind), ...(card && { card }) };
};

/** An occupier picks what it would most like to buy. */
const pickCacheCard: Policy = (mind, prompt) => {
  const card = bestOf(offered<CardId>(prompt, 'card'), (each) => cardWorth(mind, each));
  return card && { card };
};

/** It keeps the 5 for a shipment of its own that is still to come. */
const lend: Policy = (mind, prompt) => {
  const tokens = offered(prompt, 'token').filter((id) => Number(id) > 0);
  return { token: tokens.at(mind.hasYetToGo(mind.seat) ? 0 : -1) ?? 'none' };
};

const fill: Policy = (_mind, prompt) => {
  const field = fieldOf(prompt, 'counts', 'forces');
  return field && { forces: take(field, field.max, elitesFirst) };
};

/** Hidden forces gather no spice, and a bluff is worth little in the open with no enemy there. */
const reveal: Policy = (mind) => {
  const { view } = mind;
  const token = mind.ownStacks.find((stack) => stack.noField);
  if (!token || view.prompt?.kind !== 'move' || likelyYield(mind, mind.seat) < 2) return undefined;
  const area = areaOf(token.place);
  return view.strongholds.includes(area) || view.conflicts.includes(area) ? undefined : {};
};

const giveCard: Policy = (mind, prompt) => {
  const { ally, handSize, handLimit } = mind.me;
  const cards = offered<CardId>(prompt, 'card');
  if (!ally || mind.view.battle) return undefined;
  const crowded = handSize >= handLimit && mind.faction(ally).handSize < handSize - 1;
  const card = crowded ? bestOf(cards, (each) => -heldWorth(mind, each)) : undefined;
  return card && { card };
};

const buyFromCache: Policy = (mind, prompt) => {
  const wanted = bestOf(
    offered<CardId>(prompt, 'wanted'),
    (each) => cardWorth(mind, each),
    thrift(mind) * WORTH_THE_KARAMA,
  );
  // Earlier, the battle may not come, and the spice may be needed for a shipment.
  const fighting =
    mind.view.phase === 'battle' && mind.ownStacks.some(({ place }) => mind.view.conflicts.includes(areaOf(place)));
  return wanted && fighting ? { wanted } : undefined;
};

/** Stopping a token makes its forces cost the full price, which matters where they would attack. */
function stopToken(mind: Mind, prompt: Prompt): Chance {
  const [shipper] = mentioned<FactionId>(prompt, 'faction');
  const area = mentioned(prompt, 'place').map(areaOf).at(-1);
  if (!shipper || !area || mind.isFriend(shipper) || !mind.view.strongholds.includes(area)) return { gain: 0 };
  const ours = mind.stacksIn(area).some((stack) => mind.isFriend(stack.faction) && !stack.advisors);
  return { gain: (ours ? 3 : 0) + (mind.shortOfVictory(shipper) <= 1 ? 3 : 0) };
}

export const richese: Repertoire = {
  policies: {
    'black-market': blackMarket,
    // Rivals are richest before the other cards are sold.
    'cache-timing': (mind) => ({ when: rivalBidders(mind) > 1 ? 'first' : 'last' }),
    'cache-lot': cacheLot,
    'pick-cache-card': pickCacheCard,
    'silent-bid': silentBid,
    'unsold-card': (mind, prompt) => ({
      action: mentioned<CardId>(prompt, 'card').some((card) => cardWorth(mind, card) > 0) ? 'take' : 'remove',
    }),
    'lend-no-field': lend,
    'borrow-no-field': () => YES,
    'fill-no-field': fill,
  },
  initiatives: [
    ['special-karama', buyFromCache],
    ['reveal-no-field', reveal],
    ['give-card', giveCard],
  ],
  reactions: {
    'cancel:cache-auction': (mind) => ({ gain: mind.isFriend('richese') ? 0 : 1.5 }),
    'cancel:no-field': stopToken,
    'cancel:lent-no-field': stopToken,
  },
};
