import { size } from '../../rules/reference';
import { mine } from '../judging';
import type { Lesson } from '../types';

export const revival: Lesson = {
  id: 'revival',
  title: 'Back from the dead',
  summary: 'Regrow your fallen forces.',
  phases: ['revival'],
  position: {
    phase: 'revival',
    factions: {
      atreides: { spice: 5, tanks: 7, forces: { arrakeen: 10 } },
      emperor: { tanks: 2, forces: { 'tueks-sietch': 5 } },
      harkonnen: { forces: { carthag: 10 } },
    },
  },
  script: [],
  steps: [
    {
      text: 'You have 20 forces in all. Ten are on the map, three wait off the planet in your reserves, and seven lie dead in the Tleilaxu Tanks. Tap a faction to see its counts.',
      at: [{ part: 'factions' }],
    },
    {
      text: 'You may revive three a turn: two free, and one for [[spice:2]]. Revive all three.',
      at: [{ field: 'forces' }],
      task: {
        prompt: 'revive',
        solution: { action: 'revive', forces: { normal: 3 } },
        fault(view) {
          if (size(mine(view).tanks) > 4)
            return 'That was fewer than three, and a revival that you skip is not saved for next turn. Raise the number to 3 before you confirm.';
        },
      },
    },
    {
      text: 'They join your reserves, ready to be shipped. Leaders come back more slowly: only once all five of yours have died may you buy them back, one a turn.',
    },
  ],
  takeaway: 'Only three forces come back each turn, so a big defeat hurts for a long time.',
};
