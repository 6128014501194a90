import type { ReactElement } from 'react';
import { FACTION_NAMES, type NexusCardId } from '../../rules/reference';
import { factionColours } from './faction';
import { labelled } from './labelled';
import { SigilGlyph } from './Sigil';

/** One knot for each of a card's three modes. */
const KNOTS = [0, 120, 240];

/** A null card lies face down. A `label` of null leaves it unspoken. */
export function NexusCard(props: { card: NexusCardId | null; width?: number; label?: null }): ReactElement {
  const { card, width = 64, label } = props;
  const name = card ? `${FACTION_NAMES[card]} Nexus card` : 'A face-down Nexus card';
  const colours = card ? factionColours(card) : { '--fill': '#23233f', '--tint': '#b9b6e6' };
  return (
    <svg
      viewBox="-50 -72 100 144"
      width={width}
      height={width * 1.44}
      style={{ ...colours, color: 'var(--on-fill)', flex: 'none', verticalAlign: 'middle' }}
      {...labelled(label === null ? undefined : name)}
    >
      <rect x="-47" y="-69" width="94" height="138" rx="10" fill="#14131f" stroke="var(--tint)" strokeWidth="5" />
      <g fill="none" stroke="var(--tint)" strokeWidth={card ? 1.5 : 3}>
        {KNOTS.map((angle) => (
          <ellipse key={angle} rx="17" ry="44" transform={`rotate(${angle})`} opacity=".8" />
        ))}
        <path d="M-30-57H30M-30 57H30" opacity=".5" />
      </g>
      <circle r={card ? 27 : 9} fill={card ? 'var(--fill)' : 'var(--tint)'} stroke="var(--tint)" strokeWidth="2" />
      {card && (
        <g transform="scale(.42)">
          <SigilGlyph faction={card} />
        </g>
      )}
    </svg>
  );
}
