import { textOf } from '../../../engine';
import { type Card, CARD_IDS, type CardId, CARDS } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { enemySide } from '../../table/armies';
import { actionField, ask, choice, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { announce } from '../../table/karama';
import { present } from '../../table/table';
import { say } from '../../text';

function kind(
  id: string,
  name: string,
  matches: (card: Card) => boolean,
): { id: string; name: string; cards: CardId[] } {
  return { id, name, cards: CARD_IDS.filter((card) => matches(CARDS[card])) };
}

/** All that the Voice can name (BG-7). */
const KINDS = [
  kind('projectile-weapon', 'a projectile weapon', (card) => card.type === 'weapon' && card.harm === 'projectile'),
  kind('poison-weapon', 'a poison weapon', (card) => card.type === 'weapon' && card.harm === 'poison'),
  kind('projectile-defense', 'a projectile defense', (card) => card.type === 'defense' && card.harm === 'projectile'),
  kind('poison-defense', 'a poison defense', (card) => card.type === 'defense' && card.harm === 'poison'),
  kind('worthless', 'a Worthless card', (card) => card.type === 'worthless'),
  kind('cheap-hero', 'a Cheap Hero', (card) => card.type === 'leader'),
  kind('lasgun', 'the Lasgun', (card) => card.harm === 'lasgun'),
];

function voicePrompt(opponent: FactionId): Spec {
  const fields = [
    choice(
      'cards',
      'What',
      KINDS.map(({ id, name }) => ({ id, label: name.charAt(0).toUpperCase() + name.slice(1) })),
    ),
  ];
  return {
    kind: 'voice',
    title: `The Voice: command ${say.faction(opponent)}`,
    help: 'They must obey if they can, and you are not told if they cannot.',
    rule: 'BG-7',
    fallback: { action: 'pass' },
    fields: [
      actionField([
        { id: 'forbid', label: 'Do not play…', fields },
        { id: 'play', label: 'Play…', fields },
        { id: 'pass', label: 'Say nothing' },
      ]),
    ],
  };
}

export const voice: Advantage = {
  id: 'voice',
  name: 'The Voice',
  text: "In your battles and your ally's, order the opponent to play, or not to play, one kind of card.",
  rule: 'BG-7',
  lostFor: 'battle',
  on: {
    *battleCommand(t, use, battle) {
      const enemy = enemySide(t, battle, use.by);
      if (!enemy) return;
      const answer = yield* ask(use.by, () => voicePrompt(enemy.faction), 'between');
      if (answer.action === 'pass') return;
      const play = answer.action === 'play';
      const { name, cards } = present(
        KINDS.find((each) => each.id === textOf(answer, 'cards')),
        'such command',
      );
      const deed = `${say.faction(use.by)} used ${say.rule('BG-7', 'the Voice')}: ${say.faction(enemy.faction)} must ${play ? '' : 'not '}play ${name}`;
      t.log(`${deed}.`, { rule: 'BG-7' });
      if (yield* announce(t, use, deed)) enemy.command = { by: use.by, play, name, cards: [...cards] };
    },
  },
};
