// Laying Terror, springing it, and answering it.
import {
  type Answer,
  type AreaId,
  areaOf,
  CITIES,
  type FactionId,
  leader,
  size,
  type TerrorId,
} from '../../../rules/reference';
import { wouldAlly } from '../alliances';
import { mentioned, offered, offers, type Policy, yesIf } from '../answering';
import { likelySpice, unseenCards } from '../beliefs';
import { type March, marchesIn } from '../marches';
import { bestOf, type Mind, sumOf } from '../mind';
import { Outlook, positionOf } from '../outlook';
import { gainFromDeath } from '../weather';
import { averageWorth, heldWorth, thrift } from '../worth';
import { NEXUS_CARD_WORTH } from './nexus-cards';

/** What a hand slot is worth, and so the least that Atomics must gain. */
const SLOT_WORTH = 4;
/** The order in which tokens are laid, other things being equal. */
const USUAL_WORTH: Record<TerrorId, number> = {
  extortion: 6,
  assassination: 5,
  robbery: 4.5,
  sabotage: 3,
  atomics: 2.5,
  'sneak-attack': 2,
};

function fighters(mind: Mind, area: AreaId, friendly: boolean): number {
  return sumOf(mind.stacksIn(area), (stack) =>
    !stack.advisors && mind.isFriend(stack.faction) === friendly ? size(stack) : 0,
  );
}

/** How likely someone is to enter: the weakly held, and the cities, draw most. Elsewhere only spice draws anyone. */
function traffic(mind: Mind, area: AreaId): number {
  if (!mind.view.strongholds.includes(area)) {
    const spice = sumOf(Object.entries(mind.view.spice), ([place, amount]) => (areaOf(place) === area ? amount : 0));
    return spice / 6;
  }
  const closed = mind.view.pieces.aftermath === area ? 0.3 : 1;
  const garrison = fighters(mind, area, true) + fighters(mind, area, false);
  return closed * ((CITIES.includes(area) ? 1.3 : 1) + 1 / (2 + garrison));
}

function suitability(mind: Mind, token: TerrorId, area: AreaId): number {
  const [own, others] = [fighters(mind, area, true), fighters(mind, area, false)];
  if (token === 'atomics') return own > 0 ? 0 : USUAL_WORTH.atomics + 0.3 * others;
  // An entrant to a stronghold that a stranger holds fills it, and leaves no room for the attack.
  if (token === 'sneak-attack') return others > 0 ? 0.5 : USUAL_WORTH[token] + Math.min(own, 3);
  return USUAL_WORTH[token];
}

export const placeTerror: Policy = (mind, prompt): Answer => {
  const lying = mind.view.pieces.terror?.placed ?? [];
  const worth = (token: TerrorId, area: AreaId): number => suitability(mind, token, area) * traffic(mind, area);
  const plans = offers(prompt, 'action').flatMap((way) =>
    offered<TerrorId>(way, 'token').flatMap((token) => {
      const from = lying.find((each) => each.token === token)?.area;
      const price = way.id === 'anywhere' ? thrift(mind) * NEXUS_CARD_WORTH : 0;
      return offered(way, 'to').map((to) => ({
        gain: worth(token, to) - (from ? worth(token, from) : 0) - price,
        answer: { action: way.id, token, to },
      }));
    }),
  );
  return bestOf(plans, (each) => each.gain, 0.4)?.answer ?? { action: 'pass' };
};

function cardGain(mind: Mind): number {
  const full = mind.me.handSize >= mind.me.handLimit;
  return (
    averageWorth(mind, unseenCards(mind)) - (full ? Math.min(...mind.hand.map((card) => heldWorth(mind, card))) : 0)
  );
}

function sneakGain(mind: Mind, area: AreaId): number {
  const there = mind.stacksIn(area).filter((stack) => !stack.advisors);
  const strangers = new Set(there.filter((stack) => !mind.isFriend(stack.faction)).map((stack) => stack.faction));
  if (strangers.size > 1 || (mind.me.ally !== 'ecaz' && there.some((stack) => stack.faction === mind.me.ally)))
    return 0;
  const sent = Math.min(5, size(mind.me.reserves));
  return fighters(mind, area, true) + sent >= fighters(mind, area, false) ? sent : 0;
}

function terrorGain(mind: Mind, token: TerrorId, victim: FactionId, area: AreaId): number {
  const leaders = mind.leadersOf(victim);
  switch (token) {
    case 'assassination':
      return (1.5 * sumOf(leaders, ({ id }) => leader(id).strength)) / Math.max(1, leaders.length);
    case 'atomics':
      return (
        sumOf(mind.stacksIn(area), (stack) => gainFromDeath(mind, stack)) -
        thrift(mind) * SLOT_WORTH * (mind.me.ally ? 1.5 : 1)
      );
    case 'extortion':
      return 5;
    case 'robbery':
      return Math.max(0.75 * likelySpice(mind, victim), cardGain(mind));
    case 'sabotage':
      return mind.faction(victim).handSize > 0 ? 3 : 0;
    case 'sneak-attack':
      return sneakGain(mind, area);
  }
}

export const springTerror: Policy = (mind, prompt): Answer => {
  const [[victim], [area]] = [mentioned<FactionId>(prompt, 'faction'), mentioned(prompt, 'territory')];
  if (!victim || !area) return { action: 'pass' };
  const gain = (token: TerrorId): number => terrorGain(mind, token, victim, area);
  const token = bestOf(offered<TerrorId>(prompt, 'token', { action: 'reveal' }), gain);
  // A refusal forces the reveal, so an alliance is staked only on a token that can do the bot no harm.
  if (
    token &&
    gain(token) >= 0 &&
    offered(prompt, 'action').includes('offer') &&
    wouldAlly(mind, victim) &&
    mind.faction(victim).strongholds.length > 0
  )
    return { action: 'offer', token };
  return token && gain(token) > thrift(mind) * 1.5 ? { action: 'reveal', token } : { action: 'pass' };
};

export const answerOffer: Policy = (mind) => yesIf(wouldAlly(mind, 'moritani'));

export const rob: Policy = (mind, prompt) => {
  const [victim] = mentioned<FactionId>(prompt, 'faction');
  return { action: victim && 0.75 * likelySpice(mind, victim) >= cardGain(mind) ? 'spice' : 'card' };
};

export const giveCard: Policy = (mind): Answer => {
  const card = bestOf(mind.hand, (each) => -heldWorth(mind, each), 0);
  return card ? { action: 'give', card } : { action: 'keep' };
};

export const sneakAttack: Policy = (mind, prompt): Answer => {
  const [outlook, position] = [new Outlook(mind), positionOf(mind)];
  const marches = offers(prompt, 'action').flatMap((option) => marchesIn(mind, position, option));
  const best = bestOf<March>(marches, (each) => outlook.score(each.after), outlook.score(position));
  return best ? { action: 'send', ...best.answer() } : { action: 'pass' };
};

/** The token would bring its owner 5 spice every few turns, which is worth 3 to stop only to the rich, and early. */
export const payExtortion: Policy = (mind) =>
  yesIf(!mind.isFriend('moritani') && mind.spice >= 18 && mind.view.finalTurn - mind.view.turn >= 4);
