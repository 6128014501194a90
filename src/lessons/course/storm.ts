import { forcesIn } from '../judging';
import type { Lesson } from '../types';

export const storm: Lesson = {
  id: 'storm',
  title: 'The storm',
  summary: 'Steer it onto an enemy, and not onto yourself.',
  phases: ['storm'],
  position: {
    phase: 'storm',
    storm: 11,
    // The blow lands in the storm, and a poor Emperor holds the table at Charity, so nothing else changes.
    spiceDeck: ['funeral-plain'],
    factions: {
      atreides: { forces: { arrakeen: 6, 'habbanya-erg:16': 4 } },
      emperor: { spice: 0, forces: { 'sietch-tabr': 5 } },
      harkonnen: { forces: { carthag: 4, 'the-great-flat': 7 } },
    },
  },
  script: [{ faction: 'harkonnen', prompt: 'storm-dial', answer: { dial: 2 } }],
  steps: [
    {
      text: 'Each turn begins with the storm. It sweeps counterclockwise through the 18 sectors numbered on the rim, and destroys the forces and spice that it finds on open sand. It is in sector 11.',
      at: [{ part: 'storm' }],
    },
    {
      text: 'Two players each secretly dial 1, 2 or 3, and the storm moves the sum. Seven [[faction:harkonnen]] are out on the sand in sector 15. Four of your own are just beyond, in sector 16.',
      at: [{ area: 'the-great-flat' }, { place: 'habbanya-erg:16' }],
    },
    {
      text: 'Suppose that the [[faction:harkonnen]] dial 2. Dial so that the storm goes from 11 to exactly 15.',
      at: [{ field: 'dial' }],
      task: {
        prompt: 'storm-dial',
        solution: { dial: 2 },
        fault(view) {
          if (forcesIn(view, 'the-great-flat', 'harkonnen') > 0)
            return 'Your 1 and their 2 made 3, so the storm stopped in sector 14, one short. It needs to move 4.';
          if (forcesIn(view, 'habbanya-erg') === 0)
            return 'Your 3 and their 2 made 5, so the storm ran on into sector 16 and took your forces too. It needs to move 4.';
        },
      },
    },
    {
      text: 'Seven [[faction:harkonnen]] are gone. The storm also crossed [[territory:sietch-tabr]], but strongholds, rock and the [[territory:imperial-basin]] give shelter. Nobody may enter, leave or cross the sector where it now stands.',
      at: [{ area: 'the-great-flat' }, { area: 'sietch-tabr' }],
    },
    {
      text: 'The storm also sets the order of play. Whoever’s circle on the rim it will reach next goes first. This turn, that is you.',
      at: [{ part: 'factions' }],
    },
  ],
  takeaway: 'Before you end a turn on sand, count the sectors between you and the storm.',
};
