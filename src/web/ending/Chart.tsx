import { type ReactElement, useId } from 'react';
import { FACTION_NAMES, type FactionId } from '../../rules/reference';
import { factionColours, Sigil } from '../art';
import styles from './ending.module.css';
import { spread, ticksUpTo } from './scale';

export interface Series {
  faction: FactionId;
  /** One for each turn. */
  values: number[];
}

interface Props {
  title: string;
  turns: number[];
  series: Series[];
  /** The others are dimmed. */
  picked: FactionId | null;
}

const [WIDTH, HEIGHT] = [340, 200];
const PLOT = { left: 28, right: 300, top: 12, bottom: 174 };
const SIGIL = 17;
/** Lines with equal figures run side by side, this far apart. */
const LANE = 1.6;

function Figures({ title, turns, series }: Props): ReactElement {
  return (
    <details className={styles.figures}>
      <summary>Figures</summary>
      <div role="region" aria-label={`${title}, as a table`} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Turn</th>
              {series.map(({ faction }) => (
                <th key={faction} scope="col">
                  <Sigil faction={faction} size={20} label={FACTION_NAMES[faction]} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {turns.map((turn, at) => (
              <tr key={at}>
                <th scope="row">{turn}</th>
                {series.map(({ faction, values }) => (
                  <td key={faction}>{values[at]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}

/** A line for each faction, which ends in its sigil. */
export function Chart(props: Props): ReactElement {
  const { title, turns, series, picked } = props;
  const id = useId();
  const ticks = ticksUpTo(Math.max(...series.flatMap(({ values }) => values)));
  const top = ticks.at(-1) ?? 1;
  const x = (at: number): number =>
    turns.length > 1 ? PLOT.left + 8 + ((PLOT.right - PLOT.left - 8) * at) / (turns.length - 1) : PLOT.right;
  const y = (value: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / top;
  const lines = series.map(({ values }, lane) =>
    values.map((value) => y(value) + (lane - (series.length - 1) / 2) * LANE),
  );
  const ends = spread(
    lines.map((line) => line.at(-1) ?? 0),
    SIGIL + 1,
    [SIGIL / 2, HEIGHT - SIGIL / 2],
  );
  const finals = series.map(({ faction, values }) => `${FACTION_NAMES[faction]} ${values.at(-1)}`).join(', ');
  return (
    <figure className={styles.chart} aria-labelledby={id}>
      <figcaption id={id}>{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${title} by turn. At the end: ${finals}.`}>
        {ticks.map((tick) => (
          <g key={tick}>
            <path className={styles.rule} d={`M${PLOT.left} ${y(tick)}H${PLOT.right}`} />
            <text x={PLOT.left - 6} y={y(tick) + 4} textAnchor="end">
              {tick}
            </text>
          </g>
        ))}
        <text x={0} y={HEIGHT - 6}>
          Turn
        </text>
        {turns.map((turn, at) => (
          <text key={at} x={x(at)} y={HEIGHT - 6} textAnchor="middle">
            {turn}
          </text>
        ))}
        {series.map(({ faction }, lane) => {
          const [line = [], end = 0] = [lines[lane], ends[lane]];
          return (
            <g
              key={faction}
              className={styles.line}
              style={factionColours(faction)}
              data-dim={(picked && picked !== faction) || undefined}
            >
              <polyline points={line.map((height, at) => `${x(at)},${height}`).join(' ')} />
              <path d={`M${PLOT.right} ${line.at(-1)}L${WIDTH - SIGIL - 3} ${end}`} />
              {line.map((height, at) => (
                <circle key={at} cx={x(at)} cy={height} r={2.4} />
              ))}
              <g transform={`translate(${WIDTH - SIGIL - 2} ${end - SIGIL / 2})`}>
                <Sigil faction={faction} size={SIGIL} />
              </g>
            </g>
          );
        })}
      </svg>
      <Figures {...props} />
    </figure>
  );
}
