import { type Answer, areaOf, type FactionId, POLAR_SINK, size } from '../../rules/reference';
import { offered, type Policy } from './answering';
import { heirOf } from './endgame';
import { bestOf, type Mind, sumOf } from './mind';

/** What each faction's alliance advantage and income are worth to a partner. */
const POWERS: Partial<Record<FactionId, number>> = {
  atreides: 1,
  'bene-gesserit': 1.5,
  emperor: 2,
  fremen: 1,
  guild: 1.5,
  harkonnen: 1,
};

/** The strongholds that a faction holds with or without its ally. Counting shared ones would make talks go round in circles. */
export function heldAlone(mind: Mind, id: FactionId): number {
  const { strongholds, ally } = mind.faction(id);
  const isShared = (area: string): boolean =>
    mind.stacksIn(area).some((each) => each.faction === ally && !each.advisors);
  return strongholds.filter((area) => !isShared(area)).length;
}

function strength(mind: Mind, id: FactionId): number {
  const { tanks, handSize } = mind.faction(id);
  return (
    mind.weights.allyStronghold * heldAlone(mind, id) -
    size(tanks) / 5 +
    mind.weights.allyLeader * mind.leadersOf(id).length +
    mind.weights.allyCard * handSize +
    (POWERS[id] ?? 1)
  );
}

function standing(mind: Mind, id: FactionId): number {
  const { turn, finalTurn } = mind.view;
  const winsByDefault = id === 'guild' && finalTurn - turn < 3 && !mind.view.setup.options['no-guild-victory'];
  return (
    strength(mind, id) +
    (winsByDefault ? mind.weights.allyDefault : 0) +
    (id === heirOf(mind.view) ? mind.weights.allyHeir : 0)
  );
}

/** The part of `allyVictory` that a pair has when it is one stronghold short. */
const NEARLY = 0.3;

/** 1 for two who would win if they kept what they hold. */
export function brink(mind: Mind, one: FactionId, other: FactionId): number {
  const short = mind.view.targets.allied - heldAlone(mind, one) - heldAlone(mind, other);
  return short <= 0 ? 1 : short === 1 ? NEARLY : 0;
}

/** What `partner` brings to `id`. */
function dowry(mind: Mind, id: FactionId, partner: FactionId): number {
  return standing(mind, partner) + mind.weights.allyVictory * brink(mind, id, partner);
}

/**
 * How good a pair the bot and another would make. It rests on public facts and is the same from both sides, so every
 * change of partners among bots makes a better pair, and their talks must end.
 */
export function pairing(mind: Mind, other: FactionId): number {
  const shared = new Set(mind.ownStacks.map((stack) => areaOf(stack.place)).filter((area) => area !== POLAR_SINK));
  const crowding = sumOf([...shared], (area) => Number(mind.stacksIn(area).some((stack) => stack.faction === other)));
  const coalition = [mind.seat, other].includes('ecaz');
  return standing(mind, mind.seat) + dowry(mind, mind.seat, other) + (coalition ? crowding : -crowding);
}

/** Whether `other` is too weak for half of a win. Not so the heir, one of a coalition, or one who completes a win. */
function isBurden(mind: Mind, id: FactionId, other: FactionId): boolean {
  if (other === heirOf(mind.view) || [id, other].includes('ecaz') || brink(mind, id, other) === 1) return false;
  return strength(mind, id) - strength(mind, other) > mind.weights.tolerance;
}

/** Whether `id` is better off with `other` than alone. A faction that is strong or close to winning wants no passenger. */
function gains(mind: Mind, id: FactionId, other: FactionId): boolean {
  const { alone, allied } = mind.view.targets;
  const [held, brought] = [id, other].map((each) => heldAlone(mind, each)) as [number, number];
  if (held >= alone) return held + brought >= allied;
  return (brought >= allied - alone || held < alone - 1) && !isBurden(mind, id, other);
}

/** Whether the bot would take this partner now, at the price of any ally that it has. */
export function wouldAlly(mind: Mind, other: FactionId): boolean {
  const { ally } = mind.me;
  return gains(mind, mind.seat, other) && (!ally || pairing(mind, other) > pairing(mind, ally) + mind.weights.loyalty);
}

/** Whether the bot, having no ally, would take this one. */
export function wantsAlly(mind: Mind, other: FactionId): boolean {
  return gains(mind, mind.seat, other);
}

/** Whether another who reckons as the bot does would take the bot now, at the price of any ally that it has. */
export function wouldHave(mind: Mind, other: FactionId): boolean {
  const { ally } = mind.faction(other);
  const tempted = !ally || dowry(mind, other, mind.seat) > dowry(mind, other, ally) + mind.weights.loyalty;
  return tempted && gains(mind, other, mind.seat);
}

export const nexus: Policy = (mind, prompt): Answer => {
  const { seat, me, view } = mind;
  const open = view.nexus?.offers ?? [];
  const isFree = (id: FactionId): boolean => mind.faction(id).ally === null;
  const suitors = open
    .filter(({ from, to }) => to === seat && isFree(from) && gains(mind, seat, from))
    .map((each) => each.from);
  const suitor = bestOf(suitors, (id) => pairing(mind, id));

  if (me.ally) {
    const winsAlone = heldAlone(mind, seat) >= view.targets.alone && !gains(mind, seat, me.ally);
    const tempted = suitor !== undefined && pairing(mind, suitor) > pairing(mind, me.ally) + mind.weights.loyalty;
    return { action: winsAlone || tempted ? 'break' : 'done' };
  }
  if (suitor) return { action: 'accept', faction: suitor };
  if (open.some(({ from, to }) => from === seat && isFree(to))) return { action: 'done' };
  const willing = offered<FactionId>(prompt, 'faction', { action: 'offer' }).filter(
    (id) => isFree(id) && gains(mind, seat, id) && gains(mind, id, seat),
  );
  const faction = bestOf(willing, (id) => pairing(mind, id));
  return faction ? { action: 'offer', faction } : { action: 'done' };
};
