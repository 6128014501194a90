import { forcesIn } from '../judging';
import type { Lesson } from '../types';

export const shipment: Lesson = {
  id: 'shipment',
  title: 'Ship and move',
  summary: 'Land an army, then fly across the desert.',
  phases: ['shipment'],
  position: {
    phase: 'shipment',
    spice: { 'hagga-basin:13': 6 },
    factions: {
      atreides: { spice: 4, forces: { arrakeen: 8 } },
      emperor: { forces: { 'tueks-sietch': 5 } },
      harkonnen: { forces: { carthag: 6 } },
    },
  },
  script: [],
  steps: [
    {
      text: 'In your go you get one shipment, then one move. A shipment drops reserves anywhere outside the storm. Each force costs [[spice:1]] into a stronghold and [[spice:2]] elsewhere. You have [[spice:4]].',
      at: [{ part: 'mine' }],
    },
    {
      text: 'Tap the empty [[territory:sietch-tabr]] and ship 4 forces there.',
      at: [{ area: 'sietch-tabr' }, { field: 'forces' }],
      task: {
        prompt: 'ship',
        solution: { action: 'ship', to: 'sietch-tabr:14', forces: { normal: 4 } },
        fault(view) {
          const landed = forcesIn(view, 'sietch-tabr');
          if (landed === 0)
            return 'Nobody landed in [[territory:sietch-tabr]], the stronghold at the upper left. You get only one shipment a turn.';
          if (landed < 4)
            return 'The right place, but so few would be easy to throw out. Raise the number to 4 before you confirm.';
        },
      },
    },
    {
      text: 'Moving is free. One group walks to the next territory, but forces in [[territory:arrakeen]] or [[territory:carthag]] give you ornithopters, and then any one group can fly up to three.',
      at: [{ area: 'arrakeen' }, { area: 'carthag' }],
    },
    {
      text: 'Fly 2 forces from [[territory:arrakeen]] onto the spice in [[territory:hagga-basin]].',
      at: [{ area: 'arrakeen' }, { place: 'hagga-basin:13' }, { field: 'forces' }],
      task: {
        prompt: 'move',
        solution: { action: 'move', from: 'arrakeen', to: 'hagga-basin:13', forces: { 'arrakeen:10/normal': 2 } },
        fault(view) {
          if (forcesIn(view, 'hagga-basin') === 0)
            return 'Nobody reached [[territory:hagga-basin]]. Tap [[territory:arrakeen]] first, and then the orange heap of spice.';
          if (forcesIn(view, 'hagga-basin:13') === 0)
            return 'The right territory, but the wrong sector. Forces must stand in the very sector where the spice lies: 13.';
          if (forcesIn(view, 'arrakeen') === 0 || forcesIn(view, 'sietch-tabr') < 4)
            return 'You reached the spice, but at the cost of a stronghold’s guard. Start from [[territory:arrakeen]], and lower the number to 2.';
        },
      },
    },
  ],
  takeaway: 'One shipment, then one move. Strongholds are the cheap places to land.',
};
