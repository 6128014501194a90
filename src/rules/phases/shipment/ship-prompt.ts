import { type Branch, type Field, isOpen, type Option } from '../../../engine';
import { type PlaceId, PLACE_IDS } from '../../board/board';
import { type AreaId, areaOf, isEnclosed, isWorld } from '../../board/location';
import type { FactionId } from '../../ids';
import { actionField, choice, offer, type Spec, zonesOf } from '../../table/asking';
import { forcesField } from '../../table/force-fields';
import {
  areAdvisors,
  areasOf,
  combined,
  type Detachment,
  reservesOf,
  size,
  stacksIn,
  stacksOf,
} from '../../table/forces';
import { cardField } from '../../table/hands';
import type { NoFieldOffer, Way } from '../../table/shipment-hooks';
import { karamasInHand } from '../../table/karama';
import { range } from '../../table/lists';
import { annexes } from '../../table/locations';
import { crowdsAlly, entryFaults, inStorm } from '../../table/occupancy';
import { garrisons, nativeOf, visitors } from '../../table/offworld';
import { unpinned } from '../../table/pinned';
import { means, pledgeFields } from '../../table/spice';
import type { Go } from '../../table/state';
import { STORM_WARNING } from '../../table/storm';
import type { Table } from '../../table/table';
import { say } from '../../text';

export const WITH_KARAMA = '-karama';
const ALLY_WARNING = 'Your ally is there. Forces that you do not move out again in this go will go to the Tanks.';

export function waysFor(t: Table, faction: FactionId): Way[] {
  const usual: Way = {
    id: 'ship',
    label: 'Ship from reserves',
    from: 'reserves',
    to: 'board',
    offPlanet: true,
    uses: [],
  };
  const ways = t.query('shipmentWays', { faction }, t.sheet(faction).reservesOnPlanet ? [] : [usual]);
  const noField = t.query('noFieldOffer', { faction }, null);
  return noField ? [...ways, ...waysByNoField(ways, noField)] : ways;
}

/** Those of the ways that can carry a token, as they do so. */
export function waysByNoField(ways: readonly Way[], noField: NoFieldOffer): Way[] {
  return ways
    .filter((way) => way.from === 'reserves' && way.offPlanet && !way.free && !way.noField)
    .map((way) => ({
      ...way,
      id: `${way.id}-no-field`,
      label: `${way.label} by No-Field`,
      uses: [...way.uses, ...noField.uses],
      noField,
    }));
}

/** The usual price of shipping one force there (SHIP-3). Null is the reserves. */
export function fareTo(to: PlaceId | null): number {
  return to && !isWorld(to) && !isEnclosed(areaOf(to)) ? 2 : 1;
}

export function rateOf(way: Way, to: PlaceId | null, half: boolean): number {
  if (way.free) return 0;
  return fareTo(to) / ((way.halfPrice ?? way.granted?.half ?? half) ? 2 : 1);
}

/** Under `oneFree`, one force rides free beside at least one that is paid for. */
export function priceOf(rate: number, count: number, oneFree = false): number {
  return Math.ceil(rate * (oneFree && count > 1 ? count - 1 : count));
}

export function freeForceOf(t: Table, faction: FactionId, way: Way, to: PlaceId | null): string | null {
  return to && !way.granted && !way.noField?.lent && !way.asOne
    ? t.query('freeForce', { faction, way, area: areaOf(to) }, null)
    : null;
}

interface Terms {
  faction: FactionId;
  way: Way;
  half: boolean;
}

/** The token is priced as one force, and is the whole shipment unless a power lets forces go beside it (RICH-29). */
function tokenCargo(
  t: Table,
  faction: FactionId,
  { company }: NoFieldOffer,
  rate: number,
  freeBy: string | null,
): Branch {
  const prices = range(0, Math.min(company.most, company.paid ? Infinity : Number(freeBy !== null)))
    .map((count) => priceOf(rate, count + 1, freeBy !== null))
    .filter((price) => price <= means(t, faction));
  if (prices.length === 0) return { blocked: `You cannot pay ${say.spice(priceOf(rate, 1))}.` };
  if (prices.length === 1) return { price: priceOf(rate, 1) };
  const beside = { label: 'Forces beside the token', min: 0, max: prices.length - 1, prices };
  return {
    fields: [forcesField(t, faction, reservesOf(t, faction), beside)],
    ...(freeBy && { hint: `Your ${freeBy} brings one force for nothing.` }),
  };
}

/** Where the shipment does not start from reserves, its free force is named apart (SKILL-78). */
function extraField(t: Table, faction: FactionId, freeBy: string): Field[] {
  const options = forcesField(t, faction, reservesOf(t, faction)).groups.map(({ id, label }) => ({ id, label }));
  if (!options[0]) return [];
  const label = `Your ${freeBy} brings one more from reserves`;
  return [choice('extra', label, [...options, { id: 'none', label: 'None' }], { initial: options[0].id })];
}

function cargo(
  t: Table,
  { faction, way }: Terms,
  group: readonly Detachment[],
  rate: number,
  freeBy: string | null = null,
): Branch {
  if (way.noField) return tokenCargo(t, faction, way.noField, rate, freeBy);
  const funds = means(t, faction);
  const oneFree = freeBy !== null && way.from === 'reserves';
  const prices = range(0, Math.min(size(combined(group)), way.asOne ?? Infinity))
    .map((count) => priceOf(rate, way.asOne ? Math.min(1, count) : count, oneFree))
    .filter((price) => price <= funds);
  if (prices.length <= 1) return { blocked: `You cannot pay ${say.spice(priceOf(rate, 1))}.` };
  const fields = [forcesField(t, faction, group, { max: prices.length - 1, prices })];
  if (oneFree) return { fields, hint: `Your ${freeBy} brings a second force for nothing.` };
  return { fields: freeBy ? [...fields, ...extraField(t, faction, freeBy)] : fields };
}

/** Whether half price and Karama can lower what it costs. */
export function isDiscountable(way: Way): boolean {
  return !way.free && !way.granted && !way.halfPrice;
}

/** Worlds are few and lie off the map, so they are picked from a list. */
function worldDestinations(t: Table, terms: Terms, group: readonly Detachment[], origin: AreaId | null): Branch {
  const { faction, way, half } = terms;
  const advisors = origin !== null && areAdvisors(t, faction, origin);
  // Reserves reach a world of their own faction only from its other one.
  const bound = (to: PlaceId): readonly Detachment[] =>
    origin === null && nativeOf(t, to) === faction
      ? garrisons(t).filter((home) => home.faction === faction && home.place !== to && size(home) > 0)
      : group;
  const mayGoHome = (to: PlaceId): boolean => way.granted !== undefined && !way.noField && bound(to).length > 0;
  const options = garrisons(t)
    .filter((home) => home.place !== origin && (home.faction !== faction || mayGoHome(home.place)))
    .map(({ place }): Option => {
      const foreign = nativeOf(t, place) !== faction;
      const blocked =
        advisors && foreign
          ? 'Advisors cannot be shipped to a foreign world.'
          : t.query('barred', { faction, area: place }, undefined);
      const branch = blocked ? { blocked } : cargo(t, terms, bound(place), rateOf(way, place, half));
      return { id: place, label: say.area(place), ...branch };
    });
  if (!options.some(isOpen)) return { blocked: options[0]?.blocked ?? 'There is no other world to ship to.' };
  return { fields: [choice('to', 'To', options)] };
}

function destinations(t: Table, terms: Terms, group: readonly Detachment[], origin: AreaId | null): Branch {
  const { faction, way, half } = terms;
  if (way.to === 'reserves') return cargo(t, terms, group, rateOf(way, null, half));
  if (way.to === 'worlds') return worldDestinations(t, terms, group, origin);
  const advisors = origin !== null && areAdvisors(t, faction, origin);
  const intoStorm = way.free !== undefined && t.query('stormEntry', { faction, by: 'shipment' }, null) !== null;
  const faultAt = entryFaults(t, faction, { advisors, intoStorm, besideAlly: true });
  const ally = t.allyOf(faction);
  const crowded = areasOf(ally ? stacksOf(t, ally) : []).filter((area) =>
    crowdsAlly(t, faction, area, areAdvisors(t, faction, area, advisors)),
  );
  const fault = (place: PlaceId): string | undefined =>
    areaOf(place) === origin
      ? 'The forces are already there.'
      : (t.query('closedToShipping', { faction, area: areaOf(place) }, undefined) ?? faultAt(place));
  const warning = (place: PlaceId): string =>
    inStorm(t, place) ? STORM_WARNING : crowded.includes(areaOf(place)) ? ALLY_WARNING : '';
  const freeBy = (place: PlaceId): string | null => freeForceOf(t, faction, way, place);
  const zones = zonesOf(
    way.free?.places ?? [...PLACE_IDS, ...annexes(t).map((each) => each.place)],
    (place) => fault(place) ?? `${rateOf(way, place, half)}${warning(place)}${freeBy(place)}`,
    (place) => {
      const [blocked, harm] = [fault(place), warning(place)];
      return blocked
        ? { blocked }
        : { ...cargo(t, terms, group, rateOf(way, place, half), freeBy(place)), ...(harm && { warning: harm }) };
    },
  );
  if (!zones.some(isOpen)) return { blocked: 'There is nowhere that you can ship to and pay for.' };
  return {
    fields: [
      { type: 'place', of: 'place', key: 'to', label: 'To', zones, ...(way.free && { elsewhere: way.free.elsewhere }) },
    ],
  };
}

function route(t: Table, terms: Terms): Branch {
  const { faction, way } = terms;
  if (way.from === 'reserves') {
    const reserves = reservesOf(t, faction);
    return size(combined(reserves)) === 0 && !way.noField
      ? { blocked: 'Your reserves are empty.' }
      : destinations(t, terms, reserves, null);
  }
  const afield = way.from === 'board' ? stacksOf(t, faction) : visitors(t).filter((each) => each.faction === faction);
  const origins = areasOf(unpinned(t, afield)).map((area): Option => {
    const group = unpinned(t, stacksIn(t, area, faction)).filter((stack) => !inStorm(t, stack.place));
    const branch =
      group.length === 0 ? { blocked: 'The storm holds your forces there.' } : destinations(t, terms, group, area);
    return { id: area, label: say.area(area), ...branch };
  });
  if (!origins.some(isOpen)) return { blocked: origins[0]?.blocked ?? 'You have no forces there that can be shipped.' };
  return { fields: [choice('from', 'From', origins, way.from === 'board' ? { of: 'territory' } : {})] };
}

function wayOption(t: Table, terms: Terms, id: string, label: string, more: Field[]): Option {
  const { blocked, fields = [] } = route(t, terms);
  const { noField, free, spendsCard, hint = noField?.hint } = terms.way;
  const option = offer(id, label, blocked, () => [
    ...(noField?.fields ?? []),
    ...fields,
    ...more,
    ...(free ? [] : pledgeFields(t, terms.faction)),
  ]);
  return { ...option, ...(hint && { hint }), ...(spendsCard && { spendsCard }) };
}

function karamaChoice(t: Table, { faction, karamaOffer }: Go): Field | null {
  const field = cardField(karamasInHand(t, faction));
  if (karamaOffer)
    field.options.unshift({
      id: 'offered',
      label: `The ${say.card(karamaOffer.card)} of ${say.faction(karamaOffer.by)}`,
    });
  return field.options.length > 0 ? field : null;
}

export function shipPrompt(t: Table, go: Go): Spec {
  const { faction } = go;
  const half = t.query('halfPrice', { faction }, null) !== null;
  const ways = waysFor(t, faction);
  const karama = karamaChoice(t, go);
  const options = ways.map((way) => wayOption(t, { faction, way, half }, way.id, way.label, []));
  for (const way of ways) {
    if (!karama || !isDiscountable(way)) continue;
    const option = wayOption(t, { faction, way, half: true }, way.id + WITH_KARAMA, `${way.label} with Karama`, [
      karama,
    ]);
    options.push({ ...option, hint: 'Half the normal price, paid to the bank.', spendsCard: true });
  }
  return {
    kind: 'ship',
    title: 'Ship forces',
    help: 'You may make one shipment, and then one move.',
    rule: 'SHIP-2',
    discreet: true,
    fallback: { action: 'pass' },
    fields: [actionField([...options, { id: 'pass', label: 'No shipment' }])],
  };
}
