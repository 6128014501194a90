import { defineFaction } from '../../table/faction';

export const ixians = defineFaction({
  id: 'ixians',
  summary: 'Shape every auction, fight with cyborgs, and roam the desert in a stronghold of your own.',
  start: () => ({ spice: 10 }),
  elites: 7,
  eliteName: 'cyborgs',
  freeRevivals: 1,
  advantages: [],
});
