// The Richese cards that are not part of a plan.
import { type CardId, type FactionId, forecastInView, type Plan, type Prompt, without } from '../../../rules/reference';
import { type Offer, offered, type Policy } from '../answering';
import { fightOf, stakesOf, weightOf } from '../fight';
import { bestOf, type Mind, sumOf } from '../mind';
import { leadersFor } from '../opponent';
import { cardWorth, heldWorth, leaderWorth } from '../worth';
import type { Chance, Repertoire } from './repertoire';

const NOTHING: Chance = { gain: 0 };
/** A pile of this size is likely to hold a weapon, a defense or a Karama. */
const RICH_PILE = 5;

const takeBest: Policy = (mind, prompt) => {
  const card = bestOf(offered<CardId>(prompt, 'card'), (each) => cardWorth(mind, each));
  return card && { card };
};

/** Cards that go face down are those that their owner liked least, so it takes only what it can see. */
function semutaDrug(mind: Mind, _prompt: Prompt, option: Offer): Chance {
  const take = bestOf(offered<CardId>(option, 'take'), (card) => cardWorth(mind, card));
  return take ? { gain: cardWorth(mind, take), answer: { take } } : NOTHING;
}

function residualPoison(mind: Mind): Chance {
  const fight = fightOf(mind);
  if (!fight) return NOTHING;
  const leaders = leadersFor(mind, fight.enemy, fight.area);
  const share = 1 / Math.max(1, leaders.length);
  return {
    gain: share * (0.5 * sumOf(leaders, (id) => leaderWorth(mind, id)) + 0.3 * weightOf(stakesOf(mind, fight))),
  };
}

function portableSnooper(mind: Mind): Chance {
  const fight = fightOf(mind);
  const [own, theirs] = [fight?.own.plan, fight?.enemy.plan];
  if (!fight || !own || !theirs) return NOTHING;
  const worth = (plan: Plan): number => {
    const ours = { troops: fight.own.troops, plan, callsTraitor: false };
    const enemy = { troops: fight.enemy.troops, plan: theirs, callsTraitor: false };
    const outcome = forecastInView(mind.view, fight.role, ours, enemy);
    const fallen = outcome[fight.role].killedBy && plan.leader ? 2 + leaderWorth(mind, plan.leader) : 0;
    return (outcome.winner === fight.role ? 5 + weightOf(stakesOf(mind, fight)) : 0) - fallen;
  };
  return { gain: worth({ ...own, weapon: own.weapon ?? own.defense, defense: 'portable-snooper' }) - worth(own) };
}

/** The window opens only when the card would turn a tie. */
function winTie(mind: Mind): Chance {
  const fight = fightOf(mind);
  return fight ? { gain: 5 + weightOf(stakesOf(mind, fight)) } : NOTHING;
}

/** The last word is worth the card when a win hangs on the shipments, or when it would buy a good card. */
function goLast(mind: Mind): Chance {
  const { phase, auction, factions, order } = mind.view;
  const answer = { effect: 'last' };
  if (auction?.card && mind.spice >= 6) return { gain: cardWorth(mind, auction.card) / 2, answer };
  const guildWaits = mind.advanced && order.includes('guild') && mind.seat !== 'guild';
  const hasLastWord = (order.at(-1) === mind.seat && !guildWaits) || (mind.advanced && mind.seat === 'guild');
  if (phase !== 'shipment' || hasLastWord) return NOTHING;
  return { gain: factions.some(({ id }) => mind.shortOfVictory(id) <= 1) ? 3 : 0, answer };
}

/** Fills a rival's hand with rubbish, or arms the ally with a card that the bot has twice over. */
const distrans: Policy = (mind, prompt) => {
  const hand = without<CardId>(mind.hand, ['distrans']);
  const card = bestOf(offered<CardId>(prompt, 'card'), (each) => -heldWorth(mind, each, hand));
  const takers = offered<FactionId>(prompt, 'faction');
  if (!card) return undefined;
  if (heldWorth(mind, card, hand) < 0) {
    // Those two have a use for Worthless cards.
    const rivals = takers.filter((id) => !mind.isFriend(id) && id !== 'choam' && id !== 'bene-gesserit');
    const faction = bestOf(rivals, (id) => -mind.shortOfVictory(id));
    return faction && { card, faction };
  }
  const spare = heldWorth(mind, card, hand) <= 1 && cardWorth(mind, card, []) >= 4;
  const ally = takers.find((id) => mind.isFriend(id));
  return spare && ally ? { card, faction: ally } : undefined;
};

const nullentropyBox: Policy = (mind) =>
  mind.view.decks.treacheryDiscards >= RICH_PILE && mind.spice >= 5 && !mind.view.auction ? {} : undefined;

export const richeseCards: Repertoire = {
  policies: { 'search-discards': takeBest, 'take-discard': takeBest },
  initiatives: [
    ['nullentropy-box', nullentropyBox],
    ['distrans', distrans],
  ],
  reactions: {
    'semuta-drug': semutaDrug,
    'residual-poison': residualPoison,
    'portable-snooper': portableSnooper,
    'juice-of-sapho:tie': winTie,
    'juice-of-sapho:order': goLast,
  },
};
