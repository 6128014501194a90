// The ways to take a group of forces somewhere, shared by shipments, moves and worm rides.
import {
  type Answer,
  areaOf,
  type Branch,
  type Counts,
  type CountsField,
  type Forces,
  type ForceType,
  isInSector,
  type PlaceId,
  size,
  type Stack,
  total,
} from '../../rules/reference';
import { elitesFirst, fieldOf, offers, take } from './answering';
import { stormRisk } from './beliefs';
import { hasSkill, holdsCity, isPrize, placesInReach, reachOf } from './geography';
import { bestOf, type Mind } from './mind';
import { type Unveiled, USUAL_TOKEN } from './no-fields';
import type { Outlook, Position } from './outlook';
import { worldAt } from './worlds';

export interface March {
  /** The part of an answer that orders it. */
  answer: Answer;
  /** Null for the reserves. */
  to: PlaceId | null;
  price: number;
  /** Where it leaves the bot, before the price is paid. */
  after: Position;
}

/** The position once these forces have gone to a place, or to the reserves. Half are lost on entering the storm. */
export function marched(mind: Mind, position: Position, group: Counts, bound: PlaceId | null): Position {
  const to = bound && worldAt(mind, bound)?.native === mind.seat ? null : bound;
  const stacks = position.stacks.map((stack): Unveiled => ({ ...stack }));
  const reserves = { ...position.reserves };
  const moving: Forces = { normal: 0, elite: 0 };
  let advisors = false;
  for (const [id, pieces] of Object.entries(group)) {
    const [kind, place] = id.split('/').reverse() as [ForceType | 'no-field', PlaceId?];
    const stack = stacks.find((each) => each.place === place);
    const [type, count] = kind === 'no-field' ? (['normal', stack?.veiled ?? 1] as const) : [kind, pieces];
    (stack ?? reserves)[type] -= count;
    moving[type] += count;
    advisors ||= stack?.advisors ?? false;
  }
  if (to && isInSector(to, mind.view.storm.sector)) {
    const survivors = Math.floor(size(moving) / 2);
    moving.elite = Math.min(moving.elite, survivors);
    moving.normal = survivors - moving.elite;
  }
  let target: Forces | undefined = to ? stacks.find((each) => each.place === to) : reserves;
  if (to && !target) {
    advisors = stacks.find((each) => areaOf(each.place) === areaOf(to))?.advisors ?? advisors;
    const stack = { faction: mind.seat, place: to, normal: 0, elite: 0, advisors };
    stacks.push(stack);
    target = stack;
  }
  if (target) Object.assign(target, { normal: target.normal + moving.normal, elite: target.elite + moving.elite });
  return { ...position, reserves, stacks: stacks.filter((stack) => size(stack) > 0) };
}

/** The position with the bot's forces in one area turned into advisors or fighters. */
export function flipped(position: Position, area: string, advisors: boolean): Position {
  const stacks = position.stacks.map((stack) => (areaOf(stack.place) === area ? { ...stack, advisors } : stack));
  return { ...position, stacks };
}

/** Of each territory's places only those with a prize, and the one that is safest from the storm, are worth a look. */
function shortlist<T extends { id: PlaceId }>(mind: Mind, places: readonly T[]): T[] {
  const safest = new Map<string, T>();
  for (const each of places) {
    const rival = safest.get(areaOf(each.id));
    if (!rival || stormRisk(mind, each.id) < stormRisk(mind, rival.id)) safest.set(areaOf(each.id), each);
  }
  return places.filter((each) => isPrize(mind, each.id) || safest.get(areaOf(each.id)) === each);
}

function groupSizes(field: CountsField, every: boolean): number[] {
  const sizes = Array.from({ length: field.max }, (_, at) => at + 1).filter((count) => count >= field.min);
  return every ? sizes : sizes.filter((count) => count === field.max || count === Math.ceil(field.max / 2));
}

function marchesTo(mind: Mind, position: Position, branch: Branch, to: PlaceId | null, answer: Answer): March[] {
  const parties = offers(branch, 'party');
  if (parties.length > 0)
    return parties.flatMap((party) => marchesTo(mind, position, party, to, { ...answer, party: party.id }));
  const [field, rest] = ['forces', 'followers'].map((key) => fieldOf(branch, 'counts', key));
  if (!field) return [];
  return groupSizes({ ...field, max: field.max + (rest?.max ?? 0) }, to === null || isPrize(mind, to)).map((count) => {
    const forces = take(field, count, elitesFirst);
    const followers = rest && take(rest, count - total(forces), elitesFirst);
    const after = marched(mind, position, { ...forces, ...followers }, to);
    return {
      answer: { ...answer, forces, ...(followers && { followers }) },
      to,
      price: field.prices?.[total(forces)] ?? 0,
      after,
    };
  });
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
  const places = offers(way, 'to').filter(({ id, warning }) => !warning && wanted(id));
  return (own.length > 0 ? own : [{ value: USUAL_TOKEN, named: {} }]).flatMap(({ value, named }) => {
    const { normal, elite } = position.reserves;
    const brought = Math.min(value, normal);
    // An empty token of its own stands in for a force that it does not have.
    const phantom = brought === 0 && own.length > 0 ? 1 : 0;
    const start = { ...position, reserves: { normal: normal + phantom, elite } };
    return shortlist(mind, places).flatMap((zone) => {
      const prices = fieldOf(zone, 'counts', 'forces')?.prices ?? [zone.price ?? 0];
      return prices.slice(0, normal - brought + 1).map((price, beside) => ({
        answer: { ...named, to: zone.id, ...(beside > 0 && { forces: { normal: beside } }) },
        to: zone.id,
        price,
        after: marched(mind, start, { normal: brought + phantom + beside }, zone.id),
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
  const origins = offers(option, 'from');
  const starts =
    origins.length > 0 ? origins.map((each) => [each, { from: each.id }] as const) : [[option, {}] as const];
  return starts.flatMap(([branch, answer]) => {
    if (!fieldOf(branch, 'place', 'to') && !fieldOf(branch, 'choice', 'to'))
      return marchesTo(mind, position, branch, null, answer);
    // The one warning that can be worth ignoring is the storm's, whose toll `marched` takes.
    const places = offers(branch, 'to').filter(({ id, warning }) =>
      warning ? isInSector(id, mind.view.storm.sector) && isPrize(mind, id) : wanted(id),
    );
    return shortlist(mind, places).flatMap((each) =>
      marchesTo(mind, position, each, each.id, { ...answer, to: each.id }),
    );
  });
}

/** Plans ahead for a move whose prompt is not open yet. */
export class NextMove {
  private readonly reaches = new Map<string, PlaceId[]>();

  constructor(
    private readonly mind: Mind,
    private readonly outlook: Outlook,
  ) {}

  /** The score after the best move towards a prize, or after none. A card may give `extra` range. */
  score(position: Position, extra = 0): number {
    const { mind, outlook } = this;
    const flying = holdsCity(position.stacks);
    const results = position.stacks.flatMap((stack) =>
      this.prizesFrom(stack.place, this.range(stack, flying) + extra).flatMap((to) =>
        parts(stack).map((group) => marched(mind, position, group, to)),
      ),
    );
    return outlook.score(bestOf([position, ...results], (each) => outlook.score(each)) ?? position);
  }

  private range(stack: Stack, flying: boolean): number {
    const usual = reachOf(stack, flying && !stack.advisors);
    return hasSkill(this.mind, 'planetologist') ? Math.min(3, usual + 1) : usual;
  }

  private prizesFrom(start: PlaceId, range: number): PlaceId[] {
    const key = `${start}/${range}`;
    const prizes =
      this.reaches.get(key) ?? placesInReach(this.mind, start, range).filter((place) => isPrize(this.mind, place));
    this.reaches.set(key, prizes);
    return prizes;
  }
}

/** The whole stack, all but a sentry or a guard, half, and a party to gather spice. */
function parts(stack: Stack): Counts[] {
  const all = size(stack);
  return [...new Set([all, all - 1, all - 3, Math.ceil(all / 2), Math.min(3, all)])]
    .filter((count) => count > 0)
    .map((count) => {
      const elite = Math.min(count, stack.elite);
      return { [`${stack.place}/elite`]: elite, [`${stack.place}/normal`]: count - elite };
    });
}
