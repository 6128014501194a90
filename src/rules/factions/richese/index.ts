import { defineFaction } from '../../table/faction';

export const richese = defineFaction({
  id: 'richese',
  summary: 'Auction your own inventions, and hide your armies under No-Fields.',
  start: () => ({ spice: 5 }),
  freeRevivals: 2,
  advantages: [],
});
