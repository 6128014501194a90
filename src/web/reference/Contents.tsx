import type { ReactElement } from 'react';
import { Select } from '../ui';
import styles from './reference.module.css';

interface ContentsProps {
  /** What each of the `places` is: "Chapter". */
  label: string;
  places: { value: string; label: string }[];
  place: string;
  /** Those of the present place. */
  headings: string[];
  onPlace(place: string): void;
  onHeading(heading: string): void;
}

/** A list beside the text where there is room, and menus above it where there is not. */
export function Contents({ label, places, place, headings, onPlace, onHeading }: ContentsProps): ReactElement {
  const sections = (
    <ul>
      {headings.map((heading) => (
        <li key={heading}>
          <button type="button" onClick={() => onHeading(heading)}>
            {heading}
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <div className={styles.menus}>
        {places.length > 1 && <Select label={label} hideLabel options={places} value={place} onChange={onPlace} />}
        {headings.length > 0 && (
          <Select
            label="Section"
            hideLabel
            placeholder="Go to…"
            options={headings.map((value) => ({ value, label: value }))}
            value={undefined}
            onChange={onHeading}
          />
        )}
      </div>
      <nav className={styles.contents} aria-label="Contents">
        <ul>
          {places.map(({ value, label: name }) => (
            <li key={value}>
              <button type="button" aria-current={value === place || undefined} onClick={() => onPlace(value)}>
                {name}
              </button>
              {value === place && headings.length > 0 && sections}
            </li>
          ))}
        </ul>
      </nav>
    </>
  );
}
