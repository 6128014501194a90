import { type Answer, type CardId, isCard, type PlaceId } from '../../rules/reference';
import { type Offer, offered, offers, type Policy } from './answering';
import { isPrize } from './geography';
import { type March, marchesIn, NextMove, tokenMarches } from './marches';
import { bestOf, type Mind } from './mind';
import { unveiled } from './no-fields';
import { Outlook, type Position, positionOf } from './outlook';
import { flight } from './powers/ornithopter';
import { redeployment } from './powers/redeployment';
import { heldWorth, thrift } from './worth';

/** Invasions are hard to foresee, so the Emperor's garrisons change only for a clear gain. */
const WORTH_A_MOVE_AT_HOME = 0.5;

interface Shipment {
  answer: Answer;
  after: Position;
  /** What it costs besides the bot's own spice. */
  cost: number;
}

function karamaCost(mind: Mind, card: string): number {
  return isCard(card) ? thrift(mind) * heldWorth(mind, card) : 0;
}

function shipmentOf(mind: Mind, way: Offer, { answer, price, after }: March): Shipment {
  const card = bestOf(offered<CardId>(way, 'card'), (each) => -karamaCost(mind, each));
  const pledged = Math.min(price, mind.secrets.allyPledge);
  return {
    answer: { action: way.id, ...answer, ...(card && { card }) },
    after: { ...after, spice: after.spice - price + pledged },
    cost:
      mind.weights.pledge * thrift(mind) * pledged +
      (way.id.startsWith('nexus-') ? thrift(mind) : 0) +
      (card ? karamaCost(mind, card) : 0),
  };
}

/** For each way and destination: the group that is best by itself, and two that a move might put to better use. */
function shipments(mind: Mind, outlook: Outlook, way: Offer): Shipment[] {
  const onPlanet = mind.seat === 'fremen' && offers(way, 'from').length === 0;
  const wanted = (place: PlaceId): boolean => onPlanet || isPrize(mind, place);
  const byRoute = new Map<string, Shipment[]>();
  const marches = way.id.includes('no-field') ? tokenMarches : marchesIn;
  for (const march of marches(mind, positionOf(mind), way, wanted)) {
    const route = JSON.stringify([march.answer.from, march.to]);
    byRoute.set(route, [...(byRoute.get(route) ?? []), shipmentOf(mind, way, march)]);
  }
  return [...byRoute.values()].flatMap((sizes) => {
    const best = bestOf(sizes, (each) => outlook.score(each.after) - each.cost);
    const others = best?.answer.from ? [] : [sizes[sizes.length >> 1], sizes.at(-1)];
    return [...new Set([best, ...others])].filter((each) => each !== undefined);
  });
}

export const ship: Policy = (seen, prompt) => {
  const mind = unveiled(seen);
  const outlook = new Outlook(mind);
  const next = new NextMove(mind, outlook);
  const candidates = offers(prompt, 'action').flatMap((way) => shipments(mind, outlook, way));
  // A little weight on the position before the move keeps forces from landing where they only might get away.
  const score = (position: Position): number =>
    (1 - mind.weights.landing) * next.score(position) + mind.weights.landing * outlook.score(position);
  const best = bestOf(
    candidates,
    (each) => score(each.after) - each.cost,
    score(positionOf(mind)) + mind.weights.trouble,
  );
  return best?.answer ?? { action: 'pass' };
};

export function bestMarch(mind: Mind, outlook: Outlook, option: Offer | undefined): March | undefined {
  const position = positionOf(mind);
  const marches = option ? marchesIn(mind, position, option) : [];
  return bestOf(marches, (each) => outlook.score(each.after), outlook.score(position) + mind.weights.trouble);
}

export const move: Policy = (seen, prompt) => {
  const mind = unveiled(seen);
  const outlook = new Outlook(mind);
  const actions = offers(prompt, 'action');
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
  return { action: 'move', ...best.answer };
};

export const ride: Policy = (mind, prompt) => {
  const best = bestMarch(
    mind,
    new Outlook(mind),
    offers(prompt, 'action').find((each) => each.id === 'ride'),
  );
  return best ? { action: 'ride', ...best.answer } : { action: 'stay' };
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
