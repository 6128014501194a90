// A strong player: it remembers all that it was shown.
import { unplacedCards } from '../../rules/reference';
import type { Style } from '../heuristics/style';
import { WEIGHTS } from '../heuristics/weights';
import { countedSpice, imagineCountedSpice } from './purses';

export const HARD: Style = {
  weights: WEIGHTS,
  beliefs: { spice: countedSpice, imagineSpice: imagineCountedSpice, unseenCards: ({ view }) => unplacedCards(view) },
};
