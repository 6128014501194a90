import { memo, type ReactElement } from 'react';
import type { Leader } from '../../../rules/reference';
import { BACKDROPS } from '../backdrops';
import { type Ink, INKS } from './drawing';
import { SKINS } from './faces';
import { HAIR_COLOURS } from './hair';
import { shapesOf, SITTERS } from './sitters';

/** A leader's bust before its faction's backdrop, unclipped, in the colours that `factionColours` sets. */
export const Portrait = memo(function Portrait({ of }: { of: Leader }): ReactElement | null {
  const sitter = SITTERS[of.id];
  if (!sitter) return null;
  const inks: Record<Ink, string> = {
    ...INKS,
    skin: SKINS[sitter.tones[0]],
    hair: HAIR_COLOURS[sitter.tones[1]],
    cloth: 'color-mix(in srgb, var(--fill) 52%, #16101a)',
    dye: 'color-mix(in srgb, var(--fill) 85%, #16101a)',
    trim: 'var(--tint)',
  };
  return (
    <g strokeLinecap="round" strokeLinejoin="round" data-portrait={of.id}>
      <path d={BACKDROPS[of.faction]} fill="var(--on-fill)" fillRule="evenodd" opacity=".16" />
      <circle cy="-9" r="30" fill="var(--tint)" opacity=".4" />
      <g transform="translate(0 1.5)">
        {shapesOf(sitter).map(({ ink, d, width, outlined }, index) =>
          width ? (
            <path key={index} d={d} fill="none" stroke={inks[ink]} strokeWidth={width} />
          ) : (
            <path key={index} d={d} fill={inks[ink]} stroke={outlined && INKS.dark} strokeWidth={outlined && 0.55} />
          ),
        )}
      </g>
    </g>
  );
});
