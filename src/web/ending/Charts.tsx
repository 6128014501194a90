import { type ReactElement, useState } from 'react';
import { FACTION_NAMES, type FactionId, type View } from '../../rules/reference';
import { factionColours, Sigil } from '../art';
import { Chart } from './Chart';
import styles from './ending.module.css';

const MEASURES = [
  ['strongholds', 'Strongholds'],
  ['forces', 'Forces on Arrakis'],
  ['spice', 'Spice'],
] as const;

export function Charts({ view: { standings, factions } }: { view: View }): ReactElement | null {
  const [picked, pick] = useState<FactionId | null>(null);
  if (standings.length === 0) return null;
  return (
    <>
      <h2>Turn by turn</h2>
      <div className={styles.legend} role="group" aria-label="Pick out one faction">
        {factions.map(({ id }) => (
          <button
            key={id}
            type="button"
            style={factionColours(id)}
            aria-pressed={picked === id}
            onClick={() => pick(picked === id ? null : id)}
          >
            <Sigil faction={id} size={20} /> {FACTION_NAMES[id]}
          </button>
        ))}
      </div>
      <div className={styles.charts}>
        {MEASURES.map(([measure, title]) => (
          <Chart
            key={measure}
            {...{ title, picked }}
            turns={standings.map(({ turn }) => turn)}
            series={factions.map(({ id }, at) => ({
              faction: id,
              values: standings.map((each) => each[measure][at] ?? 0),
            }))}
          />
        ))}
      </div>
    </>
  );
}
