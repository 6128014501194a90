import type { Advantage } from '../../table/faction';

export const bulkRevival: Advantage = {
  id: 'bulk-revival',
  name: 'Cheap revival',
  text: 'You may revive any number of forces, for 1 spice each.',
  rule: 'CHOAM-14',
  lostFor: 'phase',
  modify: {
    revivalTerms: (_t, use, terms) => ({ ...terms, limit: Infinity, raisedBy: use, rate: { price: 1, by: use } }),
  },
};
