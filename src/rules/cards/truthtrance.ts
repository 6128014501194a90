import { type Flow, textOf } from '../../engine';
import type { FactionId } from '../ids';
import { actionField, ask, choice, factionField, freeAction, type Spec } from '../table/asking';
import { discard, showCards } from '../table/hands';
import type { Plugin, Reaction } from '../table/hooks';
import { canPlay } from '../table/ledger';
import type { Truth } from '../table/state';
import type { Table } from '../table/table';
import { openWindow } from '../table/windows';
import { say } from '../text';

const LONGEST_QUESTION = 500;
const REPLIES: Record<Truth['answer'], string> = { yes: 'Yes', no: 'No', unknown: "I don't know" };

function declarers(t: Table): FactionId[] {
  return t.state.declared.filter((each) => each.card === 'truthtrance').map((each) => each.by);
}

function declare(t: Table, faction: FactionId): void {
  t.state.declared.push({ by: faction, card: 'truthtrance' });
  showCards(
    t,
    faction,
    declarers(t)
      .filter((each) => each === faction)
      .map(() => 'truthtrance'),
  );
  t.log(`${say.faction(faction)} declared ${say.card('truthtrance')}.`, {
    rule: 'TRUTH-1',
    cue: { type: 'card', faction, card: 'truthtrance' },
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
function* trance(t: Table, first: FactionId): Flow {
  declare(t, first);
  const title = `${say.faction(first)} declared ${say.card('truthtrance')}`;
  for (const response of yield* openWindow(t, { at: 'question' }, title, 'TRUTH-2')) yield* response.run();

  for (const asker of t.state.order.flatMap((faction) => declarers(t).filter((each) => each === faction))) {
    const spent = yield* question(t, asker);
    t.state.declared.splice(
      t.state.declared.findIndex((each) => each.by === asker && each.card === 'truthtrance'),
      1,
    );
    if (spent) yield* discard(t, asker, 'truthtrance');
    else t.log(`${say.faction(asker)} took ${say.card('truthtrance')} back.`, { rule: 'TRUTH-5' });
  }
}

export const truthtrance: Plugin = {
  modify: {
    reactions(t, { faction, moment }, reactions) {
      const join: Reaction = {
        id: 'truthtrance',
        label: 'Declare Truthtrance too',
        cards: ['truthtrance'],
        run: () => declare(t, faction),
      };
      return moment.at === 'question' ? [...reactions, join] : reactions;
    },
    actions(t, { faction }, actions) {
      if (t.state.turn === 0 || !canPlay(t, faction, 'truthtrance') || declarers(t).length > 0) return actions;
      const spec: Spec<'truthtrance'> = {
        kind: 'truthtrance',
        title: 'Play Truthtrance',
        help: 'The card is shown to all, and you then put your question.',
        rule: 'TRUTH-1',
        fields: [],
      };
      return [...actions, freeAction(spec, () => trance(t, faction), 'paused')];
    },
  },
};
