// A strong player: it remembers all that it was shown, and treats a battle as a game of hidden hands.
import type { Style } from '../heuristics/style';
import { WEIGHTS } from '../heuristics/weights';
import { foresee, habitualPlans, plan, prescience, voice } from './battles';
import { fittedForecaster } from './forecast';
import { chanceInHand, likelyHand, notedUnseen } from './hands';
import { cancelVoice } from './karama';
import { lotOddsByBids } from './lots';
import { countedSpice, imagineCountedSpice } from './purses';
import { notedTraitorRisk } from './traitors';

export const HARD: Style = {
  weights: WEIGHTS,
  beliefs: {
    spice: countedSpice,
    imagineSpice: imagineCountedSpice,
    unseenCards: notedUnseen,
    chanceHolds: chanceInHand,
    imagineHand: likelyHand,
    lotOdds: lotOddsByBids,
    traitorRisk: notedTraitorRisk,
  },
  policies: { plan, voice, prescience, foresee, react: cancelVoice },
  likelyPlans: habitualPlans,
  forecaster: fittedForecaster,
};
