import type { Flow } from '../../engine';
import type { PlaceId } from '../board/board';
import { type AreaId, areaOf, isWorld } from '../board/location';
import type { FactionId } from '../ids';
import { say } from '../text';
import type { Why } from '../view/types';
import type { Faction } from './faction';
import { distinct, sum } from './lists';
import { garrisons, nativeOf, offworldStacks, visitors } from './offworld';
import { FORCE_TYPES, type Forces, type ForceType, type Stack } from './state';
import type { Table } from './table';

export const FORCES_PER_FACTION = 20;

/** A place, `reserves` or `tanks`. */
export type Spot = PlaceId;

export type Cause =
  | 'setup'
  | 'shipment'
  | 'move'
  | 'ride'
  | 'sent'
  | 'revival'
  | 'replacement'
  | 'retreat'
  | 'reveal'
  | 'storm'
  | 'worm'
  | 'card'
  | 'battle'
  | 'ally';

/** Forces that come by these causes do not enter the territory (ECAZ-5). */
const NOT_ENTRIES: readonly Cause[] = ['setup', 'replacement', 'retreat', 'reveal'];

/** One faction's entry into one area (ECAZ-4). Passing through and changing sector are not entries. */
export interface Arrival {
  faction: FactionId;
  area: AreaId;
  cause: Cause;
  /** How many forces came. */
  count: number;
  /** It had forces there already. */
  joined: boolean;
}

/** Some of one faction's forces, and where they are. */
export interface Detachment extends Forces {
  place: Spot;
}

export interface Transfer {
  faction: FactionId;
  from: Spot;
  to: Spot;
  forces: Forces;
  /** They land as advisors, unless they join forces of their own. */
  advisors?: boolean;
}

export function isOnBoard(spot: Spot): boolean {
  return spot !== 'reserves' && spot !== 'tanks';
}

export function size(forces: Forces): number {
  return forces.normal + forces.elite;
}

export function combined(groups: readonly Forces[]): Forces {
  const all = { normal: sum(groups.map((each) => each.normal)), elite: sum(groups.map((each) => each.elite)) };
  return groups.some((each) => each.noField) ? { ...all, noField: true } : all;
}

export const NO_FIELD: Forces = { normal: 1, elite: 0, noField: true };

/** The same group without its No-Field token. */
export function realForces<Group extends Forces>({ noField, ...rest }: Group): Omit<Group, 'noField'> {
  return { ...rest, normal: rest.normal - (noField ? 1 : 0) };
}

/** Where its No-Field token lies face down, if anywhere. */
export function noFieldStacks(t: Table, faction: FactionId): Stack[] {
  return [...t.state.stacks, ...visitors(t)].filter((stack) => stack.noField && stack.faction === faction);
}

/** How many forces the faction's No-Field token would bring if it were revealed now (RICH-35). This is secret. */
export function noFieldYield(t: Table, faction: FactionId): number {
  return Math.min(t.query('noFieldValue', { faction }, 0), t.of(faction).reserves.normal);
}

/** Its forces on Arrakis. */
export function stacksOf(t: Table, faction: FactionId): Stack[] {
  return t.state.stacks.filter((stack) => stack.faction === faction);
}

export function stacksIn(t: Table, area: AreaId, faction?: FactionId): Stack[] {
  const all = isWorld(area) ? offworldStacks(t) : t.state.stacks;
  return all.filter((stack) => (!faction || stack.faction === faction) && areaOf(stack.place) === area);
}

export function areasOf(stacks: readonly Detachment[]): AreaId[] {
  return distinct(stacks.map((stack) => areaOf(stack.place)));
}

export function offBoard(t: Table, faction: FactionId, spot: 'reserves' | 'tanks'): Detachment {
  return { place: spot, ...t.of(faction)[spot] };
}

/** Its reserves, world by world if forces of one type stand on several (HOME-12). */
export function reservesOf(t: Table, faction: FactionId): Detachment[] {
  const homes = garrisons(t).filter((each) => each.faction === faction);
  const split = FORCE_TYPES.some((type) => only(type, homes).length > 1);
  return split ? homes : [offBoard(t, faction, 'reserves')];
}

/** Whether its forces in the area are advisors. Newcomers take the side of those there (BG-22), or keep the one they `came` with. */
export function areAdvisors(t: Table, faction: FactionId, area: AreaId, came = false): boolean {
  return stacksIn(t, area, faction)[0]?.advisors ?? came;
}

/** Forces in words, under the names that a faction's sheet gives them. */
export function forcesInWords(sheet: Pick<Faction, 'eliteName' | 'forceKinds'>, forces: Forces): string {
  if (forces.noField)
    return `${size(forces) > 1 ? `${forcesInWords(sheet, realForces(forces))} and ` : ''}a No-Field token`;
  const [{ eliteName, forceKinds }, { normal, elite }] = [sheet, forces];
  const ordinary = say.count(normal, forceKinds?.normal ?? 'force');
  const elites = forceKinds ? say.count(elite, forceKinds.elite) : `${elite} ${eliteName}`;
  if (elite === 0) return ordinary;
  return normal === 0 ? elites : `${ordinary} and ${elites}`;
}

export function describeForces(t: Table, faction: FactionId, forces: Forces): string {
  return forcesInWords(t.sheet(faction), forces);
}

/** What its forces of each type are called in a label. */
export function forceNames(t: Table, faction: FactionId): Record<ForceType, string> {
  const { eliteName, forceKinds } = t.sheet(faction);
  if (!forceKinds) return { normal: 'Forces', elite: eliteName ?? 'Forces' };
  const label = (kind: string): string => `${kind.charAt(0).toUpperCase()}${kind.slice(1)}s`;
  return { normal: label(forceKinds.normal), elite: label(forceKinds.elite) };
}

/** The forces of one type in these groups. */
export function only(type: ForceType, groups: readonly Detachment[]): Detachment[] {
  return groups
    .filter((each) => each[type] > 0)
    .map((each) => ({
      place: each.place,
      normal: 0,
      elite: 0,
      [type]: each[type],
      ...(type === 'normal' && each.noField && { noField: true }),
    }));
}

function forcesAt(t: Table, faction: FactionId, spot: Spot, advisors: boolean): Forces {
  if (spot === 'reserves' || spot === 'tanks') return t.of(faction)[spot];
  if (isWorld(spot) && nativeOf(t, spot) === faction) return t.of(faction).reserves;
  const stacks = isWorld(spot) ? (t.state.memory.visitors ??= []) : t.state.stacks;
  const found = stacks.find((stack) => stack.faction === faction && stack.place === spot);
  if (found) return found;
  const stack = {
    faction,
    place: spot,
    normal: 0,
    elite: 0,
    advisors: !isWorld(spot) && areAdvisors(t, faction, areaOf(spot), advisors),
  };
  stacks.push(stack);
  return stack;
}

/** A group takes the token of its place along if it names it, or leaves no other ordinary force behind. */
function takesNoField(source: Forces | undefined, group: Forces): boolean {
  return group.noField === true || (source?.noField === true && group.normal === source.normal);
}

/** Off the board a No-Field token is no force, so it goes back unrevealed and takes nothing with it (RICH-37). */
function shift(t: Table, { faction, from, to, forces, advisors = false }: Transfer): void {
  const [source, target] = [forcesAt(t, faction, from, false), forcesAt(t, faction, to, advisors)];
  const token = takesNoField(source, forces);
  const real = { ...forces, normal: forces.normal - Number(token) };
  const [leaving, landing] = ['place' in source ? forces : real, 'place' in target ? forces : real];
  if (token && to === 'tanks') throw new Error('A No-Field token must be revealed before its forces die.');
  for (const type of FORCE_TYPES) {
    if (source[type] < leaving[type]) throw new Error(`${faction} lack those forces in ${from}.`);
    source[type] -= leaving[type];
    target[type] += landing[type];
  }
  if (token) delete source.noField;
  if (token && 'place' in target) target.noField = true;
}

/** Whether the forces come from outside the area that they land in. */
export function enters({ from, to }: Transfer): boolean {
  return isOnBoard(to) && !isWorld(to) && (!isOnBoard(from) || areaOf(from) !== areaOf(to));
}

function arrivalsOf(t: Table, cause: Cause, transfers: readonly Transfer[]): Arrival[] {
  if (NOT_ENTRIES.includes(cause)) return [];
  const arrivals: Arrival[] = [];
  for (const { faction, to, forces } of transfers.filter(enters)) {
    const area = areaOf(to);
    const same = arrivals.find((each) => each.faction === faction && each.area === area);
    if (same) same.count += size(forces);
    else arrivals.push({ faction, area, cause, count: size(forces), joined: stacksIn(t, area, faction).length > 0 });
  }
  return arrivals;
}

/** The reactions to every kind of entry, in the order of ECAZ-6. `accompany` is what a shipment brings with it. */
export function* reactToEntry(t: Table, arrivals: readonly Arrival[], accompany?: () => Flow): Flow {
  for (const arrival of arrivals) yield* t.emit('arrived', arrival);
  const { order } = t.state;
  const triggers = arrivals.flatMap((arrival) =>
    t.query('triggers', { arrival }, []).toSorted((a, b) => order.indexOf(a.owner) - order.indexOf(b.owner)),
  );
  if (accompany) yield* accompany();
  for (const trigger of triggers) yield* trigger.run();
}

/** Every force changes place through here. Transfers given together happen as one event. */
export function* transfer(t: Table, cause: Cause, all: readonly Transfer[], accompany?: () => Flow): Flow {
  const transfers = all.filter((each) => size(each.forces) > 0);
  const arrivals = arrivalsOf(t, cause, transfers);

  for (const each of transfers) shift(t, each);
  t.state.stacks = t.state.stacks.filter((stack) => size(stack) > 0);
  if (t.state.memory.visitors) t.state.memory.visitors = visitors(t).filter((stack) => size(stack) > 0);

  if (transfers.length > 0) yield* t.emit('forcesMoved', { cause, transfers });
  yield* reactToEntry(t, arrivals, accompany);
}

export function transfersOf(faction: FactionId, group: readonly Detachment[], to: Spot, advisors = false): Transfer[] {
  return group.map((each) => ({ faction, from: each.place, to, forces: combined([each]), advisors }));
}

/** Replaces any No-Field token among these stacks with its forces (RICH-35), and says how many came. */
export function* revealNoField(t: Table, among: readonly Stack[], rule = 'RICH-35'): Flow<number> {
  const stack = among.find((each) => each.noField);
  if (!stack) return 0;
  const { faction, place } = stack;
  const forces = { normal: noFieldYield(t, faction), elite: 0 };
  const token = `The No-Field token of ${say.faction(faction)} ${say.inPlace(place)}`;
  t.log(
    `${token} was revealed as the ${t.query('noFieldValue', { faction }, 0)}, and brought ${describeForces(t, faction, forces)}.`,
    {
      rule,
      ...(forces.normal > 0 && { cue: { type: 'forces', faction, from: null, to: place } }),
    },
  );
  yield* transfer(t, 'reveal', [
    { faction, from: place, to: 'reserves', forces: NO_FIELD },
    { faction, from: 'reserves', to: place, forces },
  ]);
  return forces.normal;
}

type Victim = Detachment & { faction: FactionId };

/** The real forces that die when these do, since a No-Field token among them is revealed first (RICH-36). */
function* exposed(t: Table, victims: readonly Victim[]): Flow<Victim[]> {
  const real: Victim[] = [];
  for (const { faction, place, ...group } of victims.map((each) => ({ ...each }))) {
    const there = noFieldStacks(t, faction).filter((stack) => stack.place === place);
    const gain = takesNoField(there[0], group) ? (yield* revealNoField(t, there, 'RICH-36')) - 1 : 0;
    real.push({ faction, place, normal: group.normal + gain, elite: group.elite });
  }
  return real;
}

/** Sends forces to the Tanks as one event. `why` ends each line of the log: "to the storm". */
export function* destroy(
  t: Table,
  cause: Cause,
  victims: readonly Victim[],
  how: string,
  rule: string,
  reasons?: (faction: FactionId, place: PlaceId) => ReturnType<Why>,
): Flow {
  const lost = (yield* exposed(t, victims)).filter((each) => size(each) > 0);
  for (const { faction, place, ...forces } of lost) {
    t.log(`${say.faction(faction)} lost ${describeForces(t, faction, forces)} ${say.inPlace(place)} ${how}.`, {
      rule,
      why: reasons && (() => reasons(faction, place)),
      cue: { type: 'forces', faction, from: place, to: null },
    });
  }
  yield* transfer(
    t,
    cause,
    lost.flatMap((each) => transfersOf(each.faction, [each], 'tanks')),
  );
}
