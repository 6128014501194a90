import { numberOf } from '../../../../engine';
import { RICHESE_CARDS } from '../../../cards/catalog';
import { tokenOptions } from '../../../factions/richese/no-fields';
import type { FactionId } from '../../../ids';
import { waysByNoField } from '../../../phases/shipment/ship-prompt';
import { choice } from '../../../table/asking';
import { combined, describeForces, realForces } from '../../../table/forces';
import type { Plugin } from '../../../table/hooks';
import type { NoFieldOffer, Way } from '../../../table/shipment-hooks';
import type { Purchase } from '../../../table/purchases';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { NEXUS_EFFECTS } from '../catalog';
import { mayShipBy, offerEffect, wayByCard } from '../playing';

const AT_THE_PRICE_OF_ONE = 5;

/** NEXUS-67 and NEXUS-68. */
function stop(t: Table, purchase: Purchase): void {
  purchase.stopped = RICHESE_CARDS.includes(purchase.card);
  const fate = purchase.stopped
    ? 'The card was discarded, and nobody paid.'
    : 'It was no Richese card, so the purchase went ahead.';
  t.log(fate, { rule: purchase.stopped ? 'NEXUS-67' : 'NEXUS-68' });
}

/** The usual offer, with a second token that is revealed as it lands (NEXUS-71). */
function twoTokens(t: Table, owner: FactionId, usual: NoFieldOffer): NoFieldOffer {
  const tokens = tokenOptions(t);
  const options = tokens.map((down) => ({
    ...down,
    fields: [
      choice(
        'shown',
        'Token to reveal',
        tokens.filter((each) => each.id !== down.id),
      ),
    ],
  }));
  let shown = 0;
  return {
    ...usual,
    hint: NEXUS_EFFECTS['two-tokens'].text,
    fields: [choice('token', 'Token to keep face down', options)],
    agree(answer, to) {
      shown = numberOf(answer, 'shown');
      return usual.agree(answer, to);
    },
    *unload(value, group) {
      const cargo = combined(yield* usual.unload(value, group));
      const brought = { normal: Math.min(shown, t.of(owner).reserves.normal - realForces(cargo).normal), elite: 0 };
      t.log(`The second token was revealed as the ${shown}, and brought ${describeForces(t, owner, brought)}.`, {
        rule: 'NEXUS-71',
      });
      return [{ place: 'reserves', ...combined([cargo, brought]) }];
    },
  };
}

function waysByCard(t: Table, faction: FactionId, ways: readonly Way[]): Way[] {
  if (mayShipBy(t, faction, 'five-for-one')) {
    const paid = ways.filter((way) => way.from === 'reserves' && !way.free);
    return paid.map((way) => wayByCard(t, faction, 'five-for-one', { ...way, asOne: AT_THE_PRICE_OF_ONE }));
  }
  const usual = mayShipBy(t, faction, 'two-tokens') && t.query('noFieldOffer', { faction }, null);
  if (!usual) return [];
  return waysByNoField(ways, twoTokens(t, faction, usual)).map((way) => wayByCard(t, faction, 'two-tokens', way));
}

const moments: Plugin = {
  on: {
    *purchaseDeclared(t, purchase) {
      const { buyer, seller } = purchase;
      const title = `${say.faction(buyer)} are about to buy a card${seller && seller !== buyer ? ` from ${say.faction(seller)}` : ''}`;
      if (buyer === 'richese') yield* offerEffect(t, 'stop-purchase', title, () => ({ run: () => stop(t, purchase) }));
      else if (seller === 'richese')
        yield* offerEffect(t, 'divert-takings', title, () => ({ run: () => void (purchase.unearned = true) }));
    },
  },
  modify: { shipmentWays: (t, { faction }, ways) => [...ways, ...waysByCard(t, faction, ways)] },
};

export const richeseCard: Plugin[] = [moments];
