// Where to point the Hidden Mobile Stronghold.
import {
  type Answer,
  areaOf,
  type Branch,
  locate,
  type PlaceId,
  SECTORS,
  size,
  TERRITORIES,
} from '../../rules/reference';
import { type Offer, offers, type Policy } from './answering';
import { distanceBetween, holdsCity, reachOf } from './geography';
import { bestOf, type Mind, sumOf } from './mind';
import { heldWorth, spiceWorth, thrift } from './worth';

/** A journey must gain this much, so that the stronghold does not wander. */
const WORTH_THE_TROUBLE = 0.3;

/** The chance that the next storm stops over a place, and so shuts the stronghold for a turn. */
function chanceShut({ view }: Mind, place: PlaceId): number {
  const location = locate(place);
  if (location.kind !== 'sector' || location.sector === 0) return 0;
  const gap = (location.sector - view.storm.sector + SECTORS) % SECTORS;
  return gap >= 1 && gap <= 6 ? 1 / 6 : 0;
}

/** A good site is near spice and strongholds to take, and far from those who could walk in. */
function siteWorth(mind: Mind, place: PlaceId): number {
  const { view } = mind;
  const away = (area: string): number => distanceBetween(mind, areaOf(place), area);
  const lying = sumOf(Object.entries(view.spice), ([at, amount]) => (away(areaOf(at)) <= 1 ? amount : 0));
  const fields = TERRITORIES.filter(({ id, spiceBlow }) => spiceBlow && away(id) <= 2).length;
  const targets = view.strongholds.filter(
    (area) =>
      away(area) === 1 && !area.includes(':') && !mind.stacksIn(area).some((each) => mind.isFriend(each.faction)),
  );
  const threat = sumOf(view.stacks, (stack) => {
    if (mind.isFriend(stack.faction) || stack.advisors) return 0;
    const flying = holdsCity(view.stacks.filter((each) => each.faction === stack.faction));
    return away(areaOf(stack.place)) < reachOf(stack, flying) ? size(stack) : 0;
  });
  return 0.1 * lying + 0.15 * fields + 0.5 * targets.length - 0.15 * threat - 3 * chanceShut(mind, place);
}

/** What the spice on the richest route is worth. That route, and all of its spice, is what the fields start with. */
function haulWorth(mind: Mind, end: Offer): number {
  const [richest] = offers(end, 'route');
  const haul = sumOf(richest?.fields ?? [], (field) => (field.type === 'amount' ? field.max : 0));
  return spiceWorth(mind, mind.spice + haul) - spiceWorth(mind, mind.spice) + 0.15 * haul;
}

function journey(mind: Mind, branch: Branch | undefined, cost: number): PlaceId | undefined {
  const start = mind.view.pieces.mobileStronghold?.pointsAt;
  if (!start || !branch) return undefined;
  const worth = (end: Offer): number => haulWorth(mind, end) + siteWorth(mind, end.id);
  return bestOf(offers(branch, 'to'), worth, siteWorth(mind, start) + cost + WORTH_THE_TROUBLE)?.id;
}

export const placeStronghold: Policy = (mind, prompt) => {
  const site = bestOf(offers(prompt, 'to'), ({ id }) => siteWorth(mind, id));
  return site && { to: site.id };
};

export const moveStronghold: Policy = (mind, prompt): Answer => {
  const moving = offers(prompt, 'action').find(({ id }) => id === 'move');
  const to = journey(mind, moving, 0);
  return to ? { action: 'move', to } : { action: 'stay' };
};

export const extraJourney: Policy = (mind, prompt) => {
  const to = journey(mind, prompt, thrift(mind) * heldWorth(mind, 'karama'));
  return to ? { to } : undefined;
};
