import { List } from 'lucide-react';
import type { ReactElement } from 'react';
import { isOpen, type PlaceField, plainText } from '../../../rules/reference';
import { Select } from '../../ui';
import type { Step } from '../draft';
import { Hint } from '../Frame';
import { isAmongWorlds, nameOf } from '../places';
import type { Places } from '../usePlaces';
import styles from './fields.module.css';

function listOf(field: PlaceField): { value: string; label: string }[] {
  const values = field.zones.filter(isOpen).flatMap((zone) => zone.places);
  return values
    .map((value) => ({ value, label: nameOf(field, value) }))
    .sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
}

function PlaceInput({ places, step }: { places: Places; step: Step<PlaceField> }): ReactElement {
  const { field } = step;
  const value = typeof step.value === 'string' ? step.value : undefined;
  const label = plainText(field.label);
  const options = listOf(field);
  if (!places.aimed) return <Select {...{ label, options, value }} onChange={(id) => places.pick(field, id)} />;
  const aimed = places.aimed === field.key;
  return (
    <div className={styles.place} data-field={field.key} data-aimed={aimed || undefined}>
      <button type="button" aria-pressed={aimed} onClick={() => places.aim(field.key)}>
        <small>{label}</small>
        <span data-empty={!value || undefined}>
          {value
            ? nameOf(field, value).replace('(sector ', '(sector\u00a0')
            : isAmongWorlds(field)
              ? 'Tap a world'
              : 'Tap the map'}
        </span>
      </button>
      <span className={styles.placeList}>
        <List size={20} aria-hidden />
        <select
          aria-label={`${label}: choose from a list`}
          value={value ?? ''}
          onChange={(event) => places.pick(field, event.target.value)}
        >
          <option value="" disabled>
            {label}
          </option>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      </span>
    </div>
  );
}

/** All of a form's places side by side, so that an origin and a destination take one row. */
export function PlaceInputs({ places }: { places: Places }): ReactElement {
  const hints = places.steps.flatMap((step) => step.branch?.hint ?? []);
  return (
    <div className={styles.field}>
      <div className={styles.places}>
        {places.steps.map((step) => (
          <PlaceInput key={step.field.key} places={places} step={step} />
        ))}
      </div>
      {hints.length > 0 && <Hint text={hints.join(' ')} />}
    </div>
  );
}
