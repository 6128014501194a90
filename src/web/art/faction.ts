import type { CSSProperties } from 'react';
import type { FactionId } from '../../rules/ids';

/** Sets --fill, --on-fill and --tint to a faction's colours, for an element and all inside it. */
export function factionColours(faction: FactionId): CSSProperties & Record<`--${string}`, string> {
  return {
    '--fill': `var(--faction-${faction})`,
    '--on-fill': `var(--on-faction-${faction})`,
    '--tint': `var(--faction-text-${faction})`,
  };
}
