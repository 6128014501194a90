import type { Advantage } from '../../table/faction';

const CYBORG_PRICE = 3;

export const cyborgRevival: Advantage = {
  id: 'cyborg-revival',
  name: 'Reviving cyborgs',
  text: 'Any of the forces that you revive may be cyborgs. A cyborg that is not free costs 3 spice.',
  rule: 'IX-23',
  modify: {
    revivalRates: (_t, _use, { prices }) => ({ prices: { ...prices, elite: CYBORG_PRICE }, elitesPerTurn: Infinity }),
  },
};
