// Moritani's say over the cards of a battle that it or its ally has lost.
import { type Answer, type Flow, textOf } from '../../../engine';
import { opposite } from '../../battle/types';
import type { CardId } from '../../cards/catalog';
import { ask, choice, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { cardField } from '../../table/hands';
import type { Events, Moment, Use } from '../../table/hooks';
import { announce } from '../../table/karama';
import { removeOne } from '../../table/lists';
import { type SpecialPower, specialReaction } from '../../table/special-karama';
import type { BattleReport } from '../../table/state';
import type { Table } from '../../table/table';
import { offerReactions } from '../../table/windows';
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

const ORDERS = [
  { id: 'free', label: 'Leave it to them' },
  { id: 'keep', label: 'They must keep it' },
  { id: 'discard', label: 'They must discard it' },
];

function dictating(t: Table, use: Use, winner: Events['winnerKeeping']): SpecialPower {
  const cards = [...winner.choice];
  const keyOf = (at: number): string => `order-${at + 1}`;
  const run = (answer: Answer): void =>
    cards.forEach((card, at) => {
      const order = textOf(answer, keyOf(at));
      if (order === 'free') return;
      removeOne(winner.choice, card);
      winner[order === 'keep' ? 'kept' : 'discarded'].push(card);
      t.log(`${say.faction(use.by)} ordered ${say.faction(winner.faction)} to ${order} ${say.card(card)}.`, {
        rule: 'MORI-37',
      });
    });
  return {
    label: "Decide on the winner's cards",
    fields: cards.map((card, at) => choice(keyOf(at), say.card(card), ORDERS, { initial: 'free' })),
    run,
  };
}

export const dictateCards: Advantage = {
  id: 'dictate-cards',
  name: "Deciding on the winner's cards",
  text: 'Once a game, play a Karama after you lose a battle to make the winner keep or discard each card that it played.',
  rule: 'MORI-37',
  advanced: true,
  on: {
    *winnerKeeping(t, use, winner) {
      if (!lostBy(winner.report, use) || winner.choice.length === 0) return;
      const moment: Moment = { at: 'winners-cards', winner };
      const title = `${say.faction(winner.faction)} are about to choose which cards to keep`;
      yield* offerReactions(t, moment, () => title, 'MORI-37');
    },
  },
  modify: {
    reactions: (t, use, reactions, { moment }) =>
      moment.at === 'winners-cards' ? [...reactions, ...specialReaction(t, use, dictating(t, use, moment.winner))] : reactions,
  },
};
