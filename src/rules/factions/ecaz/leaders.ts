import { pick } from '../../../engine';
import type { LeaderId } from '../../ids';
import { DUKE, leadersOf } from '../../leaders';
import type { Advantage } from '../../table/faction';
import { knowsDead } from '../../table/leaders';
import { without } from '../../table/lists';
import { revivableAs } from '../../table/revivals';
import { say } from '../../text';
import { DUKE_PRICE } from '../duke-vidal';

declare module '../../table/state' {
  interface Memory {
    loyalLeader?: LeaderId;
  }
}

declare module '../../view/types' {
  interface Pieces {
    /** The Ecaz leader whose Traitor card is out of the game. */
    loyalLeader?: LeaderId;
  }
}

export const loyalty: Advantage = {
  id: 'loyalty',
  name: 'Loyalty',
  text: 'The Traitor card of one of your leaders, picked at random, is shown and kept out of the game.',
  rule: 'ECAZ-3',
  advanced: true,
  on: {
    preparingTraitors(t, { by }) {
      const loyal = pick(t.draw('loyalty'), leadersOf(by));
      t.state.memory.loyalLeader = loyal;
      t.state.traitorDeck = without(t.state.traitorDeck, [loyal]);
      t.log(`${say.leader(loyal)} is loyal to ${say.faction(by)}, and can never be a traitor.`, { rule: 'ECAZ-3' });
    },
  },
  modify: {
    retiredTraitors: ({ state: { memory } }, _use, retired) =>
      memory.loyalLeader ? [...retired, memory.loyalLeader] : retired,
    pieces: ({ state: { memory } }, _use, pieces) =>
      memory.loyalLeader ? { ...pieces, loyalLeader: memory.loyalLeader } : pieces,
  },
};

export const dukeRevival: Advantage = {
  id: 'duke-revival',
  name: 'Reviving Duke Vidal',
  text: 'You may revive Duke Vidal for 5 spice at any count of dead leaders; he is then set aside. Your other leaders may return once any five of the six are dead.',
  rule: 'ECAZ-57',
  modify: {
    revivables(t, { by }, dead) {
      if (!knowsDead(t, by, DUKE)) return dead;
      const barred = t.query('dukeWithheld', { faction: by, from: 'reviving' }, undefined);
      return [...dead, { ...revivableAs(t, DUKE, by), price: DUKE_PRICE, due: true, ...(barred && { barred }) }];
    },
    // After a secret loss, being asked or skipped would show whether it was the Duke who died.
    revivalTerms: (t, { by }, terms) =>
      Object.values(t.state.leaders).some(({ secret }) => secret && (secret.lostBy ?? secret.seemsTo.holder) === by)
        ? { ...terms, lingers: true }
        : terms,
  },
};
