import { type Flow, textOf } from '../../../engine';
import { SLOTS } from '../../battle/slots';
import { type Card, type CardId, CARDS } from '../../cards/catalog';
import { treacheryCards } from '../../decks';
import type { FactionId } from '../../ids';
import { enemySide } from '../../table/armies';
import { actionField, ask, choice, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import type { Use } from '../../table/hooks';
import { announce } from '../../table/karama';
import { distinct } from '../../table/lists';
import type { Battle, Command, Side } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';

type Kind = Pick<Command, 'name' | 'cards' | 'slot'> & { id: string };

/** All that the Voice can name among this game's cards (BG-7, BG-32). */
function kindsIn(t: Table): Kind[] {
  const deck = distinct(treacheryCards(t.state.setup));
  const cardsThat = (match: (card: Card) => boolean | undefined): CardId[] => deck.filter((id) => match(CARDS[id]));
  const categories = SLOTS.flatMap((slot) =>
    (['projectile', 'poison'] as const).map((harm): Kind => ({
      id: `${harm}-${slot}`,
      name: `a ${harm} ${slot}`,
      cards: cardsThat(({ type, changesSlot, harms }) => (type === slot || changesSlot) && harms?.includes(harm)),
      slot,
    })),
  );
  return [
    ...categories,
    { id: 'worthless', name: 'a Worthless card', cards: cardsThat(({ type }) => type === 'worthless') },
    { id: 'cheap-hero', name: 'a Cheap Hero', cards: cardsThat(({ type }) => type === 'leader') },
    ...deck.flatMap((id) => (CARDS[id].voiced ? [{ id, name: CARDS[id].voiced, cards: [id] }] : [])),
  ];
}

function voicePrompt(t: Table, opponent: FactionId): Spec {
  const fields = [
    choice(
      'cards',
      'What',
      kindsIn(t).map(({ id, name }) => ({ id, label: name.charAt(0).toUpperCase() + name.slice(1) })),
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

/** The side that this faction could command. */
export function voiceTarget(t: Table, battle: Battle, by: FactionId): Side | undefined {
  const enemy = enemySide(t, battle, by);
  return enemy && !t.query('immune', { faction: enemy.faction, to: 'voice' }, false) ? enemy : undefined;
}

export function* useVoice(t: Table, use: Use, enemy: Side): Flow {
  const answer = yield* ask(use.by, () => voicePrompt(t, enemy.faction), 'between');
  if (answer.action === 'pass') return;
  const play = answer.action === 'play';
  const { name, cards, slot } = present(
    kindsIn(t).find((each) => each.id === textOf(answer, 'cards')),
    'such command',
  );
  const deed = `${say.faction(use.by)} used ${say.rule('BG-7', 'the Voice')}: ${say.faction(enemy.faction)} must ${play ? '' : 'not '}play ${name}`;
  t.log(`${deed}.`, { rule: 'BG-7' });
  if (yield* announce(t, use, deed)) enemy.command = { by: use.by, play, name, cards, ...(slot && { slot }) };
}

export const voice: Advantage = {
  id: 'voice',
  name: 'The Voice',
  text: "In your battles and your ally's, order the opponent to play, or not to play, one kind of card.",
  rule: 'BG-7',
  lostFor: 'battle',
  on: {
    *battleCommand(t, use, battle) {
      const enemy = voiceTarget(t, battle, use.by);
      if (enemy) yield* useVoice(t, use, enemy);
    },
  },
};
