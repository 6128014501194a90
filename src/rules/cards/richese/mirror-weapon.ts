import { withEffects } from '../../battle/effects';
import type { Plugin } from '../../table/hooks';

/** OPT-23. */
export const mirrorWeapon: Plugin = {
  modify: {
    battleEffects: (t, _query, effects) =>
      t.options['mirror-weapon-may-be-kept'] ? withEffects(effects, { reusable: ['mirror-weapon'] }) : effects,
  },
};
