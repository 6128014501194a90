import type { Flow } from '../../../engine';
import type { FactionId } from '../../ids';
import { actionField, ask, choice, type Spec } from '../../table/asking';
import type { Plugin } from '../../table/hooks';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { NEXUS_MODE_NAMES, nexusEffects, nexusMode } from './catalog';
import { discardNexusCard, nexusCardName, nexusCardOf, takeNexusCard } from './piles';

declare module '../../table/state' {
  interface Memory {
    /** The latest turn in which a Nexus took place. */
    nexusTurn?: number;
  }
}

function drawPrompt(t: Table, faction: FactionId): Spec {
  const held = nexusCardOf(t, faction);
  const options = [
    {
      id: 'keep',
      label: 'Keep it',
      hint: nexusEffects(faction, 'cunning')
        .map(({ text }) => text)
        .join(' '),
    },
    { id: 'redraw', label: 'Put it back and draw again', hint: 'Nobody is told.' },
  ];
  const own = choice('own', "If it is your own faction's card", options, { initial: 'keep' });
  return {
    kind: 'draw-nexus-card',
    title: held ? `Keep ${nexusCardName(t, held, faction)}, or draw another?` : 'Draw a Nexus card?',
    help: 'It is a secret that you can play once. You lose it if you make an alliance.',
    rule: 'NEXUS-4',
    fallback: held ? { action: 'keep' } : { action: 'draw', own: 'keep' },
    fields: [
      actionField([
        { id: 'draw', label: held ? 'Discard it and draw' : 'Draw', fields: [own] },
        { id: 'keep', label: held ? 'Keep it' : 'Draw none' },
      ]),
    ],
  };
}

function* offerDraw(t: Table, faction: FactionId): Flow {
  const answer = yield* ask(faction, () => drawPrompt(t, faction), 'between');
  const [name, held] = [say.faction(faction), nexusCardOf(t, faction)];
  if (answer.action === 'keep')
    return t.log(`${name} ${held ? 'kept their' : 'drew no'} Nexus card.`, { rule: 'NEXUS-4' });
  if (held) discardNexusCard(t, faction);
  const card = takeNexusCard(t, faction, answer.own === 'redraw');
  t.log(`${name} ${held ? 'exchanged their' : 'drew a'} Nexus card.`, { rule: 'NEXUS-4' });
  const mode = NEXUS_MODE_NAMES[nexusMode(card, faction, t.factions)];
  t.tell([faction], `${name} drew ${nexusCardName(t, card, faction)}, which they can play as ${mode}.`, {
    rule: 'NEXUS-4',
  });
}

export const drawing: Plugin = {
  on: {
    nexusClosed: (t) => void (t.state.memory.nexusTurn = t.state.turn),
    /** NEXUS-2. */
    *phaseClosing(t, { phase }) {
      const { memory, turn, order } = t.state;
      if (phase !== 'blow' || memory.nexusTurn !== turn || !order.some((faction) => t.allyOf(faction))) return;
      for (const faction of order) if (!t.allyOf(faction)) yield* offerDraw(t, faction);
    },
    allianceChanged(t, { members, formed }) {
      for (const faction of members.filter((each) => formed && nexusCardOf(t, each))) {
        discardNexusCard(t, faction);
        t.log(`${say.faction(faction)} discarded their Nexus card on gaining an ally.`, { rule: 'NEXUS-10' });
      }
    },
  },
};
