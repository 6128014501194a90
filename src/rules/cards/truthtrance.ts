import { type Flow, textOf } from '../../engine';
import type { FactionId } from '../ids';
import { actionField, ask, choice, factionField, freeAction, type Spec } from '../table/asking';
import { cardField, discard, showCards } from '../table/hands';
import type { Plugin, Reaction } from '../table/hooks';
import { canPlay } from '../table/ledger';
import type { Truth } from '../table/state';
import type { Table } from '../table/table';
import { openWindow } from '../table/windows';
import { say } from '../text';
import type { CardId } from './catalog';

declare module '../table/hooks' {
  interface Questions {
    /** The cards that would serve it as a Truthtrance, whether or not it holds them. */
    truthtranceCards: { query: { faction: FactionId }; result: CardId[] };
  }
}

const LONGEST_QUESTION = 500;
const REPLIES: Record<Truth['answer'], string> = { yes: 'Yes', no: 'No', unknown: "I don't know" };

function truthtranceCards(t: Table, faction: FactionId): CardId[] {
  return t.query('truthtranceCards', { faction }, ['truthtrance']);
}

/** The cards that it has declared as Truthtrance and has yet to resolve. */
function declaredBy(t: Table, faction: FactionId): CardId[] {
  return t.state.declared
    .filter(({ by, card }) => by === faction && truthtranceCards(t, by).includes(card))
    .map((each) => each.card);
}

function declare(t: Table, faction: FactionId, card: CardId): void {
  t.state.declared.push({ by: faction, card });
  showCards(t, faction, declaredBy(t, faction));
  t.log(`${say.faction(faction)} declared ${say.card(card)}${card === 'truthtrance' ? '' : ' as a Truthtrance'}.`, {
    rule: 'TRUTH-1',
    cue: { type: 'card', faction, card },
  });
}

function questionPrompt(t: Table, asker: FactionId): Spec {
  const about = choice('about', 'It is about', [
    { id: 'fact', label: 'A fact' },
    { id: 'turn', label: 'What they will do this turn' },
  ]);
  const text = {
    type: 'text',
    key: 'question',
    label: 'Your yes-or-no question',
    min: 1,
    max: LONGEST_QUESTION,
  } as const;
  return {
    kind: 'question',
    title: 'Truthtrance: put your question',
    help: 'A Yes or a No spends the card. Bots answer "I don\'t know".',
    rule: 'TRUTH-7',
    fallback: { action: 'withdraw' },
    fields: [
      actionField([
        { id: 'ask', label: 'Ask', fields: [factionField('Ask', t.others(asker)), about, text] },
        { id: 'withdraw', label: 'Take the card back' },
      ]),
    ],
  };
}

function replyPrompt({ asker, about, question }: Omit<Truth, 'answer'>): Spec {
  return {
    kind: 'reply',
    title: `${say.faction(asker)} put you in Truthtrance`,
    quote: question,
    help:
      about === 'turn' ? 'You must keep to your answer this turn, as long as you can.' : 'You must answer honestly.',
    rule: 'TRUTH-8',
    fallback: { reply: 'unknown' },
    fields: [
      choice(
        'reply',
        'Answer',
        Object.entries(REPLIES).map(([id, label]) => ({ id, label })),
      ),
    ],
  };
}

/** Says whether the card was spent (TRUTH-4, TRUTH-5). */
function* question(t: Table, asker: FactionId): Flow<boolean> {
  for (;;) {
    const put = yield* ask(asker, () => questionPrompt(t, asker), 'solid');
    if (put.action === 'withdraw') return false;
    const respondent = textOf<FactionId>(put, 'faction');
    const asked = {
      turn: t.state.turn,
      asker,
      respondent,
      about: textOf<Truth['about']>(put, 'about'),
      question: textOf(put, 'question').trim(),
    };
    t.log(`${say.faction(asker)} asked ${say.faction(respondent)}:`, { rule: 'TRUTH-3', quote: asked.question });
    const answer = textOf<Truth['answer']>(yield* ask(respondent, () => replyPrompt(asked), 'solid'), 'reply');
    t.state.truths.push({ ...asked, answer });
    t.log(`${say.faction(respondent)} answered: ${REPLIES[answer]}.`, { rule: 'TRUTH-3' });
    if (answer !== 'unknown') return true;
  }
}

/** TRUTH-2. */
function* trance(t: Table, first: FactionId, shown: CardId): Flow {
  declare(t, first, shown);
  const title = `${say.faction(first)} declared ${say.card('truthtrance')}`;
  for (const response of yield* openWindow(t, { at: 'question' }, title, 'TRUTH-2')) yield* response.run();

  const queue = t.state.order.flatMap((asker) => declaredBy(t, asker).map((card) => ({ asker, card })));
  for (const { asker, card } of queue) {
    const spent = yield* question(t, asker);
    t.state.declared.splice(
      t.state.declared.findIndex((each) => each.by === asker && each.card === card),
      1,
    );
    if (spent) yield* discard(t, asker, card);
    else t.log(`${say.faction(asker)} took ${say.card(card)} back.`, { rule: 'TRUTH-5' });
  }
}

export const truthtrance: Plugin = {
  modify: {
    reactions(t, { faction, moment }, reactions) {
      const join: Reaction = {
        id: 'truthtrance',
        label: 'Declare Truthtrance too',
        cards: truthtranceCards(t, faction),
        run: (card) => declare(t, faction, card),
      };
      return moment.at === 'question' ? [...reactions, join] : reactions;
    },
    actions(t, { faction }, actions) {
      const cards = truthtranceCards(t, faction).filter((card) => canPlay(t, faction, card));
      if (t.state.turn === 0 || cards.length === 0 || t.factions.some((each) => declaredBy(t, each).length > 0))
        return actions;
      const plain = cards.every((card) => card === 'truthtrance');
      const spec: Spec<'truthtrance'> = {
        kind: 'truthtrance',
        title: 'Play Truthtrance',
        help: 'The card is shown to all, and you then put your question.',
        rule: 'TRUTH-1',
        fields: plain ? [] : [cardField(cards)],
      };
      return [
        ...actions,
        freeAction(
          spec,
          (answer) => trance(t, faction, plain ? 'truthtrance' : textOf<CardId>(answer, 'card')),
          'paused',
        ),
      ];
    },
  },
};
