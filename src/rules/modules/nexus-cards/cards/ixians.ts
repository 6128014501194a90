import type { CardId } from '../../../cards/catalog';
import { replaceCard } from '../../../factions/ixians/cards';
import type { FactionId } from '../../../ids';
import { undecidedSide } from '../../../table/armies';
import type { Plugin } from '../../../table/hooks';
import { canPlay } from '../../../table/ledger';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { betrayalOf, freeEffect, offerTo, type Play } from '../playing';

declare module '../../../table/state' {
  interface Memory {
    /** The latest turn in which suboids fought at full strength. */
    strongSuboids?: number;
  }
}

function strengthening(t: Table, holder: FactionId): Play | null {
  const side = undecidedSide(t, holder);
  return side && !side.plan ? { run: () => void (t.state.memory.strongSuboids = t.state.turn) } : null;
}

function replacing(t: Table, buyer: FactionId, card: CardId): Play {
  return {
    unable: !canPlay(t, buyer, card),
    *run() {
      t.log(`${say.faction(buyer)} discarded the card that they had bought, unseen, and drew another.`, {
        rule: 'NEXUS-56',
      });
      yield* replaceCard(t, buyer, card, [], 'NEXUS-56');
    },
  };
}

const moments: Plugin = {
  on: {
    lotTaken: (t, { buyer, card }) =>
      offerTo(
        t,
        buyer,
        'replace-purchase',
        `${say.faction(buyer)} have looked at their new card`,
        replacing(t, buyer, card),
      ),
  },
  modify: {
    troops(t, { faction }, army) {
      if (faction !== 'ixians' || t.state.memory.strongSuboids !== t.state.turn) return army;
      return { ...army, troops: army.troops.map((each) => (each.type === 'normal' ? { ...each, strength: 1 } : each)) };
    },
  },
};

export const ixiansCard: Plugin[] = [
  betrayalOf('stop-inspection', 'auction-inspection', 'phase'),
  betrayalOf('stop-technology', 'technology', 'phase'),
  freeEffect('strong-suboids', strengthening),
  moments,
];
