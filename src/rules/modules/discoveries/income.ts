// What the Orgiz Processing Station and the Cistern bring in Spice Collection.
import type { Flow } from '../../../engine';
import type { AreaId } from '../../board/location';
import type { FactionId } from '../../ids';
import type { Plugin } from '../../table/hooks';
import { pay, receive } from '../../table/spice';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { siteOf } from './catalog';
import { tenants } from './tokens';

/** Spice collected from so many `blows` of one area. The `shares` are in the order in which Orgiz draws on them. */
interface Haul {
  area: AreaId;
  blows: number;
  shares: { faction: FactionId; amount: number }[];
}

declare module '../../table/state' {
  interface Memory {
    /** What has been collected in this phase, until Orgiz has had its cut. */
    hauls?: Haul[];
  }
}

const CISTERN_SPICE = 2;
const ORGIZ = 'orgiz-processing-station';

/** DISC-39 and DISC-40. */
export function* takeOrgizCut(t: Table): Flow {
  const hauls = t.state.memory.hauls ?? [];
  delete t.state.memory.hauls;
  for (const tenant of tenants(t, ORGIZ)) {
    for (const { area, blows, shares } of hauls) {
      let due = blows;
      for (const share of shares.filter((each) => each.faction !== tenant)) {
        const amount = Math.min(due, share.amount);
        if (amount === 0) continue;
        due -= amount;
        share.amount -= amount;
        t.log(
          `From the ${say.area(siteOf(ORGIZ))}, ${say.faction(tenant)} took ${say.spice(amount)} of what ${say.faction(share.faction)} collected in ${say.area(area)}.`,
          { rule: 'DISC-39' },
        );
        yield* pay(t, {
          reason: 'token',
          faction: tenant,
          legs: [{ from: share.faction, to: tenant, amount }],
        });
      }
    }
  }
}

export function* payCistern(t: Table): Flow {
  for (const faction of tenants(t, 'cistern')) {
    t.log(`${say.faction(faction)} received ${say.spice(CISTERN_SPICE)} for the ${say.area(siteOf('cistern'))}.`, {
      rule: 'DISC-35',
    });
    yield* receive(t, faction, CISTERN_SPICE, 'token');
  }
}

export const hauls: Plugin = {
  on: {
    sharingHarvest(t, { area, piles, shares }) {
      const members = (Object.keys(shares) as FactionId[]).toSorted(
        (a, b) => Number(b === 'ecaz') - Number(a === 'ecaz'),
      );
      const parts = members.map((faction) => ({ faction, amount: shares[faction] ?? 0 }));
      (t.state.memory.hauls ??= []).push({ area, blows: t.advanced ? 1 : piles, shares: parts });
    },
    harvested(t, { faction, area, amount }) {
      const all = (t.state.memory.hauls ??= []);
      const earlier = all.find((haul) => haul.area === area && haul.shares.some((each) => each.faction === faction));
      const [share, partner] = earlier?.shares ?? [];
      // A share of a pot is on record already.
      if (partner) return;
      if (share && t.advanced) share.amount += amount;
      else all.push({ area, blows: 1, shares: [{ faction, amount }] });
    },
  },
};
