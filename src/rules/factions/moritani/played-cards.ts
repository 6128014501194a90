import { type Flow, textOf } from '../../../engine';
import { opposite } from '../../battle/types';
import type { CardId } from '../../cards/catalog';
import { ask, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { cardField } from '../../table/hands';
import type { Events, Use } from '../../table/hooks';
import { announce } from '../../table/karama';
import { removeOne } from '../../table/lists';
import type { BattleReport } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';

/** Lets a loser keep one of the cards that it played. `uses` are the advantages that this relies on. */
export function* salvage(t: Table, loser: Events['loserKeeping'], uses: readonly Use[], rule: string): Flow {
  const { faction, keepable, kept } = loser;
  const [first] = keepable;
  if (!first) return;
  const field = cardField(keepable);
  const prompt: Spec = {
    kind: 'salvage-card',
    title: 'You lost, but may keep one of the cards that you played',
    rule,
    fallback: { card: first },
    fields: [{ ...field, options: [...field.options, { id: 'none', label: 'Keep none' }] }],
  };
  const card = textOf<CardId | 'none'>(yield* ask(faction, () => prompt), 'card');
  if (card === 'none' || !(yield* announce(t, uses, `${say.faction(faction)} will keep ${say.card(card)}`))) return;
  removeOne(keepable, card);
  kept.push(card);
  t.log(`${say.faction(faction)} kept ${say.card(card)} in spite of the defeat.`, { rule });
}

export const allyKeepsCard: Advantage = {
  id: 'ally-keeps-card',
  name: 'A card kept in defeat',
  text: 'When your ally loses a battle, it may keep one played card that it could have kept had it won.',
  rule: 'MORI-26',
  alliance: 'for-ally',
  lostFor: 'battle',
  on: {
    loserDiscarding(t, { by }, loser) {
      if (loser.faction === t.allyOf(by)) loser.waits = true;
    },
    *loserKeeping(t, use, loser) {
      if (loser.faction === t.allyOf(use.by)) yield* salvage(t, loser, [use], 'MORI-26');
    },
  },
};

export function lostBy(report: BattleReport, { by }: Use): boolean {
  const { winner } = report.outcome;
  return winner !== null && report[opposite(winner)].faction === by;
}
