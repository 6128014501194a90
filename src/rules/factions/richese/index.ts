import { defineFaction } from '../../table/faction';
import { blackMarket } from './black-market';
import { cache, cacheAuction, secretPurchase } from './cache';
import { gifts } from './gifts';
import { lending } from './lending';
import { hiddenForces, noFields } from './no-fields';

export const richese = defineFaction({
  id: 'richese',
  summary: 'Auction your own inventions, and hide your armies under No-Fields.',
  start: () => ({ spice: 5 }),
  freeRevivals: 2,
  advantages: [cache, cacheAuction, blackMarket, noFields, hiddenForces, lending, gifts, secretPurchase],
});
