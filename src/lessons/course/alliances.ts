import { type View, WORM } from '../../rules/reference';
import { mine } from '../judging';
import type { Lesson } from '../types';

const hasYetToOffer = (view: View): boolean => !mine(view).ally && view.nexus?.offers.length === 0;

export const alliances: Lesson = {
  id: 'alliances',
  title: 'Worms and alliances',
  summary: 'Shai-Hulud rises, and the table takes sides.',
  phases: ['blow'],
  position: {
    phase: 'blow',
    turn: 4,
    spice: { 'the-great-flat': 4 },
    wormTerritories: ['the-great-flat'],
    spiceDeck: [WORM, 'red-chasm'],
    factions: {
      atreides: { forces: { arrakeen: 7 } },
      emperor: { forces: { 'tueks-sietch': 5, 'habbanya-sietch': 4 } },
      harkonnen: { spice: 0, forces: { carthag: 8, 'sietch-tabr': 5, 'the-great-flat': 3 } },
    },
  },
  script: [
    { faction: 'emperor', prompt: 'nexus', when: hasYetToOffer, answer: { action: 'offer', faction: 'atreides' } },
    { faction: 'emperor', prompt: 'nexus', answer: { action: 'done' } },
    { faction: 'harkonnen', prompt: 'nexus', answer: { action: 'done' } },
  ],
  steps: [
    {
      text: 'Shai-Hulud! A sandworm has just swallowed three [[faction:harkonnen]] and their spice in [[territory:the-great-flat]]. From turn 2 on, a worm also opens a Nexus: the time to make and break alliances.',
      at: [{ area: 'the-great-flat' }],
    },
    {
      text: 'Two allies win together, but need four strongholds between them instead of three. You hold one and the [[faction:emperor]] two, and the [[faction:harkonnen]] are one short of winning alone.',
      at: [{ area: 'arrakeen' }, { area: 'tueks-sietch' }, { area: 'habbanya-sietch' }],
    },
    {
      text: 'The [[faction:emperor]] offers you an alliance. Accept it.',
      at: [{ option: 'accept' }],
      task: {
        prompt: 'nexus',
        solution: { action: 'accept', faction: 'emperor' },
        fault(view) {
          if (!mine(view).ally)
            return 'You are still alone, and the next worm may be turns away. Tap Accept beside the [[faction:emperor]].';
        },
      },
    },
    {
      text: 'You are allies. The Nexus closes once everyone is content, so tap Done.',
      at: [{ option: 'done' }],
      task: {
        prompt: 'nexus',
        solution: { action: 'done' },
        fault(view) {
          if (view.nexus)
            return 'You can shop around for as long as a Nexus lasts, but this is the ally that you need. Tap Done.';
        },
      },
    },
    {
      text: 'Allies never fight each other, and keep out of each other’s territories. They can help to pay for each other’s cards and shipments, and each lends the other a power. At the next Nexus, either may walk away.',
      at: [{ part: 'factions' }],
    },
  ],
  takeaway: 'A worm brings a Nexus. Allies need four strongholds, and share the win.',
};
