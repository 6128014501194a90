import { mine } from '../judging';
import type { Lesson } from '../types';

export const spice: Lesson = {
  id: 'spice',
  title: 'Spice and charity',
  summary: 'Where money comes from, and what to do with none.',
  phases: ['blow', 'charity'],
  position: {
    phase: 'blow',
    spiceDeck: ['the-great-flat'],
    factions: {
      atreides: { spice: 0, forces: { arrakeen: 10 } },
      emperor: { spice: 0, forces: { 'tueks-sietch': 5 } },
      harkonnen: { forces: { carthag: 10 } },
    },
  },
  script: [],
  steps: [
    {
      text: 'Spice is money: it buys cards, brings back the dead and ships armies. Each turn a card says where it bursts from the sand. This Spice Blow left [[spice:10]] in [[territory:the-great-flat]], for whoever goes to get it.',
      at: [{ area: 'the-great-flat' }],
    },
    {
      text: 'It is bait, too. If the next card is a sandworm, the worm surfaces where the last blow was, and devours the spice and the forces there. This corner tells you where.',
      at: [{ part: 'next-worm' }],
    },
    {
      text: 'Your own spice is kept here, hidden from your rivals. You have none. Luckily the next phase is CHOAM Charity: anyone with 0 or 1 may be topped up to 2.',
      at: [{ part: 'mine' }],
    },
    {
      text: 'Swallow your pride and claim it.',
      at: [{ option: 'claim' }],
      task: {
        prompt: 'charity',
        solution: { action: 'claim' },
        fault(view) {
          if (mine(view).spice === 0)
            return 'Proud, but still penniless. Declining hides that you are poor, yet the spice is nearly always worth more.';
        },
      },
    },
  ],
  takeaway: 'Spice appears in the desert, worms follow it, and charity keeps you from going broke.',
};
