// The one question that CHOAM may put to each faction while Tupile is low.
import { type Answer, copy, textOf } from '../../../../engine';
import { CARDS, type Slot } from '../../../cards/catalog';
import type { FactionId } from '../../../ids';
import { choice, factionField, freeAction, type Spec } from '../../../table/asking';
import type { Plugin } from '../../../table/hooks';
import { without } from '../../../table/lists';
import type { Table } from '../../../table/table';
import { learnPurse } from '../../../table/tally';
import { say } from '../../../text';
import type { Note } from '../../../view/types';
import { WORLDS } from '../catalog';
import { isLow, occupierOf, visits } from '../population';

/** What one faction held at the moment of the question (HOME-96). */
export interface Intelligence {
  turn: number;
  faction: FactionId;
  /** Null for all but CHOAM. */
  answer: { kind: Slot; cards: number; spice: number } | null;
}

declare module '../../../table/state' {
  interface Memory {
    intelligence?: Intelligence[];
  }
}

declare module '../../../view/types' {
  interface Pieces {
    intelligence?: Intelligence[];
  }
}

const { native } = WORLDS.tupile;

function records(t: Table): Intelligence[] {
  return t.state.memory.intelligence ?? [];
}

/** HOME-90 to HOME-93, and HOME-97. */
function targets(t: Table): FactionId[] {
  if (!isLow(t, 'tupile') || occupierOf(t, 'tupile') || t.state.turn === 0 || t.state.battle?.revealed) return [];
  return t
    .others(native)
    .filter((faction) => !records(t).some((each) => each.faction === faction))
    .filter((faction) => visits(t, native, faction) || visits(t, faction, native));
}

function inWords({ kind, cards, spice }: NonNullable<Intelligence['answer']>): string {
  return `${say.spice(spice)} and ${say.count(cards, kind)}`;
}

/** HOME-94 and HOME-95. Spice that is only pledged is still its owner's, but a card that is up for sale is not counted. */
function question(t: Table, asked: Answer): void {
  const [faction, kind] = [textOf<FactionId>(asked, 'faction'), textOf<Slot>(asked, 'kind')];
  const { hand, spice, pledge } = t.of(faction);
  const consigned = t.state.auction?.lot?.consigned;
  const held = consigned?.source === 'hand' && consigned.seller === faction ? without(hand, [consigned.card]) : hand;
  const answer = { kind, cards: held.filter((card) => CARDS[card].type === kind).length, spice: spice + pledge };
  (t.state.memory.intelligence ??= []).push({ turn: t.state.turn, faction, answer });
  learnPurse(t, faction, [answer.spice, answer.spice], native);
  t.log(`${say.faction(native)} questioned ${say.faction(faction)}.`, { rule: 'HOME-90' });
  t.tell([native], `${say.faction(faction)} held ${inWords(answer)}.`, { rule: 'HOME-96' });
}

function noteOf({ turn, faction, answer }: Intelligence): Note[] {
  if (!answer) return [];
  return [
    {
      faction: native,
      label: 'Intelligence',
      text: `Turn ${turn}: ${say.faction(faction)} held ${inWords(answer)}`,
      private: true,
    },
  ];
}

export const tupileIntelligence: Plugin = {
  modify: {
    actions(t, { faction }, actions) {
      const open = faction === native ? targets(t) : [];
      if (open.length === 0) return actions;
      const kinds = [
        { id: 'weapon', label: 'Weapons' },
        { id: 'defense', label: 'Defenses' },
      ];
      const spec: Spec<'intelligence'> = {
        kind: 'intelligence',
        title: 'Question a faction',
        help: 'You alone learn its spice and how many cards of one kind it holds. Each faction can be questioned once in the game.',
        rule: 'HOME-90',
        fields: [factionField('Faction', open), choice('kind', 'Count its', kinds)],
      };
      return [...actions, freeAction(spec, (answer) => question(t, answer))];
    },
    notes: (t, _query, notes) => [...notes, ...records(t).flatMap(noteOf)],
    pieces(t, { sees }, pieces) {
      if (!t.factions.includes(native)) return pieces;
      return {
        ...pieces,
        intelligence: records(t).map((each) => ({ ...each, answer: sees([native]) ? copy(each.answer) : null })),
      };
    },
  },
};
