import type { Plugin } from '../../../table/hooks';
import { WORLDS } from '../catalog';
import { isHigh, isLow, occupyingSide } from '../population';

const { native } = WORLDS['wallach-ix'];
const ADVISORS_WHEN_HIGH = 2;

/** HOME-52 to HOME-54. */
export const wallachIx: Plugin = {
  modify: {
    spiritualAdvisors: (t, { faction }, most) =>
      faction === native && isHigh(t, 'wallach-ix') ? ADVISORS_WHEN_HIGH : most,
    holders: (t, { advantage }, uses) =>
      advantage === 'spiritual-advisor' && isLow(t, 'wallach-ix') ? uses.filter((use) => use.by !== native) : uses,
    immune: (t, { faction, to }, immune) =>
      immune || (to === 'voice' && occupyingSide(t, 'wallach-ix').includes(faction)),
  },
};
