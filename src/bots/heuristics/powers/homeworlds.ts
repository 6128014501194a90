import {
  type Answer,
  areaOf,
  type CardId,
  type Counts,
  type FactionId,
  isWorld,
  leader,
  placesOf,
  size,
} from '../../../rules/reference';
import { fieldOf, offered, offers, type Policy } from '../answering';
import { inStorm, isPrize } from '../geography';
import { marched } from '../marches';
import { bestOf, type Mind } from '../mind';
import { NextMove } from '../next-move';
import { Outlook, positionOf } from '../outlook';
import { heldWorth, spiceWorth } from '../worth';
import type { Repertoire } from './repertoire';

/** A free place in the hand is worth this much more than the card in it shows, since the next auction can fill it. */
const ROOM_WORTH = 0.5;
/** The bot gives its ally what it has above this. */
const PLENTY = 10;

/** What a shipment across the planet must promise before the bot makes the table wait for the Guild. */
const WORTH_ASKING = 4;

interface Sending {
  answer: Answer;
  group: Counts;
  to: string;
}

/** The best of some ways to send out reserves for free, if any beats keeping them. */
function bestSending(mind: Mind, sendings: readonly Sending[]): Answer | undefined {
  const [outlook, position] = [new Outlook(mind), positionOf(mind)];
  const score = ({ group, to }: Sending): number => outlook.score(marched(mind, position, group, to));
  return bestOf(sendings, score, outlook.score(position))?.answer;
}

const reinforce: Policy = (mind, prompt) => {
  const places = offered(prompt, 'to').filter((to) => to !== 'none');
  return (
    bestSending(
      mind,
      places.map((to) => ({ answer: { to }, group: { normal: 1 }, to })),
    ) ?? { to: 'none' }
  );
};

const placeFedaykin: Policy = (mind, prompt) => {
  const places = offered(prompt, 'to', { action: 'send' });
  return (
    bestSending(
      mind,
      places.map((to) => ({ answer: { action: 'send', to }, group: { elite: 1 }, to })),
    ) ?? { action: 'stay' }
  );
};

const dispatch: Policy = (mind, prompt) => {
  const sendings = offers(prompt, 'action').flatMap((way) => {
    const count = fieldOf(way, 'amount', 'count')?.max ?? 0;
    return offered(way, 'to')
      .filter((to) => isWorld(to) || isPrize(mind, to))
      .map((to) => ({ answer: { action: way.id, to, count }, group: { normal: count }, to }));
  });
  return bestSending(mind, sendings) ?? { action: 'stay' };
};

/** Pays to be rid of the cards that only take up room. */
const discardRubbish: Policy = (mind, prompt) => {
  const { groups = [], max = 0, prices = [] } = fieldOf(prompt, 'counts', 'cards') ?? {};
  const held = groups.flatMap(({ id, max: copies }) => Array<CardId>(copies).fill(id as CardId));
  const cards: Counts = {};
  const worstFirst = held.toSorted((a, b) => heldWorth(mind, a) - heldWorth(mind, b)).slice(0, max);
  for (const [at, card] of worstFirst.entries()) {
    const cost =
      spiceWorth(mind, mind.spice - (prices[at] ?? 0)) - spiceWorth(mind, mind.spice - (prices[at + 1] ?? 0));
    if (ROOM_WORTH - heldWorth(mind, card) > cost) cards[card] = (cards[card] ?? 0) + 1;
  }
  return { cards };
};

const share: Policy = (mind, prompt) => ({
  amount: Math.max(0, Math.min(fieldOf(prompt, 'amount', 'amount')?.max ?? 0, mind.spice - PLENTY)),
});

const assignExtraCard: Policy = (mind, prompt) => {
  const faction = bestOf(offered<FactionId>(prompt, 'faction'), (id) => -mind.faction(id).handSize);
  return faction && { faction };
};

/** Asks for Junction's offer when a stronghold is worth having, and no march can bring the forces there. */
const askPassage: Policy = (mind) => {
  if (mind.me.ally === 'guild') return undefined;
  const [outlook, position] = [new Outlook(mind), positionOf(mind)];
  const targets = mind.view.strongholds.flatMap(placesOf).filter((place) => !inStorm(mind, place));
  const carried = mind.ownStacks
    .filter((stack) => !inStorm(mind, stack.place) && size(stack) <= mind.spice)
    .flatMap((stack) => {
      const group = { [`${stack.place}/normal`]: stack.normal, [`${stack.place}/elite`]: stack.elite };
      const paid = { ...position, spice: position.spice - size(stack) };
      return targets.filter((to) => areaOf(to) !== areaOf(stack.place)).map((to) => marched(mind, paid, group, to));
    });
  const floor = new NextMove(mind, outlook).score(position) + WORTH_ASKING;
  return carried.some((after) => outlook.score(after) > floor) ? {} : undefined;
};

/** Whether a third side would win as things stand, and the customer has forces on Arrakis to send against it. */
function couldBlock(mind: Mind, customer: FactionId): boolean {
  const winning = mind.enemies.some(({ id }) => !mind.sideOf(customer).includes(id) && mind.shortOfVictory(id) <= 0);
  return winning && mind.view.stacks.some(({ faction }) => faction === customer);
}

/** Unasked, it offers half price to a rival who could stop a victory, and could not win by the shipment. */
const offerPassage: Policy = (mind) => {
  const customer = mind.view.shipping?.go;
  if (!customer || mind.isFriend(customer) || mind.shortOfVictory(customer) <= 1) return undefined;
  return couldBlock(mind, customer) ? { price: 'half' } : undefined;
};

/** Carries its ally cheaply, and anyone else at full price unless the shipment could win them the game. */
const answerPassage: Policy = (mind, prompt) => {
  const customer = mind.view.shipping?.go;
  if (!customer) return undefined;
  const usual = mind.isFriend(customer) ? 'half' : mind.shortOfVictory(customer) > 1 ? 'full' : 'none';
  return offerPassage(mind, prompt) ?? { price: usual };
};

/** Each question comes once, so it is kept for an opponent in battle, or for the last turns. */
const intelligence: Policy = (mind, prompt) => {
  const { battle, turn, finalTurn } = mind.view;
  const sides = battle ? [battle.aggressor.faction, battle.defender.faction] : [];
  const facing = sides.includes(mind.seat) ? sides : [];
  const faction = offered<FactionId>(prompt, 'faction').find((id) => facing.includes(id) || turn >= finalTurn);
  return faction && { faction, kind: 'weapon' };
};

/** Whoever has the weaker leaders gains more by him. */
const assignDuke: Policy = (mind, prompt) => {
  const best = (id: FactionId): number => Math.max(0, ...mind.leadersOf(id).map((each) => leader(each.id).strength));
  const faction = bestOf(offered<FactionId>(prompt, 'faction'), (id) => -best(id));
  return faction && { faction };
};

/** Either way pays, and a token that is added keeps the threat on the board. */
const tendTerror: Policy = (_mind, prompt) => {
  const action = offered(prompt, 'action').find((id) => id !== 'pass');
  if (!action) return undefined;
  // Atomics can harm the bot's own side, so it is the last token to be added.
  const token = offered(prompt, 'token', { action }).find((id) => action === 'remove' || id !== 'atomics');
  return { action, ...(token && { token }) };
};

export const homeworlds: Repertoire = {
  policies: {
    'caladan-reinforcement': reinforce,
    'place-fedaykin': placeFedaykin,
    'dispatch-revived': dispatch,
    'kaitain-discard': discardRubbish,
    'share-occupation': share,
    'assign-extra-card': assignExtraCard,
    'assign-duke': assignDuke,
    'grumman-terror': tendTerror,
    'answer-passage': answerPassage,
  },
  initiatives: [
    ['intelligence', intelligence],
    ['ask-passage', askPassage],
  ],
  overtures: [{ kind: 'offer-passage', policy: offerPassage, seat: 'guild', phase: 'shipment', module: 'homeworlds' }],
};
