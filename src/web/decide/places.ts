import {
  areaName,
  areaOf,
  branchOf,
  isOpen,
  isWorld,
  locationName,
  openValues,
  type PlaceField,
  type PlaceId,
  placesOf,
} from '../../rules/reference';
import { isStep, mapped, type Step, stepAt } from './draft';
import type { MapPick } from './map-pick';

export function nameOf(field: PlaceField, value: string): string {
  return field.of === 'territory' ? areaName(value) : locationName(value);
}

/** The value that a tap on the map stands for. */
export function valueAt(field: PlaceField, place: PlaceId): string {
  return field.of === 'territory' ? areaOf(place) : place;
}

/** Why a value cannot be picked, if it cannot. */
export function refusalOf(field: PlaceField, value: string): string | undefined {
  const zone = branchOf(field, value);
  return zone ? zone.blocked : (field.elsewhere ?? 'You cannot choose it now.');
}

function placesIn(field: PlaceField, value: string): readonly PlaceId[] {
  return field.of === 'territory' ? placesOf(value) : [value];
}

/** The step that the map fills in: the one that the player went back to, else the first empty one, else the last. */
export function aimedStep(steps: readonly Step<PlaceField>[], wanted?: string): Step<PlaceField> | undefined {
  return steps.find((step) => step.field.key === wanted) ?? steps.find((step) => !step.done) ?? steps.at(-1);
}

export function highlightsOf(steps: readonly Step<PlaceField>[], aimed: Step<PlaceField>): Omit<MapPick, 'onPlace'> {
  const chosen = steps.flatMap(({ field, value }) => (typeof value === 'string' ? [{ field, value }] : []));
  return {
    legal: new Set(openValues(aimed.field).flatMap((value) => placesIn(aimed.field, value))),
    selected: chosen.flatMap(({ field, value }) => placesIn(field, value)),
    route: chosen.map(({ field, value }) => field.routes?.[value]).findLast((route) => route !== undefined),
  };
}

/** Another of a prompt's ways, and its first place. */
export interface Crossing {
  action: string;
  field: PlaceField;
}

export function isAmongWorlds(field: PlaceField): boolean {
  return field.zones.every((zone) => zone.places.every(isWorld));
}

/** The first way that goes to the worlds when the present one goes to Arrakis, or the reverse. A tap there turns to it. */
export function crossingOf(steps: readonly Step[], aimed: PlaceField): Crossing | undefined {
  const action = stepAt(steps, 'action');
  if (!isStep(action, 'choice') || action.branch?.fields?.[0]?.key !== aimed.key) return undefined;
  const ways = action.field.options.filter((option) => isOpen(option) && !option.spendsCard);
  return ways
    .flatMap(({ id, fields = [] }) => fields.slice(0, 1).map((field) => ({ action: id, field: mapped(field) })))
    .find(
      (way): way is Crossing =>
        way.field.type === 'place' && way.field.key === aimed.key && isAmongWorlds(way.field) !== isAmongWorlds(aimed),
    );
}
