import { guildRoutes } from '../../../factions/guild';
import { isDiscountable } from '../../../phases/shipment/ship-prompt';
import type { Plugin } from '../../../table/hooks';
import type { Go } from '../../../table/state';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { cunningStands, mayShipBy, offerEffect, offerTo, type Play, wayByCard } from '../playing';

function shippingAgain(t: Table, go: Go): Play {
  return {
    *run() {
      if (!(yield* cunningStands(t, go.faction, 'second-shipment', 'make a second shipment'))) return;
      // NEXUS-45.
      Object.assign(go, { step: 'ship', movesLeft: go.hajr ? Math.min(1, go.movesLeft) : 0 });
    },
  };
}

const moments: Plugin = {
  on: {
    fareDue: (t, fare) =>
      offerEffect(
        t,
        'take-fare',
        `${say.faction(fare.faction)} are about to pay ${say.spice(fare.price)} for a shipment`,
        (holder) => ({
          run() {
            fare.takenBy = holder;
            t.log(`${say.faction(holder)} took the ${say.spice(fare.price)}.`, { rule: 'NEXUS-42' });
          },
        }),
      ),
    goFinished: (t, go) =>
      offerTo(
        t,
        go.faction,
        'second-shipment',
        `The go of ${say.faction(go.faction)} is about to end`,
        shippingAgain(t, go),
      ),
  },
  modify: {
    /** NEXUS-46 and NEXUS-97. */
    shipmentWays(t, { faction }, ways) {
      if (!mayShipBy(t, faction, 'guild-shipment')) return ways;
      const borrowed = [...ways.filter(isDiscountable), ...guildRoutes(t, faction, [], true)];
      return [...ways, ...borrowed.map((way) => wayByCard(t, faction, 'guild-shipment', { ...way, halfPrice: true }))];
    },
  },
};

export const guildCard: Plugin[] = [moments];
