import { useEffect, useEffectEvent, useState } from 'react';
import { isWorld, openValues, type PlaceField, type PlaceId } from '../../rules/reference';
import { isStep, type Step, stepAt } from './draft';
import { useMapPick } from './map-pick';
import { aimedStep, crossingOf, highlightsOf, isAmongWorlds, nameOf, refusalOf, valueAt } from './places';
import type { Form } from './useForm';

export interface Places {
  steps: Step<PlaceField>[];
  /** The key of the step that the map fills in. */
  aimed: string | undefined;
  aim(key: string): void;
  pick(field: PlaceField, value: string): void;
}

/** Ties a form's place fields to the map for as long as it has any. */
export function usePlaces(form: Form, onMap: boolean): Places {
  const [wanted, setWanted] = useState<string>();
  const all = form.steps;
  const steps = all.filter((step) => isStep(step, 'place'));
  const aimed = onMap ? aimedStep(steps, wanted) : undefined;

  function pick(field: PlaceField, value: string): void {
    const refusal = refusalOf(field, value);
    if (refusal) return form.say({ tone: 'info', text: `${nameOf(field, value)}: ${refusal}` });
    setWanted(undefined);
    form.set(field.key, value);
  }

  const touch = useEffectEvent((place: PlaceId) => {
    if (!aimed) return;
    const crossing = crossingOf(all, aimed.field);
    if (crossing && isAmongWorlds(crossing.field) === isWorld(place)) {
      const { action, field } = crossing;
      const there = valueAt(field, place);
      return refusalOf(field, there) ? pick(field, there) : form.set('action', action, { [field.key]: there });
    }
    const value = valueAt(aimed.field, place);
    const refusal = refusalOf(aimed.field, value);
    const [first] = steps;
    const origin = first && valueAt(first.field, place);
    if (!refusal || !first || !origin || first === aimed || first.value === origin || refusalOf(first.field, origin)) {
      return pick(aimed.field, value);
    }
    const remedy = { label: 'Start there', run: () => pick(first.field, origin) };
    form.say({ tone: 'info', text: `${nameOf(aimed.field, value)}: ${refusal}`, remedy });
  });

  useEffect(() => {
    const places = all.filter((step) => isStep(step, 'place'));
    if (!aimed) return;
    const { route, selected, legal: here } = highlightsOf(places, aimed);
    const crossing = crossingOf(all, aimed.field);
    const legal = new Set([...here, ...(crossing ? openValues(crossing.field).filter(isWorld) : [])]);
    // A place field draws only the first of the routes that lead there.
    const usual = (stepAt(all, 'route')?.value ?? '1') === '1';
    useMapPick.setState({
      pick: { legal, selected, route: usual ? route : undefined, onPlace: (place) => touch(place) },
    });
    return () => useMapPick.setState({ pick: null });
  }, [all, aimed]);

  return { steps, aimed: aimed?.field.key, aim: setWanted, pick };
}
