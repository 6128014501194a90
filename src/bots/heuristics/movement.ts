import { type Answer, type CardId, isCard, type PlaceId, type Prompt } from '../../rules/reference';
import { type Offer, offered, offers, type Policy } from './answering';
import { isPrize } from './geography';
import { type March, marchesIn, tokenMarches } from './marches';
import { bestOf, type Mind } from './mind';
import { NextMove } from './next-move';
import { unveiled } from './no-fields';
import { Outlook, type Position, positionOf } from './outlook';
import { flight } from './powers/ornithopter';
import { redeployment } from './powers/redeployment';
import { heldWorth, thrift } from './worth';

/** Invasions are hard to foresee, so the Emperor's garrisons change only for a clear gain. */
const WORTH_A_MOVE_AT_HOME = 0.5;

/** An answer that the bot has weighed, with where it would leave the bot and what it gains over passing. */
export interface Candidate {
  answer: Answer;
  after: Position;
  gain: number;
  /** What it costs that `after` does not show, such as a card. */
  cost: number;
}

interface Shipment {
  march: March;
  /** Where it leaves the bot once it has paid. */
  after: Position;
  /** What it costs besides the bot's own spice. */
  cost: number;
  /** The score of `after`. */
  landed: number;
}

/** For each destination: the group that is best by itself, and two that a move might put to better use. */
function usualSizes(sizes: Shipment[]): Shipment[] {
  const best = bestOf(sizes, (each) => each.landed - each.cost);
  const others = best?.march.from ? [] : [sizes[sizes.length >> 1], sizes.at(-1)];
  return [...new Set([best, ...others])].filter((each) => each !== undefined);
}

/** By route, smallest first. */
function shipments(mind: Mind, outlook: Outlook, before: Position, way: Offer, fee: number): Shipment[][] {
  const onPlanet = mind.seat === 'fremen' && offered(way, 'from').length === 0;
  const wanted = (place: PlaceId): boolean => onPlanet || isPrize(mind, place);
  const marches = way.id.includes('no-field') ? tokenMarches : marchesIn;
  const routes: Shipment[][] = [];
  for (const march of marches(mind, before, way, wanted)) {
    const { from, to, price } = march;
    const pledged = Math.min(price, mind.secrets.allyPledge);
    const after = { stacks: march.after.stacks, reserves: march.after.reserves, spice: before.spice - price + pledged };
    const cost = fee + mind.weights.pledge * thrift(mind) * pledged;
    const shipment = { march, after, cost, landed: outlook.score(after) };
    const route = routes.findLast(([first]) => first?.march.to === to && first.march.from === from);
    if (!route?.push(shipment)) routes.push([shipment]);
  }
  return routes;
}

/** The shipments that are worth a look, best first, each judged with the move that could follow it. */
export function rankedShipments(seen: Mind, prompt: Prompt, { everySize = false } = {}): Candidate[] {
  const mind = unveiled(seen);
  const ways = offers(prompt, 'action').filter(({ id }) => id !== 'pass');
  if (ways.length === 0) return [];
  const outlook = new Outlook(mind);
  const next = new NextMove(mind, outlook);
  // A little weight on the position before the move keeps forces from landing where they only might get away.
  const { landing } = mind.weights;
  const before = positionOf(mind);
  const score = (position: Position, landed: number): number =>
    landing === 1 ? landed : (1 - landing) * next.following(before, position, landed) + landing * landed;
  const passing = score(before, outlook.score(before));
  const candidates = ways.flatMap((way) => {
    const card = bestOf(offered<CardId>(way, 'card'), (each) => -karamaCost(mind, each));
    const fee = (way.id.startsWith('nexus-') ? thrift(mind) : 0) + (card ? karamaCost(mind, card) : 0);
    const routes = shipments(mind, outlook, before, way, fee);
    return (everySize ? routes.flat() : routes.flatMap(usualSizes)).map(({ march, after, cost, landed }) => ({
      answer: { action: way.id, ...march.answer(), ...(card && { card }) },
      after,
      cost,
      gain: score(after, landed) - cost - passing,
    }));
  });
  return candidates.sort((a, b) => b.gain - a.gain);
}

function karamaCost(mind: Mind, card: string): number {
  return isCard(card) ? thrift(mind) * heldWorth(mind, card) : 0;
}

export const ship: Policy = (mind, prompt) => {
  const [best] = rankedShipments(mind, prompt);
  return best && best.gain > mind.weights.trouble ? best.answer : { action: 'pass' };
};

/** The ordinary moves of a prompt, best first. */
export function rankedMoves(seen: Mind, prompt: Prompt): Candidate[] {
  const mind = unveiled(seen);
  const [outlook, position] = [new Outlook(mind), positionOf(mind)];
  const option = offers(prompt, 'action').find(({ id }) => id === 'move');
  const passing = outlook.score(position);
  return (option ? marchesIn(mind, position, option) : [])
    .map(({ answer, after }) => ({
      answer: { action: 'move', ...answer() },
      after,
      cost: 0,
      gain: outlook.score(after) - passing,
    }))
    .sort((a, b) => b.gain - a.gain);
}

export function bestMarch(mind: Mind, outlook: Outlook, option: Offer | undefined): March | undefined {
  const position = positionOf(mind);
  const marches = option ? marchesIn(mind, position, option) : [];
  return bestOf(marches, (each) => outlook.score(each.after), outlook.score(position) + mind.weights.trouble);
}

export const move: Policy = (seen, prompt) => {
  const actions = offers(prompt, 'action');
  if (actions.every(({ id }) => id === 'pass')) return { action: 'pass' };
  const mind = unveiled(seen);
  const outlook = new Outlook(mind);
  const best = bestMarch(
    mind,
    outlook,
    actions.find((each) => each.id === 'move'),
  );
  const marching = best ? outlook.score(best.after) - outlook.score(positionOf(mind)) : 0;
  const redeployed = redeployment(mind, actions, marching + WORTH_A_MOVE_AT_HOME);
  if (redeployed) return redeployed;
  const flown = flight(mind, outlook, actions, best);
  if (flown) return { action: flown };
  if (actions.some((each) => each.id === 'kulon')) {
    const position = positionOf(mind);
    const gain = new NextMove(mind, outlook).score(position, 1) - outlook.score(best?.after ?? position);
    if (gain > thrift(mind) * heldWorth(mind, 'kulon') + mind.weights.trouble) return { action: 'kulon' };
  }
  if (!best) return { action: 'pass' };
  if (actions.some((each) => each.id === 'hajr')) {
    const gain = new NextMove(mind, outlook).score(best.after) - outlook.score(best.after);
    if (gain > thrift(mind) * heldWorth(mind, 'hajr') + mind.weights.trouble) return { action: 'hajr' };
  }
  return { action: 'move', ...best.answer() };
};

export const ride: Policy = (mind, prompt) => {
  const best = bestMarch(
    mind,
    new Outlook(mind),
    offers(prompt, 'action').find((each) => each.id === 'ride'),
  );
  return best ? { action: 'ride', ...best.answer() } : { action: 'stay' };
};

/** The last word is worth most, unless the bot has to step out of its ally's way. */
export const goTiming: Policy = (mind) => {
  const { ally } = mind.me;
  const allyToGo = ally !== null && mind.view.shipping?.waiting[0] === ally;
  const sharing = mind.ownStacks.some(({ place }) =>
    mind.view.stacks.some((each) => each.faction === ally && each.place === place),
  );
  return { action: allyToGo && sharing ? 'go' : 'wait' };
};
