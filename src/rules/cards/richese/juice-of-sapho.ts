import { type Flow, type Option, textOf } from '../../../engine';
import type { FactionId } from '../../ids';
import { currentBattle } from '../../table/armies';
import { choice, freeAction, type Spec } from '../../table/asking';
import { playCard } from '../../table/hands';
import type { Moment, Plugin } from '../../table/hooks';
import { canPlay } from '../../table/ledger';
import { without } from '../../table/lists';
import type { Table } from '../../table/table';
import type { Queue } from '../../table/turn-order';
import { offerReactions } from '../../table/windows';
import { say } from '../../text';
import { possibleOutcomes } from './stone-burner';

declare module '../../table/hooks' {
  interface Moments {
    tie: { at: 'tie' };
  }
}

const CARD = 'juice-of-sapho';

interface Effect extends Option {
  run(): Flow;
}

/** RCARD-9 and RCARD-10. */
function asAggressor(t: Table, faction: FactionId): Effect[] {
  const { battle } = t.state;
  if (!battle || battle.report || battle.stage === 'battleChosen' || battle.defender.faction !== faction) return [];
  const run = (): Flow => {
    Object.assign(battle, { aggressor: battle.defender, defender: battle.aggressor });
    return playCard(t, faction, CARD, `to be the aggressor ${say.inArea(battle.area)}`, 'RCARD-9');
  };
  return [{ id: 'aggressor', label: 'Be the aggressor, who wins a tie', run }];
}

/** RCARD-11. */
function inQueue(t: Table, faction: FactionId, queue: Queue | null): Effect[] {
  if (!queue?.waiting.includes(faction) || queue.waiting.length < 2) return [];
  const others = without(queue.waiting, [faction]);
  const effect = (id: 'first' | 'last'): Effect => ({
    id,
    label: `Go ${id} ${queue.name}`,
    run() {
      if (id === 'first') queue.reorder([faction, ...others]);
      else queue.reorder([...others, faction], faction);
      return playCard(t, faction, CARD, `to go ${id} ${queue.name}`, 'RCARD-11');
    },
  });
  // Even the last in line may gain by the card, where another could wait beyond it.
  return [...(queue.waiting[0] === faction ? [] : [effect('first')]), effect('last')];
}

function effectsAt(t: Table, faction: FactionId, moment: Moment): Effect[] {
  if (moment.at === 'tie') return asAggressor(t, faction);
  return moment.at === 'order' ? inQueue(t, faction, moment.queue) : [];
}

function offerOf(effects: readonly Effect[]): { fields: Spec['fields']; run(chosen: string): Flow | void } {
  const options = effects.map(({ id, label }) => ({ id, label }));
  return {
    fields: [choice('effect', 'Effect', options)],
    run: (chosen) => effects.find(({ id }) => id === chosen)?.run(),
  };
}

export const juiceOfSapho: Plugin = {
  on: {
    *battleDeciding(t) {
      // Anything but a tie that the aggressor's right decides would make the pause pointless.
      if (!possibleOutcomes(t).some(({ decidedBy, tieWonBy }) => decidedBy === 'tie' && !tieWonBy)) return;
      const title = (): string =>
        `A tie ${say.inArea(currentBattle(t).area)} would go to ${say.faction(currentBattle(t).aggressor.faction)}`;
      yield* offerReactions(t, { at: 'tie' }, title, 'RCARD-10');
    },
  },
  modify: {
    reactions(t, { faction, moment }, reactions) {
      const effects = effectsAt(t, faction, moment);
      if (effects.length === 0) return reactions;
      const { fields, run } = offerOf(effects);
      return [
        ...reactions,
        {
          id: CARD,
          label: 'Play Juice of Sapho',
          cards: [CARD],
          fields,
          run: (_card, answer) => run(textOf(answer, 'effect')),
        },
      ];
    },
    actions(t, { faction }, actions) {
      if (!canPlay(t, faction, CARD)) return actions;
      const effects = [...asAggressor(t, faction), ...inQueue(t, faction, t.query('queue', {}, null))];
      if (effects.length === 0) return actions;
      const { fields, run } = offerOf(effects);
      const spec: Spec<typeof CARD> = { kind: CARD, title: 'Play Juice of Sapho', rule: 'RCARD-8', fields };
      return [...actions, freeAction(spec, (answer) => run(textOf(answer, 'effect')))];
    },
    windowTopics: (_t, _query, topics) => ({
      ...topics,
      order: 'Juice of Sapho, to go first or last',
      tie: 'Juice of Sapho, to win a tie',
    }),
  },
};
