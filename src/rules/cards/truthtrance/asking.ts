// Putting one question, and answering it.
import { type Answer, copy, type Flow, termsOf, textOf } from '../../../engine';
import type { FactionId } from '../../ids';
import { actionField, ask, choice, factionField, type Spec } from '../../table/asking';
import type { Truth } from '../../table/state';
import { present, type Table } from '../../table/table';
import { plainText, say } from '../../text';
import { isUndertaking, type Question, questionFault, questionIn } from './conditions';
import { conditionsField } from './menus';
import { noteAnswer } from './noting';
import { unaskable } from './occasions';
import { bind, REPLIES, repliesTo, type Reply } from './replies';
import { questionSentence } from './sentence';
import { isTrial } from './trial';

const LONGEST_QUESTION = 500;

function composedIn(answer: Answer): Question | null {
  return answer.action === 'compose' ? questionIn(answer) : null;
}

function questionPrompt(t: Table, asker: FactionId): Spec {
  const others = t.others(asker);
  const whom = factionField('Ask', others);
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
  const conditions = conditionsField(
    t,
    others.map((each) => unaskable(t, each)),
  );
  return {
    kind: 'question',
    title: 'Truthtrance: put your question',
    help: 'A Yes or a No spends the card.',
    rule: 'TRUTH-3',
    harmless: true,
    fallback: { action: 'withdraw' },
    fields: [
      actionField([
        {
          id: 'compose',
          label: 'Build a question',
          hint: 'The table answers facts truthfully, and holds them to promises.',
          fields: [whom, conditions],
        },
        {
          id: 'ask',
          label: 'Ask in your own words',
          hint: 'It rests on honour. Bots answer "I don\'t know".',
          fields: [whom, about, text],
        },
        { id: 'withdraw', label: 'Take the card back' },
      ]),
    ],
    check(answer) {
      const composed = composedIn(answer);
      return composed ? questionFault(unaskable(t, textOf<FactionId>(answer, 'faction')), composed) : undefined;
    },
  };
}

/** What each answer binds its giver to. */
type Meanings = Record<Exclude<Reply, 'unknown'>, string>;

const UNKNOWN = 'It binds you to nothing, and the asker keeps the card.';
const FACT = 'The truth as things stand. It promises nothing.';
const HONOUR = 'On your honour: the table records it and checks nothing.';
const PROMISE: Meanings = {
  yes: 'You promise it. The table will refuse any action of yours that stands in its way.',
  no: 'You rule it out. The table will refuse any action of yours that brings it about.',
};

function replySpec(
  replies: readonly Reply[],
  meanings: Meanings,
  words: Pick<Spec, 'title' | 'help' | 'quote' | 'rule'>,
): Spec {
  const options = replies.map((id) => ({ id, label: REPLIES[id], hint: id === 'unknown' ? UNKNOWN : meanings[id] }));
  // The least binding answer is the last. Even a forced one is asked for, or its speed would show that it was forced.
  const fallback = { reply: present(replies.at(-1), 'answer') };
  return {
    kind: 'reply',
    ...words,
    discreet: true,
    harmless: true,
    fallback,
    fields: [choice('reply', 'Answer', options)],
  };
}

function replyPrompt(t: Table, { asker, respondent, about, question, composed }: Omit<Truth, 'answer'>): Spec {
  if (composed)
    return replySpec(repliesTo(t, respondent, composed), about === 'turn' ? PROMISE : { yes: FACT, no: FACT }, {
      title: `${say.faction(asker)} ask: ${questionSentence(composed)}`,
      help: `Only you see which answers are open.${about === 'turn' ? ' The table will hold you to a Yes or a No.' : ''}`,
      rule: about === 'turn' ? 'TRUTH-24' : 'TRUTH-10',
    });
  return replySpec(
    ['yes', 'no', 'unknown'],
    { yes: HONOUR, no: HONOUR },
    {
      title: `${say.faction(asker)} put you in Truthtrance`,
      quote: question,
      help:
        about === 'turn' ? 'You must keep to your answer this turn, as long as you can.' : 'You must answer honestly.',
      rule: 'TRUTH-8',
    },
  );
}

function put(t: Table, asker: FactionId, answer: Answer): Omit<Truth, 'answer'> {
  const respondent = textOf<FactionId>(answer, 'faction');
  const [composed, parties] = [composedIn(answer), { turn: t.state.turn, asker, respondent }];
  const lead = `${say.faction(asker)} asked ${say.faction(respondent)}:`;
  if (!composed) {
    const words = textOf(answer, 'question').trim();
    t.log(lead, { rule: 'TRUTH-3', quote: words });
    return { ...parties, about: textOf<Truth['about']>(answer, 'about'), question: words };
  }
  const sentence = questionSentence(composed);
  t.log(`${lead} ${sentence}`, { rule: 'TRUTH-3' });
  const about = termsOf(composed).some(isUndertaking) ? 'turn' : 'fact';
  t.state.memory.questionPut = copy(composed);
  const battle = t.state.battle && { battle: t.state.battle.area };
  return { ...parties, ...battle, about, question: plainText(sentence), composed };
}

/** Says whether the card was spent (TRUTH-4, TRUTH-5). */
export function* question(t: Table, asker: FactionId): Flow<boolean> {
  // Playing the card is judged as spending it.
  if (isTrial(t)) return true;
  for (;;) {
    const chosen = yield* ask(asker, () => questionPrompt(t, asker), 'solid');
    if (chosen.action === 'withdraw') return false;
    const asked = put(t, asker, chosen);
    const answer = textOf<Reply>(yield* ask(asked.respondent, () => replyPrompt(t, asked), 'solid'), 'reply');
    delete t.state.memory.questionPut;
    t.state.truths.push({ ...asked, answer });
    t.log(`${say.faction(asked.respondent)} answered: ${REPLIES[answer]}.`, { rule: 'TRUTH-3' });
    if (answer === 'unknown') continue;
    if (asked.composed && asked.about === 'fact') noteAnswer(t, asked.respondent, asked.composed, answer === 'yes');
    if (asked.composed && asked.about === 'turn') bind(t, asked.respondent, asked.composed, answer === 'yes');
    return true;
  }
}
