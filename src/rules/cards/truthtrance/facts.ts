// The true answer to a fact, from what the respondent is entitled to know (TRUTH-10 to TRUTH-14).
import { areaOf } from '../../board/location';
import type { FactionId } from '../../ids';
import { isLeader, leader } from '../../leaders';
import { nexusCardOf } from '../../modules/nexus-cards/piles';
import { blowOf, isWorm } from '../../spice-cards';
import { combined, noFieldStacks, realForces, size, stacksOf } from '../../table/forces';
import { without } from '../../table/lists';
import { cardOnSale } from '../../table/lots';
import { offworldStacks } from '../../table/offworld';
import { type Forces, SANDTROUT } from '../../table/state';
import type { Table } from '../../table/table';
import { compares, type Fact, isSuch, type Tokens } from './conditions';

export function countTokens(forces: Forces, tokens: Tokens): number {
  const real = realForces(forces);
  return tokens === 'any' ? size(real) : real[tokens];
}

function forcesAt(t: Table, faction: FactionId, { where, area }: Extract<Fact, { kind: 'force-count' }>): Forces {
  if (where !== 'area') return t.of(faction)[where];
  const all = [...stacksOf(t, faction), ...offworldStacks(t).filter((each) => each.faction === faction)];
  return combined(all.filter(({ place }) => areaOf(place) === area));
}

function known<Value>(value: Value | null | undefined | false, test: (value: Value) => boolean): boolean | null {
  return value === null || value === undefined || value === false ? null : test(value);
}

/** Null if it does not know. */
export function truthOf(t: Table, faction: FactionId, fact: Fact): boolean | null {
  const { hand, traitors, calledTraitors, spice } = t.of(faction);
  const { storm, spiceDeck, auction, memory } = t.state;
  const { callsTraitors } = t.sheet(faction);
  const prediction = t.advantages.get('prediction')?.owner === faction && memory.prediction;
  switch (fact.kind) {
    case 'holds-card':
      return hand.some((card) => isSuch(card, fact));
    case 'card-count':
    case 'category-count':
      return compares(hand.filter((card) => isSuch(card, fact)).length, fact);
    case 'traitor':
      return (
        callsTraitors &&
        traitors.some((id) => id === fact.leader || (isLeader(id) && leader(id).faction === fact.faction))
      );
    case 'spice':
      return compares(spice, fact);
    case 'force-count':
      return compares(countTokens(forcesAt(t, faction, fact), fact.tokens), fact);
    case 'prediction-faction':
      return known(prediction, (made) => made.faction === fact.faction);
    case 'prediction-turn':
      return known(prediction, (made) => compares(made.turn, fact));
    case 'storm-dial':
      return known(storm.dials[faction], (dial) => compares(dial, fact));
    case 'storm-card':
      return known(storm.cardSeenBy.includes(faction) && storm.card, (card) => compares(card, fact));
    case 'spice-card':
      return known(spiceDeck.topSeenBy.includes(faction) && spiceDeck.cards[0], (card) => {
        if (fact.shows === 'area') return blowOf(card)?.territory === fact.area;
        return fact.shows === 'worm' ? isWorm(card) : card === SANDTROUT;
      });
    case 'auction-card': {
      const lot = auction?.lot;
      const seen = lot && (lot.seenBy.includes(faction) || lot.consigned?.seller === faction);
      return known(seen && cardOnSale(auction, lot), (card) => isSuch(card, fact));
    }
    case 'face-dancer':
      return !callsTraitors && without(traitors, calledTraitors).includes(fact.leader);
    case 'no-field':
      return noFieldStacks(t, faction).length > 0 ? compares(t.query('noFieldValue', { faction }, 0), fact) : null;
    case 'terror-token': {
      const { terror } = t.query('pieces', { sees: (entitled) => entitled.includes(faction) }, {});
      const own = terror?.placed.filter(({ area, token }) => area === fact.area && token) ?? [];
      return own.length > 0 ? own.some(({ token }) => token === fact.token) : null;
    }
    case 'nexus-card':
      return nexusCardOf(t, faction) === fact.faction;
  }
}
