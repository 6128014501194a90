// Free actions that the bot takes unasked. Each leaves the view so that it is not wanted again.
import { type ActionKind, type Answer, CARDS, type FactionId, isLeader, size } from '../../rules/reference';
import { elitesFirst, fieldOf, offered, type Policy, take } from './answering';
import { askRevival } from './haggling';
import { bestOf, type Mind } from './mind';
import { bestLivingLeader, revivedStrength } from './revival';
import { amalOrders } from './spice-cards';
import { extraJourney } from './stronghold';
import { heldWorth } from './worth';

/** The Emperor gives away what it has above `keeps`, once that makes a gift worth announcing. */
const GIFT = { from: 25, keeps: 18 };

/** Revives a leader who is much missed, or else as many forces as the card allows. */
const raiseTheDead: Policy = (mind, prompt): Answer | undefined => {
  const { phase, battle, turn, finalTurn } = mind.view;
  const dead = offered(prompt, 'leader', { revive: 'leader' }).filter(isLeader);
  const leader = bestOf(dead, revivedStrength, bestLivingLeader(mind) + 1);
  const fighting =
    battle !== null && !battle.report && [battle.aggressor, battle.defender].some((side) => side.faction === mind.seat);
  if (leader && (fighting || phase === 'revival')) return { revive: 'leader', leader };

  const field = fieldOf(prompt, 'counts', 'forces', { revive: 'forces' });
  if (!field || (phase !== 'revival' && phase !== 'shipment')) return undefined;
  const pressed = mind.me.handSize >= mind.me.handLimit || turn >= finalTurn;
  const worthIt = size(mind.me.tanks) >= (pressed ? 3 : 6) && size(mind.me.reserves) < 10;
  return worthIt ? { revive: 'forces', forces: take(field, field.max, elitesFirst) } : undefined;
};

/** Takes a whole hand when there is rubbish to give back. */
const exchangeCards: Policy = (mind, prompt) => {
  const rubbish = mind.hand.filter((card) => heldWorth(mind, card) <= 1).length;
  const victims = offered<FactionId>(prompt, 'faction').filter((id) => !mind.isFriend(id));
  const faction = bestOf(
    victims,
    (id) => {
      const { handSize, knownCards } = mind.faction(id);
      return handSize - knownCards.filter((card) => CARDS[card].type === 'worthless').length;
    },
    1,
  );
  const amount = faction && fieldOf(prompt, 'amount', 'amount', { faction })?.max;
  return faction && amount && rubbish >= 2 ? { faction, amount } : undefined;
};

/** The powers that are free actions. Calling a worm and barring a revival are also offered in a window, and are decided there. */
const specialKarama: Policy = (mind, prompt) => {
  if (mind.seat === 'ixians') return extraJourney(mind, prompt);
  return fieldOf(prompt, 'choice', 'revive') ? raiseTheDead(mind, prompt) : exchangeCards(mind, prompt);
};

/** The spice that the bot has no use for in this phase, or null if its ally has none for it either. */
function spareSpice(mind: Mind, ally: FactionId): number | null {
  const { view, me, seat } = mind;
  const support = mind.advanced && seat !== 'fremen' ? 5 : 0;
  const shipment = seat === 'fremen' ? 2 : Math.min(8, size(me.reserves));
  if (view.phase === 'bidding') {
    const { handSize, handLimit } = mind.faction(ally);
    return handSize < handLimit ? mind.spice - support - shipment - (me.handSize < me.handLimit ? 5 : 0) : null;
  }
  if (!view.shipping?.waiting.includes(ally) || ally === 'fremen') return null;
  const shipped = !view.shipping.waiting.includes(seat) && view.prompt?.kind !== 'ship';
  const fights = view.conflicts.some((area) => mind.stacksIn(area).some((stack) => stack.faction === seat));
  return mind.spice - (shipped ? (fights ? 2 * support : support) + 3 : 2 * support + shipment);
}

const pledge: Policy = (mind, prompt) => {
  const { ally } = mind.me;
  if (!ally || mind.secrets.pledge > 0 || mind.secrets.allyPledge > 0) return undefined;
  const amount = Math.min(spareSpice(mind, ally) ?? 0, fieldOf(prompt, 'amount', 'amount')?.max ?? 0);
  return amount >= 2 ? { amount } : undefined;
};

const gift: Policy = (mind, prompt) => {
  const most = fieldOf(prompt, 'amount', 'amount')?.max ?? 0;
  // Before this the Emperor's income is still coming in, and the Fremen have nothing to spend it on.
  const timely = ['revival', 'shipment'].includes(mind.view.phase) && mind.me.ally !== 'fremen';
  return timely && most >= GIFT.from ? { amount: most - GIFT.keeps } : undefined;
};

export const fundRevivals: Policy = (mind, prompt) => {
  // Where starred forces cost more, they are paid for only out of plenty.
  const starred = offered(prompt, 'starred').at(mind.spice >= 19 ? -1 : 0) ?? '0';
  const { min = 0, max = 0 } = fieldOf(prompt, 'amount', 'amount', { starred }) ?? {};
  return { starred, amount: Math.max(min, Math.min(max, Math.floor((mind.spice - 10) / 2))) };
};

/** In the order in which they are weighed. */
export const INITIATIVES: [ActionKind, Policy][] = [
  ['ghola', raiseTheDead],
  ['special-karama', specialKarama],
  ['ask-revival', askRevival],
  ['amal-orders', amalOrders],
  ['gift', gift],
  ['pledge', pledge],
];
