import { defineFaction } from '../../table/faction';

export const tleilaxu = defineFaction({
  id: 'tleilaxu',
  summary: "Profit from everyone's dead, and take over others' victories with Face Dancers.",
  start: () => ({ spice: 5 }),
  freeRevivals: 2,
  advantages: [],
});
