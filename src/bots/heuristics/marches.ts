// The ways to take a group of forces somewhere, shared by shipments, moves and worm rides.
import {
  type Answer,
  type AreaId,
  areaOf,
  type Branch,
  type Counts,
  type CountsField,
  type Forces,
  type ForceType,
  isInSector,
  isOpen,
  isWorld,
  type PlaceId,
  size,
  type Stack,
} from '../../rules/reference';
import { elitesFirst, fieldOf, offers, take } from './answering';
import { stormRisk } from './beliefs';
import { isPrize } from './geography';
import type { Mind } from './mind';
import { type Unveiled, USUAL_TOKEN } from './no-fields';
import type { Position } from './outlook';
import { worldAt } from './worlds';

export interface March {
  /** The part of an answer that orders it. Few of the marches that are weighed are ever ordered. */
  answer: () => Answer;
  /** Where the answer says that it starts, if it has to say. */
  from?: string;
  /** Null for the reserves. */
  to: PlaceId | null;
  price: number;
  /** Where it leaves the bot, before the price is paid. */
  after: Position;
}

/** Pieces of one kind from one place, or from the reserves. */
export interface Draft {
  place: PlaceId | undefined;
  kind: ForceType | 'no-field';
  count: number;
}

function draftOf(group: string, count: number): Draft {
  const slash = group.lastIndexOf('/');
  const kind = group.endsWith('elite') ? 'elite' : group.endsWith('no-field') ? 'no-field' : 'normal';
  return { place: slash < 0 ? undefined : group.slice(0, slash), kind, count };
}

/** The position once these forces have gone to a place, or to the reserves. Half are lost on entering the storm. */
export function marched(mind: Mind, position: Position, group: Counts, to: PlaceId | null): Position {
  const drafts = Object.entries(group).map(([id, count]) => draftOf(id, count));
  return drafted(mind, position, drafts, to);
}

/** The same for the first `most` pieces of some drafts. Stacks that do not change are shared with the old position. */
export function drafted(
  mind: Mind,
  position: Position,
  drafts: readonly Draft[],
  bound: PlaceId | null,
  most = Infinity,
): Position {
  const to = bound && isWorld(bound) && worldAt(mind, bound)?.native === mind.seat ? null : bound;
  const stacks: Unveiled[] = [];
  const reserves = { normal: position.reserves.normal, elite: position.reserves.elite };
  const moving: Forces = { normal: 0, elite: 0 };
  let advisors = false;
  for (const stack of position.stacks) stacks.push(stack);
  for (const { place, kind, count } of drafts) {
    const pieces = Math.min(count, most);
    if (pieces === 0) continue;
    most -= pieces;
    const at = indexOf(stacks, place);
    const stack = at < 0 ? undefined : stacks[at];
    const elite = kind === 'elite' ? pieces : 0;
    const normal = kind === 'no-field' ? (stack?.veiled ?? 1) : pieces - elite;
    if (stack) stacks[at] = resized(stack, -normal, -elite);
    else add(reserves, -normal, -elite);
    add(moving, normal, elite);
    advisors ||= stack?.advisors ?? false;
  }
  if (to && isInSector(to, mind.view.storm.sector)) {
    const survivors = Math.floor(size(moving) / 2);
    moving.elite = Math.min(moving.elite, survivors);
    moving.normal = survivors - moving.elite;
  }
  const at = indexOf(stacks, to);
  if (!to) add(reserves, moving.normal, moving.elite);
  else if (at >= 0) stacks[at] = resized(stacks[at] as Stack, moving.normal, moving.elite);
  else {
    // Only advisors have a side to match.
    if (advisors || stacks.some((each) => each.advisors))
      advisors = stacks.find((each) => areaOf(each.place) === areaOf(to))?.advisors ?? advisors;
    stacks.push({ faction: mind.seat, place: to, normal: moving.normal, elite: moving.elite, advisors });
  }
  return {
    stacks: stacks.some(isEmpty) ? stacks.filter((each) => !isEmpty(each)) : stacks,
    reserves,
    spice: position.spice,
  };
}

function indexOf(stacks: readonly Stack[], place: PlaceId | null | undefined): number {
  for (let at = 0; place && at < stacks.length; at++) if (stacks[at]?.place === place) return at;
  return -1;
}

function isEmpty(stack: Stack): boolean {
  return size(stack) <= 0;
}

function add(forces: Forces, normal: number, elite: number): void {
  forces.normal += normal;
  forces.elite += elite;
}

function resized(
  { faction, place, normal, elite, advisors, veiled }: Unveiled,
  more: number,
  elites: number,
): Unveiled {
  const stack = { faction, place, normal: normal + more, elite: elite + elites, advisors };
  return veiled ? { ...stack, veiled } : stack;
}

/** The position with the bot's forces in one area turned into advisors or fighters. */
export function flipped(position: Position, area: string, advisors: boolean): Position {
  const stacks = position.stacks.map((stack) => (areaOf(stack.place) === area ? { ...stack, advisors } : stack));
  return { ...position, stacks };
}

/** A place on offer, with the zone or option that says what else is asked. */
interface Destination {
  id: PlaceId;
  zone: Branch;
}

function destinations(branch: Branch, wanted: (place: PlaceId, zone: Branch) => boolean): Destination[] {
  const found: Destination[] = [];
  for (const zone of fieldOf(branch, 'choice', 'to')?.options ?? [])
    if (isOpen(zone) && wanted(zone.id, zone)) found.push({ id: zone.id, zone });
  for (const zone of fieldOf(branch, 'place', 'to')?.zones ?? [])
    if (isOpen(zone)) for (const id of zone.places) if (wanted(id, zone)) found.push({ id, zone });
  return found;
}

/** Of each territory's places only those with a prize, and the one that is safest from the storm, are worth a look. */
function shortlist(mind: Mind, places: readonly Destination[]): Destination[] {
  const safest = new Map<AreaId, PlaceId>();
  for (const { id } of places) {
    const area = areaOf(id);
    const rival = safest.get(area);
    if (!rival || stormRisk(mind, id) < stormRisk(mind, rival)) safest.set(area, id);
  }
  return places.filter(({ id }) => safest.get(areaOf(id)) === id || isPrize(mind, id));
}

function groupSizes(least: number, most: number, every: boolean): number[] {
  const sizes = [];
  for (let count = Math.max(1, least); count <= most; count++)
    if (every || count === most || count === Math.ceil(most / 2)) sizes.push(count);
  return sizes;
}

/** All that a field offers, in the order in which `take` would take it. */
function draftsIn(field: CountsField | undefined): Draft[] {
  return Object.entries(field ? take(field, field.max, elitesFirst) : {}).map(([id, count]) => draftOf(id, count));
}

/** Gathers the marches that a prompt offers from one position. */
class Marches {
  readonly found: March[] = [];
  /** Many destinations share a field. */
  private readonly drafts = new Map<CountsField, Draft[]>();

  constructor(
    private readonly mind: Mind,
    private readonly position: Position,
  ) {}

  add(branch: Branch, from: string | undefined, to: PlaceId | null, party?: string): void {
    const { mind, position } = this;
    const parties = fieldOf(branch, 'choice', 'party')?.options.filter(isOpen) ?? [];
    for (const each of parties) this.add(each, from, to, each.id);
    const field = fieldOf(branch, 'counts', 'forces');
    if (!field || parties.length > 0) return;
    const rest = fieldOf(branch, 'counts', 'followers');
    const drafts = this.drafts.get(field) ?? [...draftsIn(field), ...draftsIn(rest)];
    this.drafts.set(field, drafts);
    for (const count of groupSizes(field.min, field.max + (rest?.max ?? 0), to === null || isPrize(mind, to))) {
      const leading = Math.min(count, field.max);
      const answer = (): Answer => ({
        ...(from && { from }),
        ...(to && { to }),
        ...(party && { party }),
        forces: take(field, leading, elitesFirst),
        ...(rest && { followers: take(rest, count - leading, elitesFirst) }),
      });
      const after = drafted(mind, position, drafts, to, count);
      this.found.push({ answer, from, to, price: field.prices?.[leading] ?? 0, after });
    }
  }
}

/** The shipments of each token that a way offers. One that must be asked for is taken to be a usual one. */
export function tokenMarches(
  mind: Mind,
  position: Position,
  way: Branch,
  wanted: (place: PlaceId) => boolean,
): March[] {
  const own = offers(way, 'token').map((token) => {
    // A second token, which is revealed at once, brings its forces too.
    const shown = offers(token, 'shown').at(-1)?.id;
    return { value: Number(token.id) + Number(shown ?? 0), named: { token: token.id, ...(shown && { shown }) } };
  });
  const places = destinations(way, (id, { warning }) => !warning && wanted(id));
  return (own.length > 0 ? own : [{ value: USUAL_TOKEN, named: {} }]).flatMap(({ value, named }) => {
    const { normal, elite } = position.reserves;
    const brought = Math.min(value, normal);
    // An empty token of its own stands in for a force that it does not have.
    const phantom = brought === 0 && own.length > 0 ? 1 : 0;
    const start = { ...position, reserves: { normal: normal + phantom, elite } };
    return shortlist(mind, places).flatMap(({ id, zone }) => {
      const prices = fieldOf(zone, 'counts', 'forces')?.prices ?? [zone.price ?? 0];
      return prices.slice(0, normal - brought + 1).map((price, beside) => ({
        answer: () => ({ ...named, to: id, ...(beside > 0 && { forces: { normal: beside } }) }),
        to: id,
        price,
        after: marched(mind, start, { normal: brought + phantom + beside }, id),
      }));
    });
  });
}

/** The marches that one option of a prompt offers, through its `from`, `to` and `forces`. */
export function marchesIn(
  mind: Mind,
  position: Position,
  option: Branch,
  wanted = (_place: PlaceId): boolean => true,
): March[] {
  const marches = new Marches(mind, position);
  const { sector } = mind.view.storm;
  const startAt = (branch: Branch, from?: string): void => {
    if (!fieldOf(branch, 'place', 'to') && !fieldOf(branch, 'choice', 'to')) marches.add(branch, from, null);
    // The one warning that can be worth ignoring is the storm's, whose toll `marched` takes.
    const places = destinations(branch, (id, { warning }) =>
      warning ? isInSector(id, sector) && isPrize(mind, id) : wanted(id),
    );
    for (const { id, zone } of shortlist(mind, places)) marches.add(zone, from, id);
  };
  const origins = offers(option, 'from');
  for (const origin of origins) startAt(origin, origin.id);
  if (origins.length === 0) startAt(option);
  return marches.found;
}
