import { type FactionId, leader, wholeArmy, size } from '../../../rules/reference';
import { fieldOf, mentioned, offered, type Policy } from '../answering';
import { chanceHolds, isOfKind, likelySpice, stormRisk } from '../beliefs';
import { fightOf, stakesOf, weightOf } from '../fight';
import { bestOf, type Mind, sumOf } from '../mind';
import { needsSupport } from '../odds';
import { AMBASSADOR_POLICIES } from './ecaz-ambassadors';
import { leaderGap } from './leader-gap';
import type { Chance, Repertoire } from './repertoire';

/** What one point of strength adds to the chance of winning a battle, over even and uneven ones. */
const CHANCE_PER_POINT = 0.08;

/** Together, so that they can march as one. */
const spreadForces: Policy = (mind, prompt) => {
  const field = fieldOf(prompt, 'counts', 'forces');
  const safest = field && bestOf(field.groups, ({ id }) => -stormRisk(mind, id.split('/')[0] ?? ''));
  return safest && { forces: { [safest.id]: safest.max } };
};

/** The points that a faction would bring as the lead: its best free leader, its cards, and its spice. */
function leadership(mind: Mind, faction: FactionId): number {
  const { battle } = mind.view;
  const free = mind.leadersOf(faction).filter(({ foughtIn }) => !foughtIn || foughtIn === battle?.area);
  const cards = sumOf(['weapon', 'defense'] as const, (type) => 2.5 * chanceHolds(mind, faction, isOfKind(type)));
  const partner = mind.sideOf(faction).find((each) => each !== 'ecaz') ?? faction;
  const dialed = sumOf(mind.stacksIn(battle?.area ?? ''), (stack) => (stack.faction === partner ? size(stack) : 0));
  const support = needsSupport(mind, partner) ? Math.min(dialed, likelySpice(mind, faction)) / 2 : 0;
  const led = free.length > 0 ? Math.max(...free.map(({ id }) => leader(id).strength)) + cards : 0;
  return led + support - mind.view.order.indexOf(faction) / 20;
}

/** The better lead for its own side, and the worse for an enemy's. */
const nameLead: Policy = (mind, prompt) => {
  const faction = bestOf(
    offered<FactionId>(prompt, 'faction'),
    (id) => (mind.isFriend(id) ? 1 : -1) * leadership(mind, id),
  );
  return faction && { faction };
};

/** The lead loses the share if it is the ally. Ecaz loses its ally's forces, but may then dial all its own. */
function splitArmy(mind: Mind): Chance {
  const fight = fightOf(mind);
  const shared = fight?.enemy.troops.find((troop) => troop.share);
  if (!fight || !shared?.share) return { gain: 0 };
  const allied = size(wholeArmy(fight.enemy.troops)) - shared.count;
  const points = shared.share.count + (fight.enemy.faction === shared.share.owner ? allied - shared.count : 0);
  return { gain: CHANCE_PER_POINT * points * weightOf(stakesOf(mind, fight)) };
}

export const ecaz: Repertoire = {
  policies: {
    ...AMBASSADOR_POLICIES,
    'spread-forces': spreadForces,
    'name-lead': nameLead,
    'leader-gap': leaderGap,
    // The usual split needs no bargaining, and a better one is always accepted: both are the prompts' fallbacks.
  },
  reactions: {
    'cancel:joint-army': splitArmy,
    'cancel:place-ambassadors': (mind) => ({ gain: mind.isFriend('ecaz') ? 0 : 1.5 }),
    // Ecaz may still take the effect itself, so the card is only for a side that is close to winning.
    'cancel:ambassadors-for-ally': (mind) => ({
      gain: !mind.isFriend('ecaz') && mind.shortOfVictory('ecaz') <= 1 ? 3 : 0,
    }),
    'cancel:shared-income': (mind, prompt) => ({
      gain: mind.isFriend('ecaz') ? 0 : mentioned(prompt, 'territory').length,
    }),
  },
};
