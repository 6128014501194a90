import type { ReactElement } from 'react';
import {
  type AmbassadorId,
  AMBASSADORS,
  type DiscoveryId,
  type DiscoveryType,
  type TerrorId,
} from '../../rules/reference';
import { labelled } from './labelled';
import { SigilGlyph } from './Sigil';
import { AFTERMATH_GLYPH, DISCOVERY_BACKS, DISCOVERY_GLYPHS, TERROR_GLYPHS } from './token-glyphs';

/** A token that can lie on the board. A null id is a face that the viewer has not seen. */
export type Token =
  | { kind: 'ambassador'; id: AmbassadorId | null }
  | { kind: 'terror'; id: TerrorId | null }
  | { kind: 'discovery'; id: DiscoveryId | null; type: DiscoveryType }
  | { kind: 'aftermath' };

// Forces are round, so no token is.
const BANNER = 'M-38-46H38V22L0 48-38 22Z';
const SPIKES = 'M0-50 14-36H36V-14L50 0 36 14V36H14L0 50-14 36H-36V14L-50 0-36-14V-36H-14Z';
const HEXAGON = 'M-25-43H25L49 0 25 43H-25L-49 0Z';
const TRIANGLE = 'M-7-45H7L49 32 42 44H-42L-49 32Z';

function Blank({ shape, fill, edge }: { shape: string; fill: string; edge: string }): ReactElement {
  return (
    <g strokeLinejoin="round">
      <path d={shape} fill={fill} stroke="var(--ink)" strokeWidth="13" />
      <path d={shape} fill="none" stroke={edge} strokeWidth="6" />
    </g>
  );
}

function Glyph({ path, fill, at }: { path: string; fill: string; at: string }): ReactElement {
  return <path d={path} fill={fill} fillRule="evenodd" transform={at} />;
}

/** A token's picture in a box from -56 to 56. */
export function TokenShape({ token }: { token: Token }): ReactElement {
  switch (token.kind) {
    case 'ambassador': {
      const faction = token.id ? AMBASSADORS[token.id].pictures : 'ecaz';
      return (
        <>
          <Blank shape={BANNER} fill={token.id ? `var(--faction-${faction})` : '#26330f'} edge="var(--faction-ecaz)" />
          <g transform="translate(0 -6) scale(.6)" color={token.id ? `var(--on-faction-${faction})` : '#5c7a26'}>
            <SigilGlyph faction={faction} />
          </g>
        </>
      );
    }
    case 'terror':
      return (
        <>
          <Blank shape={SPIKES} fill="#062a2d" edge="var(--faction-text-moritani)" />
          {token.id ? (
            <Glyph path={TERROR_GLYPHS[token.id]} fill="#fff" at="scale(.6)" />
          ) : (
            <g transform="scale(.66)" color="var(--faction-text-moritani)">
              <SigilGlyph faction="moritani" />
            </g>
          )}
        </>
      );
    case 'discovery':
      return (
        <>
          <Blank shape={HEXAGON} fill={token.type === 'hiereg' ? '#5a4410' : '#3d2560'} edge="var(--parchment)" />
          <Glyph
            path={token.id ? DISCOVERY_GLYPHS[token.id] : DISCOVERY_BACKS[token.type]}
            fill={token.id ? '#fff' : 'var(--text-muted)'}
            at="scale(.62)"
          />
        </>
      );
    case 'aftermath':
      return (
        <>
          <Blank shape={TRIANGLE} fill="var(--warning)" edge="var(--warning)" />
          <Glyph path={AFTERMATH_GLYPH} fill="var(--ink)" at="translate(0 13) scale(.56)" />
        </>
      );
  }
}

export function TokenIcon({ token, size = 28, label }: { token: Token; size?: number; label?: string }): ReactElement {
  return (
    <svg
      viewBox="-56 -56 112 112"
      width={size}
      height={size}
      style={{ flex: 'none', verticalAlign: 'middle' }}
      {...labelled(label)}
    >
      <TokenShape token={token} />
    </svg>
  );
}
