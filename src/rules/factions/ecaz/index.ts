import { defineFaction } from '../../table/faction';

export const ecaz = defineFaction({
  id: 'ecaz',
  summary: 'Post Ambassadors in the strongholds, and stand and fight as one with your ally.',
  start: () => ({ spice: 12 }),
  freeRevivals: 2,
  advantages: [],
});
