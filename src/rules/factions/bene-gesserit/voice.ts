import { type Flow, textOf } from '../../../engine';
import type { FactionId } from '../../ids';
import { enemySide } from '../../table/armies';
import { actionField, ask, choice, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import type { Use } from '../../table/hooks';
import { announce } from '../../table/karama';
import type { Battle, Side } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';
import { voiceKinds } from './voice-kinds';

function voicePrompt(t: Table, opponent: FactionId): Spec {
  const fields = [
    choice(
      'cards',
      'What',
      voiceKinds(t.state.setup).map(({ id, name }) => ({ id, label: name.charAt(0).toUpperCase() + name.slice(1) })),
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
    voiceKinds(t.state.setup).find((each) => each.id === textOf(answer, 'cards')),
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
