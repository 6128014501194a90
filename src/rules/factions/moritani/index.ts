import { defineFaction } from '../../table/faction';

export const moritani = defineFaction({
  id: 'moritani',
  summary: 'Lay Terror in wait for whoever comes, and turn a victim into an ally.',
  start: () => ({ spice: 12 }),
  freeRevivals: 2,
  advantages: [],
});
