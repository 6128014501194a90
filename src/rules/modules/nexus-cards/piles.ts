// Where each Nexus card is.
import { shuffled } from '../../../engine/random';
import { FACTION_IDS, FACTION_NAMES, type FactionId } from '../../ids';
import type { Plugin } from '../../table/hooks';
import { distinct, without } from '../../table/lists';
import type { ByFaction } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';
import { nexusEffects, nexusMode, type NexusCardId } from './catalog';

declare module '../../table/state' {
  interface Memory {
    nexusHands?: ByFaction<NexusCardId>;
    /** Top first. Until the first draw it need list only the top, and all other cards lie shuffled beneath. */
    nexusDeck?: NexusCardId[];
    /** Since the last shuffle. Everyone has seen those that were `played`. */
    nexusDiscards?: { card: NexusCardId; played: boolean }[];
  }
}

declare module '../../view/types' {
  interface Pieces {
    nexusCards?: {
      deck: number;
      discards: number;
      /** Those of the discards that everyone saw played, so that nobody holds them. */
      played: NexusCardId[];
      /** An entry for each faction that holds a card. It is null for a viewer who may not see it. */
      hands: ByFaction<NexusCardId | null>;
    };
  }
}

export function nexusCardOf(t: Table, faction: FactionId): NexusCardId | undefined {
  return t.state.memory.nexusHands?.[faction];
}

export function playedCards(t: Table): NexusCardId[] {
  return (t.state.memory.nexusDiscards ?? []).flatMap(({ card, played }) => (played ? [card] : []));
}

/** The card by name, linked to the rule that matters to this holder. */
export function nexusCardName(t: Table, card: NexusCardId, holder: FactionId): string {
  const [effect] = nexusEffects(card, nexusMode(card, holder, t.factions));
  return say.rule(present(effect, 'effect').rule, `the ${FACTION_NAMES[card]} Nexus card`);
}

function outOfDeck({ state: { memory } }: Table): NexusCardId[] {
  return [...Object.values(memory.nexusHands ?? {}), ...(memory.nexusDiscards ?? []).map(({ card }) => card)];
}

/** NEXUS-1. */
export function shuffleDeck(t: Table): NexusCardId[] {
  const top = t.state.memory.nexusDeck ?? [];
  const rest = without(FACTION_IDS, [...top, ...outOfDeck(t)]);
  return (t.state.memory.nexusDeck = [...top, ...shuffled(t.draw('nexus-cards'), rest)]);
}

/**
 * Under `notOwn` the faction's own card goes beneath the deck, so that no count tells of the second draw (NEXUS-6).
 * Nor must a shuffle tell of it, so the deck is refilled while one card is left (NEXUS-7).
 */
export function takeNexusCard(t: Table, faction: FactionId, notOwn: boolean): NexusCardId {
  const { memory } = t.state;
  if (shuffleDeck(t).length <= 1) {
    memory.nexusDiscards = [];
    t.log('The Nexus discards were shuffled and put beneath the deck.', { rule: 'NEXUS-7' });
  }
  const deck = shuffleDeck(t);
  if (notOwn && deck[0] === faction) deck.push(...deck.splice(0, 1));
  const card = present(deck.shift(), 'Nexus card');
  (memory.nexusHands ??= {})[faction] = card;
  return card;
}

export function discardNexusCard(t: Table, faction: FactionId, played = false): void {
  const { memory } = t.state;
  (memory.nexusDiscards ??= []).push({ card: present(nexusCardOf(t, faction), 'Nexus card'), played });
  delete memory.nexusHands?.[faction];
}

export const piles: Plugin = {
  on: { seated: (t) => void shuffleDeck(t) },
  modify: {
    pieces(t, { sees }, pieces) {
      const hands: ByFaction<NexusCardId | null> = {};
      for (const faction of t.factions) {
        const card = nexusCardOf(t, faction);
        if (card) hands[faction] = sees([faction]) ? card : null;
      }
      const deck = FACTION_IDS.length - outOfDeck(t).length;
      const discards = t.state.memory.nexusDiscards?.length ?? 0;
      return { ...pieces, nexusCards: { deck, discards, played: playedCards(t), hands } };
    },
    faults(t, _query, faults) {
      const all = [...(t.state.memory.nexusDeck ?? []), ...outOfDeck(t)];
      const allied = t.factions.filter((faction) => t.allyOf(faction) && nexusCardOf(t, faction));
      return [
        ...faults,
        ...(distinct(all).length === all.length ? [] : ['a Nexus card is in two places']),
        ...allied.map((faction) => `${faction} have both an ally and a Nexus card`),
      ];
    },
  },
};
