import type { ReactElement } from 'react';
import type { FactionId } from '../../rules/ids';
import { factionColours } from './faction';
import { labelled } from './labelled';

// Silhouettes differ in outline, not detail, so that they stay apart at 16 px.
const GLYPHS: Record<FactionId, string> = {
  // A hawk rising.
  atreides:
    'M0-34 9-22 7-10 48-32 42-10 24-1 38 0 29 14 9 17 17 38 0 48-17 38-9 17-29 14-38 0-24-1-42-10-48-32-7-10-9-22Z',
  // A watchful eye, upright.
  'bene-gesserit': 'M0-50Q62 0 0 50Q-62 0 0-50ZM0-31Q-37 0 0 31Q37 0 0-31ZM0-11A11 11 0 1 1 0 11A11 11 0 1 1 0-11Z',
  // A crown.
  emperor: 'M0-46 17-6 44-26 33 18H-33L-44-26-17-6ZM0-10-7 1 0 12 7 1ZM-32 26H32V38H-32Z',
  // A drop of water held in a crescent.
  fremen: 'M-40-20A46 46 0 1 0 40-20C44 40-44 40-40-20ZM0-48C7-32 18-21 18-7A18 18 0 0 1-18-7C-18-21-7-32 0-48Z',
  // A guiding star with a world at its heart.
  guild:
    'M0-50Q13-13 50 0Q13 13 0 50Q-13 13-50 0Q-13-13 0-50ZM0-10A10 10 0 1 1 0 10A10 10 0 1 1 0-10ZM24-24 39-31 31-39ZM24 24 31 39 39 31ZM-24 24-39 31-31 39ZM-24-24-31-39-39-31Z',
  // A horned mask.
  harkonnen:
    'M-25-45Q-33-20-14-17H14Q33-20 25-45Q59-17 27 3L22 20 9 46H-9L-22 20-27 3Q-59-17-25-45ZM-19-1-15 12-4 14ZM19-1 4 14 15 12Z',
  // A cog.
  ixians:
    'M-9-34-8-47 8-47 9-34 17-30 28-39 39-28 30-18 34-9 47-8 47 8 34 9 30 17 39 28 28 39 17 30 9 34 8 47-8 47-9 34-18 30-28 39-39 28-30 18-34 9-47 8-47-8-34-9-30-18-39-28-28-39-18-30ZM0-22 19-11V11L0 22-19 11V-11ZM0-8A8 8 0 1 1 0 8A8 8 0 1 1 0-8Z',
  // Two strands, twisted together.
  tleilaxu:
    'M-30-44H-16Q-14-32 0-26Q14-32 16-44H30Q29-28 13-19Q30-11 30 0T13 19Q29 28 30 44H16Q14 32 0 26Q-14 32-16 44H-30Q-29 28-13 19Q-30 11-30 0T-13-19Q-29-28-30-44ZM0-12Q-16-6-16 0T0 12Q16 6 16 0T0-12Z',
  // A pair of scales.
  choam:
    'M-5-46H5V-34H42V-25H33L48 10Q28 32 8 10L23-25H5V32H24V43H-24V32H-5V-25H-23L-8 10Q-28 32-48 10L-33-25H-42V-34H-5ZM28-15 19 7H37ZM-28-15-37 7H-19Z',
  // A prism with nothing inside.
  richese: 'M0-48 47 34H-47ZM0-9A16 16 0 1 0 0 23A16 16 0 1 0 0-9Z',
  // A tree with three boughs.
  ecaz: 'M0-50Q24-24 5 2V8Q14-22 48-18Q44 20 5 22V46H-5V22Q-44 20-48-18Q-14-22-5 8V2Q-24-24 0-50Z',
  // A dagger, point down.
  moritani:
    'M0-50 10-41 5-34V-24H22L34-34 32-12H13L14 12 0 50-14 12-13-12H-32L-34-34-22-24H-5V-34L-10-41ZM0-8-3 10 0 24 3 10Z',
};

/** A faction's mark in a box from -50 to 50, in the current colour. */
export function SigilGlyph({ faction }: { faction: FactionId }): ReactElement {
  return (
    <g fill="currentColor" fillRule="evenodd">
      <path d={GLYPHS[faction]} />
    </g>
  );
}

interface SigilProps {
  faction: FactionId;
  size?: number | string;
  label?: string;
}

export function Sigil({ faction, size = 24, label }: SigilProps): ReactElement {
  return (
    <svg
      viewBox="-66 -66 132 132"
      width={size}
      height={size}
      style={{ ...factionColours(faction), color: 'var(--on-fill)', flex: 'none', verticalAlign: 'middle' }}
      {...labelled(label)}
    >
      <circle r="63.5" fill="var(--fill)" stroke="var(--tint)" strokeWidth="5" />
      <SigilGlyph faction={faction} />
    </svg>
  );
}
