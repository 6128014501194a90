import {
  type AreaId,
  areaOf,
  CITIES,
  type FactionId,
  type Forces,
  isInSector,
  isSite,
  isWorld,
  MOBILE_STRONGHOLD,
  neighboursOf,
  type PlaceId,
  placesOf,
  routesFrom,
  SECTORS,
  size,
  type SkillId,
  type Stack,
} from '../../rules/reference';
import { type Mind, remembered } from './mind';
import { discoveryWorth, doorsteps } from './sites';
import { SET_WORTH, tokenStake } from './tokens';

const distances = new Map<AreaId, Map<AreaId, number>>();

/** The sector through which forces walk into a place that is off the printed map. */
function doorstep(mind: Mind, place: PlaceId): PlaceId | undefined {
  return mind.once(doorsteps).find(([inside]) => inside === place)?.[1];
}

function isAnnex(id: AreaId | PlaceId): boolean {
  return id === MOBILE_STRONGHOLD || isSite(id);
}

export function inStorm(mind: Mind, place: PlaceId): boolean {
  return isInSector(isAnnex(place) ? (doorstep(mind, place) ?? place) : place, mind.view.storm.sector);
}

/** Borders to cross on an empty map. */
export function distanceBetween(mind: Mind, from: AreaId, to: AreaId): number {
  if (from === to) return 0;
  if (isAnnex(from) || isAnnex(to)) {
    const [inside, other] = isAnnex(from) ? [from, to] : [to, from];
    const door = doorstep(mind, inside);
    return door ? 1 + distanceBetween(mind, other, areaOf(door)) : Infinity;
  }
  let known = distances.get(to);
  if (!known) {
    const routes = placesOf(to).flatMap((start) => [...routesFrom(start, SECTORS, { enter: () => true })]);
    routes.sort(([, a], [, b]) => b.length - a.length);
    distances.set(to, (known = new Map(routes.map(([place, route]) => [areaOf(place), route.length]))));
  }
  return known.get(from) ?? Infinity;
}

export function holdsCity(stacks: readonly Stack[]): boolean {
  return stacks.some((stack) => !stack.advisors && CITIES.includes(areaOf(stack.place)));
}

/** Whether the bot has the use of a skill's upper band. */
export function hasSkill({ view, seat }: Mind, skill: SkillId): boolean {
  return (
    view.pieces.skills?.some(({ id, owner, holder }) => id === skill && owner === seat && holder === seat) ?? false
  );
}

/** How far the bot expects a later move to go. The move itself is chosen from its prompt. */
export function reachOf({ faction, elite }: { faction: FactionId; elite: number }, flying: boolean): number {
  return flying ? 3 : faction === 'fremen' || (faction === 'ixians' && elite > 0) ? 2 : 1;
}

/** The spice that the bot expects a group of its own to collect. */
export function loadOf(mind: Mind, forces: Forces, flying: boolean): number {
  return flying ? 3 * size(forces) : 2 * size(forces) + (mind.seat === 'ixians' ? forces.elite : 0);
}

/** The strongholds that two other sides already fill. */
function closedAreas(mind: Mind): AreaId[] {
  const side = (faction: FactionId): FactionId => (mind.inCoalition(faction) ? 'ecaz' : faction);
  return mind.view.strongholds.filter((area) => {
    const fighters = mind.stacksIn(area).filter((stack) => !stack.advisors);
    const others = fighters.map((stack) => side(stack.faction)).filter((each) => each !== side(mind.seat));
    return others.some((each) => each !== others[0]);
  });
}

/** The routes of one storm, set of closed areas and doorsteps recur in game after game, so the latest are kept. */
const reaches = new Map<string, readonly PlaceId[]>();
const MOST_REACHES = 20_000;

function obstaclesKey(mind: Mind): string {
  return `${mind.view.storm.sector} ${mind.once(closedAreas).join()} ${mind.once(doorsteps).join()}`;
}

/** Where the bot expects that a group could move to. */
export function placesInReach(mind: Mind, start: PlaceId, range: number): readonly PlaceId[] {
  const key = `${mind.once(obstaclesKey)} ${start} ${range}`;
  let places = reaches.get(key);
  if (reaches.size >= MOST_REACHES) reaches.clear();
  if (!places) reaches.set(key, (places = explore(mind, start, range)));
  return places;
}

function explore(mind: Mind, start: PlaceId, range: number): PlaceId[] {
  if (inStorm(mind, start)) return [];
  const [closed, doors] = [mind.once(closedAreas), mind.once(doorsteps)];
  const enter = (place: PlaceId): boolean => !inStorm(mind, place) && !closed.includes(areaOf(place));
  const neighbours = (place: PlaceId): readonly PlaceId[] => {
    if (!doors.some((ends) => ends.includes(place))) return neighboursOf(place);
    const through = doors.flatMap(([inside, door]) => (place === inside ? [door] : place === door ? [inside] : []));
    return [...neighboursOf(place), ...through];
  };
  return [...routesFrom(start, range, { enter, neighbours }).keys()].slice(1);
}

/** Whether there is something in a place to go for, so that the size of the group matters. */
export const isPrize = remembered((mind, place: PlaceId): boolean => {
  const { view } = mind;
  const area = areaOf(place);
  if (isWorld(place)) return true;
  if (view.strongholds.includes(area) || (view.spice[place] ?? 0) > 0 || view.nextSpiceCard === area) return true;
  if (discoveryWorth(mind, area) > 0) return true;
  if (place === doorstep(mind, MOBILE_STRONGHOLD) && mind.seat !== 'ixians') return true;
  return mind
    .stacksIn(area)
    .some(
      (stack) =>
        stack.place === place &&
        !mind.isFriend(stack.faction) &&
        tokenStake(mind, mind.seat, stack.faction) > SET_WORTH,
    );
});
