// How a card buys one of the six Worthless powers, and what those powers leave behind for the rest of the phase.
import { type Answer, type Field, type Flow, flowOf, type FreeAction, textOf } from '../../../engine';
import type { AreaId } from '../../board/location';
import { type CardId, CARDS } from '../../cards/catalog';
import { copiesOf } from '../../decks';
import type { FactionId } from '../../ids';
import { freeAction, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { cardField, playCard } from '../../table/hands';
import type { Reaction, Use } from '../../table/hooks';
import { without } from '../../table/lists';
import { occupies } from '../../table/occupancy';
import type { Table } from '../../table/table';
import { say } from '../../text';
import type { Note } from '../../view/types';
import { declareCard, stoppedCards, usableCards } from './declaring';

export type PowerId = 'baliset' | 'jubba-cloak' | 'kull-wahad' | 'kulon' | 'la-la-la' | 'trip-to-gamont';

/** A power that holds for the rest of the phase, and the faction that it binds or serves. */
export type LastingPower =
  | { power: 'baliset'; faction: FactionId; area: AreaId }
  | { power: 'kull-wahad' | 'kulon' | 'la-la-la'; faction: FactionId };

declare module '../../table/hooks' {
  interface Events {
    /** A card has been named to pay for a power, and nobody has yet had the chance to cancel it. */
    powerBought: { readonly faction: FactionId; readonly power: PowerId; readonly card: CardId };
  }
  interface Questions {
    /** Whether public facts leave it possible that any card of its hand would buy a power. */
    mayBuyAnyPower: { query: { faction: FactionId }; result: boolean };
    /** The cards that would buy a power, whether or not the faction holds them. Only under `mayBuyAnyPower` may this be secret. */
    powerCards: { query: { faction: FactionId; power: PowerId }; result: CardId[] };
  }
}

declare module '../../table/state' {
  interface Memory {
    lastingPowers?: LastingPower[];
  }
}

declare module '../../view/types' {
  interface Note {
    /** The piece that it is about, beside which a table can draw it. */
    piece?: LastingPower['power'] | 'inflation';
  }
  interface Pieces {
    lastingPowers?: LastingPower[];
  }
}

/** One use of a power. Its `purpose` ends a line of the log. */
export interface Deed {
  purpose: string;
  run(): Flow | void;
}

/** A power as it can be used at this moment. */
export interface Opening {
  power: PowerId;
  label: string;
  fields: Field[];
  deed(answer: Answer): Deed;
}

const RULES: Record<PowerId, string> = {
  baliset: 'CHOAM-23',
  'jubba-cloak': 'CHOAM-25',
  'kull-wahad': 'CHOAM-26',
  kulon: 'CHOAM-30',
  'la-la-la': 'CHOAM-31',
  'trip-to-gamont': 'CHOAM-33',
};

export function definePower(power: PowerId, rest: Pick<Advantage, 'text' | 'on' | 'modify'>): Advantage {
  return { id: power, name: CARDS[power].name, rule: RULES[power], lostFor: 'use', ...rest };
}

/** The cards that might buy a power now, as far as everyone can tell. */
export function cardsFor(t: Table, faction: FactionId, power: PowerId): CardId[] {
  return without(t.query('powerCards', { faction, power }, [power]), stoppedCards(t, faction));
}

export function cardsHeldFor(t: Table, faction: FactionId, power: PowerId): CardId[] {
  const usable = usableCards(t, faction);
  return cardsFor(t, faction, power).filter((card) => usable.includes(card));
}

/** CHOAM-21 and CHOAM-22. */
export function* usePower(t: Table, use: Use, power: PowerId, card: CardId, deed: Deed): Flow {
  const purpose = card === power ? deed.purpose : `as ${say.card(power)} ${deed.purpose}`;
  const title = `${say.faction(use.by)} will play ${say.card(card)} ${purpose}`;
  yield* t.emit('powerBought', { faction: use.by, power, card });
  if (!(yield* declareCard(t, use, card, title, 'CHOAM-22'))) return;
  yield* playCard(t, use.by, card, purpose, RULES[power]);
  yield* flowOf(deed.run());
}

export function powerReaction(t: Table, use: Use, { power, label, fields, deed }: Opening): Reaction {
  return {
    id: power,
    label,
    cards: cardsFor(t, use.by, power),
    possible: t.query('mayBuyAnyPower', { faction: use.by }, false),
    fields,
    run: (card, answer) => usePower(t, use, power, card, deed(answer)),
  };
}

/** Playing a power in advance. */
export function powerAction(t: Table, use: Use, opening: Opening & { power: 'baliset' | 'la-la-la' }): FreeAction[] {
  const { power, label, fields, deed } = opening;
  const cards = cardsHeldFor(t, use.by, power);
  if (cards.length === 0) return [];
  const spec: Spec<typeof power> = {
    kind: power,
    title: label,
    help: 'You may also keep the card, and play it in answer when they act.',
    rule: RULES[power],
    fields: [...fields, cardField(cards)],
  };
  return [freeAction(spec, (answer) => usePower(t, use, power, textOf<CardId>(answer, 'card'), deed(answer)))];
}

export function makeLast(t: Table, lasting: LastingPower): void {
  (t.state.memory.lastingPowers ??= []).push(lasting);
}

function lastingPowers(t: Table): readonly LastingPower[] {
  return t.state.memory.lastingPowers ?? [];
}

export function isUnder(t: Table, faction: FactionId, power: LastingPower['power']): boolean {
  return lastingPowers(t).some((each) => each.power === power && each.faction === faction);
}

function noteOn(lasting: LastingPower): Note {
  const texts = { 'kull-wahad': 'No Karama', kulon: 'Moves 1 territory further', 'la-la-la': 'No free revival' };
  const text = lasting.power === 'baliset' ? `No move into ${say.area(lasting.area)}` : texts[lasting.power];
  const { faction, power } = lasting;
  return { faction, label: CARDS[power].name, text: `${text} in this phase`, private: false, piece: power };
}

/** What a power has done is apart from the power, so that no later Karama undoes it (KARAMA-3). */
export const worthlessPowers: Advantage = {
  id: 'worthless-powers',
  name: 'Worthless cards',
  text: 'You may discard a Worthless card for the power that belongs to its name.',
  rule: 'CHOAM-21',
  // This comes after the market, at which Kull Wahad still binds.
  on: { phaseClosing: (t) => void delete t.state.memory.lastingPowers },
  modifyAny: {
    closedToMoves(t, { by }, reason, { faction, area }) {
      const closed = lastingPowers(t).some(
        (each) => each.power === 'baliset' && each.faction === faction && each.area === area,
      );
      return closed && occupies(t, by, area) ? `${say.card('baliset')} bars your moves into it in this phase.` : reason;
    },
    karamaBanned: (t, _use, banned, { faction }) => banned || isUnder(t, faction, 'kull-wahad'),
    extraRange: (t, _use, extra, { faction }) =>
      extra + lastingPowers(t).filter((each) => each.power === 'kulon' && each.faction === faction).length,
    revivalTerms: (t, _use, terms, { faction }) =>
      isUnder(t, faction, 'la-la-la') ? { ...terms, noneFree: true } : terms,
    windowTopics: (t, _use, topics) => ({
      ...topics,
      move: 'Baliset, against a move',
      'storm-losses': 'Jubba Cloak, as the storm strikes',
      victory: 'Trip to Gamont, before victory is checked',
      ...((copiesOf(t.state.setup, 'kull-wahad') > 0 || t.state.setup.modules?.includes('nexus-cards')) && {
        karama: 'Kull Wahad, against a Karama',
      }),
    }),
    notes: (t, _use, notes) => [...notes, ...lastingPowers(t).map(noteOn)],
    pieces: (t, _use, pieces) => ({ ...pieces, lastingPowers: lastingPowers(t).map((each) => ({ ...each })) }),
  },
};
