import { type Answer, areaOf, DISCOVERIES, isSite, type PlaceId, size } from '../../../rules/reference';
import { elitesFirst, fieldOf, mentioned, offered, type Policy, take, yesIf } from '../answering';
import { holdsCity, isPrize, placesInReach, reachOf } from '../geography';
import { marched } from '../marches';
import { bestOf, type Mind, sumOf } from '../mind';
import { NextMove } from '../next-move';
import { ride } from '../movement';
import { Outlook, positionOf } from '../outlook';
import { stormGain } from '../weather';
import { thrift } from '../worth';
import type { Repertoire } from './repertoire';

const FLIGHT_RANGE = 3;
/** What a flight must gain over a walk before the token is spent on it. */
const TOKEN_WORTH = 3;

/** The lonely want a Nexus, and so does anyone who can hope that it splits an alliance close to winning. */
const vote: Policy = (mind) => {
  const alone = mind.enemies.filter((each) => each.ally === null);
  if (mind.me.ally) return yesIf(mind.enemies.some(({ id, ally }) => ally && mind.shortOfVictory(id) <= 1));
  return yesIf(alone.length > 0 && mind.shortOfVictory(mind.seat) > 1);
};

/** A location is better left hidden while others would get in ahead of the bot and fill it, or outnumber it. */
const reveal: Policy = (mind, prompt) => {
  const [at] = mentioned<PlaceId>(prompt, 'place');
  const token = mind.view.pieces.discoveries?.onBoard.find((each) => each.at === at)?.token;
  if (!at || !token || DISCOVERIES[token].kind !== 'location') return yesIf(true);
  const strength = (friends: boolean): number =>
    sumOf(mind.stacksIn(areaOf(at)), (stack) =>
      !stack.advisors && mind.isFriend(stack.faction) === friends ? size(stack) : 0,
    );
  return yesIf(strength(true) >= strength(false));
};

const enter: Policy = (mind, prompt): Answer => {
  const site = mentioned(prompt, 'territory').find(isSite);
  const field = fieldOf(prompt, 'counts', 'forces', { action: 'enter' });
  if (!site || !field) return { action: 'stay' };
  const [outlook, position] = [new Outlook(mind), positionOf(mind)];
  const groups = Array.from({ length: field.max }, (_, at) => take(field, at + 1, elitesFirst));
  const forces = bestOf(groups, (each) => outlook.score(marched(mind, position, each, site)), outlook.score(position));
  return forces ? { action: 'enter', forces } : { action: 'stay' };
};

const adjustStorm: Policy = (mind, prompt) => {
  const distance = mind.view.storm.distance ?? 0;
  const gains: Record<string, number> = {
    keep: stormGain(mind, distance) + 0.01,
    shorten: stormGain(mind, distance - 1),
    lengthen: stormGain(mind, distance + 1),
  };
  return { action: bestOf(offered(prompt, 'action'), (id) => gains[id] ?? 0) ?? 'keep' };
};

/** The best score after one whole stack flies to a prize that it could not walk to. */
function afterFlight(mind: Mind, outlook: Outlook): number {
  const position = positionOf(mind);
  const scores = position.stacks.flatMap((stack) => {
    const near = placesInReach(mind, stack.place, reachOf(stack, holdsCity(position.stacks) && !stack.advisors));
    const group = { [`${stack.place}/normal`]: stack.normal, [`${stack.place}/elite`]: stack.elite };
    return placesInReach(mind, stack.place, FLIGHT_RANGE)
      .filter((to) => !near.includes(to) && isPrize(mind, to))
      .map((to) => outlook.score(marched(mind, position, group, to)));
  });
  return Math.max(-Infinity, ...scores);
}

const fly: Policy = (mind) => {
  if (mind.view.pieces.ornithopterToken?.readied) return undefined;
  const outlook = new Outlook(mind);
  const gain = afterFlight(mind, outlook) - new NextMove(mind, outlook).score(positionOf(mind));
  return gain > thrift(mind) * TOKEN_WORTH ? {} : undefined;
};

export const discoveries: Repertoire = {
  policies: {
    'nexus-vote': vote,
    'ride-great-maker': ride,
    'reveal-discovery': reveal,
    'enter-location': enter,
    'adjust-storm': adjustStorm,
    'count-undialed': (_mind, prompt) => ({ undialed: String(Math.min(...offered(prompt, 'undialed').map(Number))) }),
  },
  initiatives: [['ornithopter-token', fly]],
};
