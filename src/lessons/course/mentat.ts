import { forcesIn } from '../judging';
import type { Lesson } from '../types';

export const mentat: Lesson = {
  id: 'mentat',
  title: 'Take Arrakis',
  summary: 'Spot the opening, and win the game.',
  phases: ['mentat'],
  position: {
    phase: 'shipment',
    turn: 6,
    storm: 4,
    factions: {
      atreides: { spice: 1, forces: { arrakeen: 3, 'tueks-sietch': 2 } },
      emperor: { spice: 0, forces: { 'sietch-tabr': 9 } },
      harkonnen: { spice: 0, forces: { carthag: 11 } },
    },
  },
  script: [
    { faction: 'emperor', prompt: 'ship', answer: { action: 'pass' } },
    { faction: 'harkonnen', prompt: 'ship', answer: { action: 'pass' } },
    { faction: 'emperor', prompt: 'move', answer: { action: 'pass' } },
    { faction: 'harkonnen', prompt: 'move', answer: { action: 'pass' } },
  ],
  steps: [
    {
      text: 'The last phase of a turn is the Mentat Pause, and only then is victory checked. A single force controls a stronghold, as long as no enemy is in it too.',
      at: [{ area: 'arrakeen' }, { area: 'tueks-sietch' }],
    },
    {
      text: 'Your rivals have had their go, and you have [[spice:1]]. Find the shipment that wins.',
      task: {
        prompt: 'ship',
        solution: { action: 'ship', to: 'habbanya-sietch:17', forces: { normal: 1 } },
        fault(view) {
          if (forcesIn(view, 'habbanya-sietch') === 0)
            return 'You need a third stronghold, and one force cannot count on winning a battle. Look at the lower left: [[territory:habbanya-sietch]] is empty.';
        },
      },
    },
    {
      text: 'That makes three. Stay where you are: end your go without moving.',
      at: [{ option: 'pass' }],
      task: {
        prompt: 'move',
        solution: { action: 'pass' },
        fault(view) {
          if (!view.result)
            return 'That move put the win at risk. You need all three strongholds when the turn ends, so leave everyone in place.';
        },
      },
    },
    {
      text: 'Arrakis is yours! Real rivals will watch for that opening, and so should you. If nobody has won after the last turn, the Fremen or the Guild win by rules of their own; without them, whoever has the most strongholds.',
      at: [{ area: 'arrakeen' }, { area: 'tueks-sietch' }, { area: 'habbanya-sietch' }],
    },
  ],
  takeaway: 'Count everyone’s strongholds before each Mentat Pause.',
};
