import { forcesIn, mine } from '../judging';
import type { Lesson } from '../types';

export const collection: Lesson = {
  id: 'collection',
  title: 'The harvest',
  summary: 'Carry home every grain.',
  phases: ['collection'],
  position: {
    phase: 'shipment',
    storm: 3,
    spice: { 'broken-land:12': 8 },
    factions: {
      atreides: { spice: 0, forces: { arrakeen: 4 } },
      emperor: { spice: 0, forces: { 'tueks-sietch': 5 } },
      harkonnen: { spice: 0, forces: { 'habbanya-sietch': 6 } },
    },
  },
  script: [
    // With no spice there is nothing to ship, so the lesson starts at the move.
    { faction: 'atreides', prompt: 'ship', answer: { action: 'pass' } },
    { faction: 'emperor', prompt: 'ship', answer: { action: 'pass' } },
    { faction: 'harkonnen', prompt: 'ship', answer: { action: 'pass' } },
    { faction: 'emperor', prompt: 'move', answer: { action: 'pass' } },
    { faction: 'harkonnen', prompt: 'move', answer: { action: 'pass' } },
  ],
  steps: [
    {
      text: 'After the battles comes Spice Collection. Each force that stands on spice gathers [[spice:2]], or [[spice:3]] while you have forces in [[territory:arrakeen]] or [[territory:carthag]]. There is [[spice:8]] in [[territory:broken-land]].',
      at: [{ place: 'broken-land:12' }],
    },
    {
      text: 'Send enough forces to gather all 8, without giving up [[territory:arrakeen]].',
      at: [{ place: 'broken-land:12' }, { field: 'forces' }],
      task: {
        prompt: 'move',
        solution: { action: 'move', from: 'arrakeen', to: 'broken-land:12', forces: { 'arrakeen:10/normal': 3 } },
        fault(view) {
          const { spice } = mine(view);
          if (forcesIn(view, 'broken-land:12') === 0)
            return 'Nobody is standing on the spice. Tap the orange heap itself, in sector 12.';
          if (forcesIn(view, 'arrakeen') === 0)
            return 'You got the spice, but left [[territory:arrakeen]] empty. With one force at home, three can carry it all.';
          if (spice !== 8) return `They gathered only [[spice:${spice}]]. At 3 each, it takes three forces to carry 8.`;
        },
      },
    },
    {
      text: 'Collection happens by itself, and all [[spice:8]] is yours. But a new turn has begun, and your harvesters are still out on the sand, at the mercy of storm and worm.',
      at: [{ part: 'mine' }, { place: 'broken-land:12' }],
    },
  ],
  takeaway: 'Send just enough to carry the spice, and always leave a guard at home.',
};
