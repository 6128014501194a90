import { isNamed } from '../../battle/slots';
import type { Plan } from '../../battle/types';
import { defenseUsed } from '../../battle/weapons';
import type { FactionId } from '../../ids';
import { undecidedSide } from '../../table/armies';
import type { Plugin, Reaction } from '../../table/hooks';
import type { Table } from '../../table/table';
import { offerReactions } from '../../table/windows';
import { say } from '../../text';
import { CARDS } from '../catalog';
import { showPlay } from './showing';

declare module '../../table/hooks' {
  interface Moments {
    defense: { at: 'defense' };
  }
}

const CARD = 'portable-snooper';

/** The revealed plan, if it can still take the card (RCARD-28, RCARD-29). */
function openPlan(t: Table, faction: FactionId): Plan | null {
  const { plan, command } = undecidedSide(t, faction) ?? {};
  if (!plan || !(plan.leader ?? plan.hero) || (plan.weapon && plan.defense) || plan.addsGap) return null;
  const defense = defenseUsed(plan);
  if (defense && CARDS[defense].harms) return null;
  return command && !command.play && isNamed(command, CARD, 'defense') ? null : plan;
}

function add(t: Table, faction: FactionId, plan: Plan): void {
  // A card that does nothing in the defense slot does the same in the other.
  plan.weapon ??= plan.defense;
  plan.defense = CARD;
  showPlay(t, faction, CARD, 'as a late defense', 'RCARD-28');
}

export const portableSnooper: Plugin = {
  on: {
    addingDefenses: (t, { area }) =>
      offerReactions(t, { at: 'defense' }, () => `The plans ${say.inArea(area)} are about to be final`, 'RCARD-28'),
  },
  modify: {
    reactions(t, { faction, moment }, reactions) {
      const plan = moment.at === 'defense' && openPlan(t, faction);
      if (!plan) return reactions;
      const reaction: Reaction = {
        id: CARD,
        label: 'Add Portable Snooper',
        hint: 'It guards your leader against poison, and is then discarded.',
        cards: [CARD],
        run: () => add(t, faction, plan),
      };
      return [...reactions, reaction];
    },
    windowTopics: (_t, _query, topics) => ({ ...topics, defense: 'Portable Snooper, after the reveal' }),
  },
};
