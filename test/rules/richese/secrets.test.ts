import { expect, test } from 'vitest';
import { ADVANCED, hiding, TOKEN } from './tokens';

test.each(['timed', 'quick'])(
  "RICH-32 CHOAM-50 a CHOAM ally's offer of support tells nothing of the token (%s)",
  (windows) => {
    const [empty, full] = [0, 5].map((value) => {
      const factions = {
        richese: { forces: { carthag: TOKEN }, ally: 'choam' },
        emperor: { forces: { carthag: 3 } },
        choam: { spice: 5 },
      };
      const g = hiding(value, 'battle', factions, { ...ADVANCED, windows });
      const asked = [];
      g.passWhile(() => asked.push(g.asked) > 0 && !g.asked.includes('emperor:plan'));
      return asked;
    });
    expect(empty).toEqual(full);
    expect(empty.flat()).toContain('choam:offer-support');
  },
);
