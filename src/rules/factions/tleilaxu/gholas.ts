import type { FactionId } from '../../ids';
import { leader } from '../../leaders';
import type { Advantage } from '../../table/faction';
import type { LeaderOffer, Revivable } from '../../table/revival-hooks';
import { isCancelled } from '../../table/karama';
import { deadLeaders, livingLeaders } from '../../table/leaders';
import { revivableAs } from '../../table/revivals';
import type { Table } from '../../table/table';

const MOST_LEADERS = 5;

function capped(t: Table, faction: FactionId, dead: Revivable[]): Revivable[] {
  if (livingLeaders(t, faction).length < MOST_LEADERS) return dead;
  return dead.map((each) => ({ ...each, barred: `You have ${MOST_LEADERS} living leaders.` }));
}

export const fiveLeaders: Advantage = {
  id: 'five-leaders',
  name: 'Five leaders',
  text: 'No revival may take you above five living leaders, gholas and captives included.',
  rule: 'TLX-29',
  advanced: true,
  modify: { revivables: (t, { by }, dead) => capped(t, by, dead) },
};

export const gholas: Advantage = {
  id: 'gholas',
  name: 'Gholas',
  text: "While you have fewer than five living leaders, you may revive other factions' dead leaders as your own.",
  rule: 'TLX-28',
  advanced: true,
  lostFor: 'phase',
  modify: {
    leaderOffers(t, use, offers) {
      if (livingLeaders(t, use.by).length >= MOST_LEADERS) return offers;
      const foreign = [...t.others(use.by), null]
        .flatMap((faction) => deadLeaders(t, faction))
        .filter((id) => !leader(id).sixth)
        .sort((a, b) => leader(b).strength - leader(a).strength)
        .map((id): LeaderOffer => ({
          ...revivableAs(t, id, use.by),
          ...(isCancelled(t, use.advantage, id) && { barred: 'A Karama has stopped this ghola for the turn.' }),
          extra: true,
          note: 'as a ghola',
          rule: 'TLX-28',
          uses: [{ ...use, about: id }],
        }));
      return [...offers, ...foreign];
    },
  },
};
