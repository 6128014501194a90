import { type Flow, textOf } from '../../../engine';
import type { CardId } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { enemySide, noFieldOwner, sidesOf } from '../../table/armies';
import { ask, choice, factionField, offer, type Spec } from '../../table/asking';
import { type Advantage, defineFaction } from '../../table/faction';
import { glimpse, seeLot } from '../../table/hands';
import type { Use } from '../../table/hooks';
import { announce } from '../../table/karama';
import { specialReaction } from '../../table/special-karama';
import { PLAN_ELEMENTS, type PlanElement, type Side } from '../../table/state';
import type { Table } from '../../table/table';
import { topSpiceCard } from '../../table/worms';
import { say } from '../../text';
import { awakening, kwisatzHaderach } from './kwisatz-haderach';

declare module '../../table/state' {
  interface Memory {
    /** A card that they were stopped from seeing is null. */
    auctionNotes?: { turn: number; card: CardId | null; buyer: FactionId | null }[];
  }
}

const auctionSight: Advantage = {
  id: 'auction-sight',
  name: 'Seeing the card up for bid',
  text: 'You see each card as it comes up for bid.',
  rule: 'ATR-2',
  lostFor: 'use',
  on: {
    *lotOpened(t, use, { card, lot }) {
      if (lot.seenBy.includes(use.by)) return;
      if (!(yield* announce(t, use, `${say.faction(use.by)} will look at the card up for bid`))) return;
      seeLot(t, lot, use.by);
      glimpse(t, use.by, (name) => `${say.faction(use.by)} saw that it is ${name}.`, [card], 'ATR-2');
    },
  },
};

const auctionNotes: Advantage = {
  id: 'auction-notes',
  name: 'Notes on the auction',
  text: 'The table keeps a list of the auction cards that you saw, and who bought them.',
  rule: 'ATR-3',
  on: {
    lotClosed(t, use, { card, lot, buyer }) {
      (t.state.memory.auctionNotes ??= []).push({
        turn: t.state.turn,
        card: lot.seenBy.includes(use.by) ? card : null,
        buyer,
      });
    },
  },
  modify: {
    keepsNotes: () => true,
    notes: (t, use, notes) => [
      ...notes,
      ...(t.state.memory.auctionNotes ?? []).map(({ turn, card, buyer }) => ({
        faction: use.by,
        label: 'Auction notes',
        text: `Turn ${turn}: ${card ? say.card(card) : 'an unknown card'} ${buyer ? `went to ${say.faction(buyer)}` : 'was not sold'}`,
        private: true,
      })),
    ],
  },
};

const spiceSight: Advantage = {
  id: 'spice-sight',
  name: 'Seeing the next Spice card',
  text: 'Before anyone ships, you see the top card of the Spice deck.',
  rule: 'ATR-4',
  lostFor: 'turn',
  on: {
    *phaseStarted(t, use, { phase }) {
      if (phase !== 'shipment' || !(yield* announce(t, use, `${say.faction(use.by)} will look at the next Spice card`)))
        return;
      const card = topSpiceCard(t);
      t.state.spiceDeck.topSeenBy.push(use.by);
      t.tell([use.by], `${say.faction(use.by)} saw that the next Spice card is ${say.spiceCard(card)}.`, {
        rule: 'ATR-4',
      });
    },
  },
};

function presciencePrompt({ faction: opponent, foreseen }: Side, veiled: boolean): Spec {
  const elements = PLAN_ELEMENTS.map((id) =>
    offer(
      id,
      `Their ${id}`,
      id === foreseen?.element
        ? 'You have asked for it already.'
        : id === 'dial' && veiled && 'A No-Field hides their dial.',
    ),
  );
  return {
    kind: 'prescience',
    title: `Prescience: see one part of the plan of ${say.faction(opponent)}`,
    rule: 'ATR-5',
    fallback: { element: 'none' },
    fields: [choice('element', 'Ask for', [...elements, { id: 'none', label: 'Nothing' }])],
  };
}

/** Asks for one element of the enemy's plan. Only the Atreides can be `veiled` by a No-Field token (NEXUS-23). */
export function* usePrescience(t: Table, use: Use, enemy: Side, veiled = noFieldOwner(t, enemy) !== null): Flow {
  const element = textOf<PlanElement | 'none'>(
    yield* ask(use.by, () => presciencePrompt(enemy, veiled), 'between'),
    'element',
  );
  if (element === 'none') return;
  const deed = `${say.faction(use.by)} used ${say.rule('ATR-5', 'Prescience')} on the ${element} of ${say.faction(enemy.faction)}`;
  t.log(`${deed}.`, { rule: 'ATR-5' });
  if (yield* announce(t, use, deed))
    enemy[enemy.foreseen ? 'foreseenAlso' : 'foreseen'] = { by: use.by, element, value: null };
}

const prescience: Advantage = {
  id: 'prescience',
  name: 'Prescience',
  text: "In your battles and your ally's, make the opponent show one part of its plan: leader, weapon, defense or dial.",
  rule: 'ATR-5',
  lostFor: 'battle',
  on: {
    *battleForesight(t, use, battle) {
      const enemy = enemySide(t, battle, use.by);
      if (!enemy) return;
      yield* usePrescience(t, use, enemy);
    },
  },
};

const wholePlan: Advantage = {
  id: 'whole-plan',
  name: 'Seeing a whole plan',
  text: 'Once a game, play a Karama before plans are made in any battle: one side seals first, and you see all of its plan.',
  rule: 'ATR-18',
  advanced: true,
  modify: {
    reactions(t, use, reactions, { moment }) {
      if (moment.at !== 'plans') return reactions;
      const sides = sidesOf(moment.battle).filter((side) => side.faction !== use.by);
      const power = specialReaction(t, use, {
        label: 'See a whole plan',
        fields: [
          factionField(
            'Whose plan',
            sides.map((side) => side.faction),
          ),
        ],
        run(answer) {
          for (const side of sides.filter((each) => each.faction === answer.faction)) {
            side.watchedBy = use.by;
            t.log(`${say.faction(side.faction)} had to seal first and show the plan to ${say.faction(use.by)}.`, {
              rule: 'ATR-18',
            });
          }
        },
      });
      return [...reactions, ...power];
    },
  },
};

export const atreides = defineFaction({
  id: 'atreides',
  summary: 'Know what others cannot: the cards at auction, the next spice blow and part of each opposing plan.',
  start: () => ({ spice: 10, forces: { place: 'arrakeen:10', count: 10 } }),
  freeRevivals: 2,
  advantages: [auctionSight, auctionNotes, spiceSight, prescience, awakening, kwisatzHaderach, wholePlan],
});
