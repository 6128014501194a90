import { pick, textOf } from '../../../../engine';
import { opposite } from '../../../battle/types';
import { type CardId, CARDS } from '../../../cards/catalog';
import { inspect, noteDiscard, unplayedCards } from '../../../factions/choam/auditor';
import type { FactionId } from '../../../ids';
import { cardField, discard, playCard } from '../../../table/hands';
import type { Plugin } from '../../../table/hooks';
import { freeCards, openlyCommitted } from '../../../table/ledger';
import { distinct } from '../../../table/lists';
import { receive } from '../../../table/spice';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { freeEffect, holds, mightHold, offerEffect, offerTo, type Play, playNexusCard } from '../playing';

const WORTHLESS_PRICE = 2;

function forcingDiscard(t: Table): Play | null {
  const cards = freeCards(t, 'choam');
  if (t.of('choam').hand.length <= openlyCommitted(t, 'choam').length) return null;
  return {
    refusal: () => cards.length === 0 && `Every card of ${say.faction('choam')} was committed`,
    *run() {
      const card = pick(t.draw('betrayal'), cards);
      t.log(`${say.faction('choam')} lost a Treachery card at random, unseen.`, { rule: 'NEXUS-62' });
      t.tell(['choam'], `${say.faction('choam')} discarded ${say.card(card)}.`, { rule: 'NEXUS-62' });
      yield* discard(t, 'choam', card, []);
    },
  };
}

function selling(t: Table, holder: FactionId): Play | null {
  if (t.state.phase !== 'collection' || t.of(holder).hand.length === 0) return null;
  const cards = freeCards(t, holder).filter((card) => CARDS[card].type === 'worthless');
  return {
    unable: cards.length === 0,
    fields: [cardField(cards)],
    *run(answer) {
      const card = textOf<CardId>(answer, 'card');
      yield* playCard(t, holder, card, `for ${say.spice(WORTHLESS_PRICE)}`, 'NEXUS-65');
      yield* receive(t, holder, WORTHLESS_PRICE, 'card');
    },
  };
}

const moments: Plugin = {
  on: {
    powerBought(t, { faction, power, card }) {
      if (card !== power) playNexusCard(t, faction, 'any-card');
    },
    collectionClosing: (t) =>
      offerEffect(t, 'sell-worthless', 'Spice Collection is about to end', (holder) => selling(t, holder)),
    // With CHOAM in the game there is no Secret Ally, and the audit keeps this record.
    cardDiscarded: (t, discarded) => (t.factions.includes('choam') ? undefined : noteDiscard(t, discarded)),
    *battleAudit(t, report) {
      const { winner } = report.outcome;
      if (!winner || unplayedCards(t, report, opposite(winner)).length === 0) return;
      const { faction } = report[winner];
      yield* offerTo(t, faction, 'see-card', `${say.faction(faction)} have won ${say.inArea(report.area)}`, {
        run: () => inspect(t, faction, report, opposite(winner), 1, 'NEXUS-66'),
      });
    },
  },
  modify: {
    powerCards: (t, { faction }, cards) =>
      holds(t, faction, 'any-card') ? distinct([...cards, ...t.of(faction).hand]) : cards,
    mayBuyAnyPower: (t, { faction }, may) =>
      may || (mightHold(t, faction, 'any-card') && t.of(faction).hand.length > 0),
  },
};

export const choamCard: Plugin[] = [freeEffect('force-discard', forcingDiscard), moments];
