import { type Answer, textOf } from '../../../engine';
import { choice } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import type { Events, Moment, Use } from '../../table/hooks';
import { removeOne } from '../../table/lists';
import { type SpecialPower, specialReaction } from '../../table/special-karama';
import type { Table } from '../../table/table';
import { offerReactions } from '../../table/windows';
import { say } from '../../text';
import { lostBy } from './played-cards';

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
    windowTopics: (_t, _use, topics) => ({ ...topics, 'winners-cards': "Powers over a winner's cards" }),
    reactions: (t, use, reactions, { moment }) =>
      moment.at === 'winners-cards'
        ? [...reactions, ...specialReaction(t, use, dictating(t, use, moment.winner))]
        : reactions,
  },
};
