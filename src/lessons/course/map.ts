import { STRONGHOLDS } from '../../rules/reference';
import { forcesIn } from '../judging';
import type { Lesson } from '../types';

export const map: Lesson = {
  id: 'map',
  title: 'The desert planet',
  summary: 'Read the map, and learn what wins the game.',
  phases: [],
  position: {
    phase: 'shipment',
    factions: {
      atreides: { spice: 0, forces: { arrakeen: 6, 'pasty-mesa:6': 4 } },
      emperor: { forces: { 'habbanya-sietch': 5 } },
      harkonnen: { forces: { carthag: 8 } },
    },
  },
  script: [
    // With no spice there is nothing to ship, so the lesson starts at the move.
    { faction: 'atreides', prompt: 'ship', answer: { action: 'pass' } },
  ],
  steps: [
    {
      text: 'This is Arrakis, the only source of spice in the universe. You lead the [[faction:atreides]]. The green discs, outlined here in pink, are your forces, and the number says how many stand there.',
      at: [{ area: 'arrakeen' }, { place: 'pasty-mesa:6' }],
    },
    {
      text: 'These five territories are the strongholds. Control three of them when a turn ends, and you win. You have one: [[territory:arrakeen]].',
      at: STRONGHOLDS.map((area) => ({ area })),
    },
    {
      text: 'Pale territories are open sand, where spice is found and storms and worms kill. Dark ones are rock: barren, but safe from both.',
      at: [{ area: 'the-great-flat' }, { area: 'false-wall-west' }],
    },
    {
      text: 'A game lasts ten turns at most, and every turn runs through the same nine phases. The top of the screen says where you are. Right now, forces may move.',
      at: [{ part: 'phases' }],
    },
    {
      text: 'Tap your 4 forces in [[territory:pasty-mesa]], then the empty [[territory:tueks-sietch]], and confirm.',
      at: [{ place: 'pasty-mesa:6' }, { area: 'tueks-sietch' }],
      task: {
        prompt: 'move',
        solution: { action: 'move', from: 'pasty-mesa', to: 'tueks-sietch:5', forces: { 'pasty-mesa:6/normal': 4 } },
        fault(view) {
          if (forcesIn(view, 'tueks-sietch') > 0) return;
          return '[[territory:tueks-sietch]] is still empty. It is the stronghold at the lower right, next to your forces in [[territory:pasty-mesa]].';
        },
      },
    },
    {
      text: 'Two strongholds are yours, and one more would win. Your rivals have noticed: everyone’s count is shown here.',
      at: [{ part: 'race' }],
    },
  ],
  takeaway: 'Control three strongholds at the end of a turn, and Arrakis is yours.',
};
