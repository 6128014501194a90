import { defineFaction } from '../../table/faction';

export const choam = defineFaction({
  id: 'choam',
  summary: 'Live on charity and trade, and find a use for every Worthless card.',
  start: () => ({ spice: 2 }),
  freeRevivals: 0,
  handLimit: 5,
  advantages: [],
});
