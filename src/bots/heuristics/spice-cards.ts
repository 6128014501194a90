// Amal, Harvester and Thumper.
import { type Answer, areaOf, type FactionId } from '../../rules/reference';
import { mentioned, type Offer, offered, type Policy } from './answering';
import { likelySpice } from './beliefs';
import { distanceBetween, holdsCity, loadOf, reachOf } from './geography';
import { type Mind, sumOf } from './mind';
import { gainFromDeath } from './weather';
import { heldWorth, spiceWorth } from './worth';

/** What the usual enemy loses, less what the bot and its ally do. */
export function amalGain(mind: Mind): number {
  const loss = (id: FactionId): number =>
    spiceWorth(mind, likelySpice(mind, id)) - spiceWorth(mind, Math.floor(likelySpice(mind, id) / 2));
  const theirs = sumOf(mind.enemies, ({ id }) => loss(id)) / Math.max(1, mind.enemies.length);
  return theirs - loss(mind.seat) - (mind.me.ally ? loss(mind.me.ally) / 2 : 0);
}

/** Orders Amal for the next phase while that pays, and takes the order back when it no longer does. */
export const amalOrders: Policy = (mind, prompt): Answer | undefined => {
  const pays = amalGain(mind) > heldWorth(mind, 'amal') + 0.2;
  if (pays === (mind.view.orders?.amal !== undefined)) return undefined;
  const [phase] = offered(prompt, 'phase', { order: 'play' });
  return pays && phase ? { order: 'play', phase } : { order: 'none' };
};

/** The second helping counts only as far as the forces within a move could carry it off. */
export function harvesterGain(mind: Mind, { hint = '' }: Offer): number {
  const [place] = mentioned({ title: hint }, 'place');
  if (!place) return mind.me.handSize >= mind.me.handLimit ? 1 : 0;
  const flying = holdsCity(mind.ownStacks);
  const near = mind.ownStacks.filter(
    (stack) => !stack.advisors && distanceBetween(mind, areaOf(stack.place), areaOf(place)) <= reachOf(stack, flying),
  );
  const load = Math.max(0, ...near.map((stack) => loadOf(mind, stack, flying)));
  const lying = mind.view.spice[place] ?? 0;
  const taken = mind.stacksIn(areaOf(place)).some((stack) => !mind.isFriend(stack.faction));
  return taken ? 0 : 0.3 * Math.min(lying, load - lying);
}

export function thumperGain(mind: Mind): number {
  const area = mind.view.spicePiles[0]?.wormTerritory;
  if (!area || mind.view.turn === 1) return 0;
  const victims = mind.stacksIn(area).filter((stack) => !mind.sideOf(stack.faction).includes('fremen'));
  return sumOf(victims, (stack) => gainFromDeath(mind, stack));
}
