import { copy, type Flow, textOf } from '../../../engine';
import { withEffects } from '../../battle/effects';
import type { FactionId } from '../../ids';
import { sidesOf } from '../../table/armies';
import { ask, choice, type Spec } from '../../table/asking';
import type { Plugin } from '../../table/hooks';
import { controller } from '../../table/occupancy';
import type { Battle } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';
import {
  type Edge,
  STRONGHOLD_CARD_IDS,
  STRONGHOLD_CARDS,
  type StrongholdCardId,
  strongholdCardName,
  strongholdEffects,
  strongholdSubsidy,
} from './catalog';

type Holders = Partial<Record<StrongholdCardId, FactionId>>;

declare module '../../table/state' {
  interface Memory {
    strongholdCards?: Holders;
    strongholdEdge?: Edge;
  }
}

declare module '../../view/types' {
  interface Pieces {
    /** Who holds each card, and which works in the present battle. */
    strongholdCards?: { holders: Holders; edge: Edge | null };
  }
}

const MOBILE: StrongholdCardId = 'hidden-mobile-stronghold';

function holders(t: Table): Holders {
  return t.state.memory.strongholdCards ?? {};
}

/** HOLD-2, HOLD-3 and HOLD-22. */
function reassign(t: Table): void {
  const before = holders(t);
  const after: Holders = {};
  for (const id of STRONGHOLD_CARD_IDS) {
    const [former, holder] = [before[id], controller(t, STRONGHOLD_CARDS[id].area)];
    if (holder) after[id] = holder;
    if (holder && holder !== former)
      t.log(`${say.faction(holder)} took ${strongholdCardName(id)}.`, { rule: 'HOLD-2' });
    if (former && !holder) t.log(`${say.faction(former)} gave up ${strongholdCardName(id)}.`, { rule: 'HOLD-2' });
  }
  t.state.memory.strongholdCards = after;
}

/** HOLD-19 and HOLD-20. */
function* copiedCard(t: Table, faction: FactionId): Flow<StrongholdCardId | undefined> {
  const others = STRONGHOLD_CARD_IDS.filter((id) => id !== MOBILE && holders(t)[id] === faction);
  if (others.length === 0) return undefined;
  const options = others.map((id) => ({ id, label: STRONGHOLD_CARDS[id].name, hint: STRONGHOLD_CARDS[id].text }));
  const prompt: Spec = {
    kind: 'declare-stronghold',
    title: 'Which of your Stronghold Cards should work in this battle?',
    help: 'Everyone sees your choice.',
    rule: 'HOLD-20',
    fields: [choice('stronghold', 'Stronghold Card', options)],
  };
  return textOf<StrongholdCardId>(yield* ask(faction, () => prompt), 'stronghold');
}

function* declare(t: Table, battle: Battle): Flow {
  const own = STRONGHOLD_CARD_IDS.find((id) => STRONGHOLD_CARDS[id].area === battle.area);
  const faction = own && sidesOf(battle).find((side) => side.faction === holders(t)[own])?.faction;
  if (!faction) return;
  const card = own === MOBILE ? yield* copiedCard(t, faction) : own;
  if (!card) return;
  t.state.memory.strongholdEdge = { faction, card };
  t.log(`${say.faction(faction)} had the benefit of ${strongholdCardName(card)}.`, {
    rule: own === MOBILE ? 'HOLD-20' : 'HOLD-6',
  });
}

function edgeOf(t: Table, faction: FactionId): StrongholdCardId | undefined {
  const edge = t.state.memory.strongholdEdge;
  return edge?.faction === faction ? edge.card : undefined;
}

const cards: Plugin = {
  on: {
    phaseEnded: (t, { phase }) => (phase === 'mentat' ? reassign(t) : undefined),
    battleGround: declare,
    battleEnded: (t) => void delete t.state.memory.strongholdEdge,
  },
  modify: {
    subsidy(t, { faction }, subsidy) {
      const card = edgeOf(t, faction);
      return (card && strongholdSubsidy(card)) ?? subsidy;
    },
    battleEffects(t, { faction, plan, opposing }, effects) {
      const card = edgeOf(t, faction);
      return card ? withEffects(effects, strongholdEffects(card, plan, opposing)) : effects;
    },
    pieces: (t, _query, pieces) => ({
      ...pieces,
      strongholdCards: copy({ holders: holders(t), edge: t.state.memory.strongholdEdge ?? null }),
    }),
  },
};

export const strongholdCards: Plugin[] = [cards];
