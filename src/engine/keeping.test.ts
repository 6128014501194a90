import { expect, test } from 'vitest';
import { Session } from './session';

/** One seat with two promises, whose prompt's answers and one free action each lose so many of them. */
function bound(answers: Record<string, number>, action: number) {
  const bind = (state) => {
    const options = Object.keys(answers).map((id) => ({ id, label: id }));
    const fields = [{ type: 'choice', key: 'action', label: 'Do', options }];
    const prompt = { kind: 'go', title: 'Go', discreet: true, fields };
    const run = (answer) => void (state.lost = answers[answer.action]);
    const free = { prompt: { kind: 'free', title: 'Free', fields: [] }, interrupts: 'between' };
    return {
      step: () => (state.lost > 0 ? null : [{ seat: 'a', prompt, run }]),
      actions: () => [{ ...free, run: () => void (state.lost = action) }],
      keeper: {
        binds: () => true,
        beginTrial: () => () => ['first', 'second'].slice(0, state.lost),
        suggestions: () => [{ kind: 'free', answer: {} }],
      },
    } as never;
  };
  return new Session(bind, { rest: { answered: {}, lost: 0 }, inputs: [] });
}

test.each([
  ['an answer that changes nothing', { pass: 2, dawdle: 0 }, 2],
  ['a free action that would be refused itself', { pass: 2 }, 1],
])('TRUTH-30 a seat that must lose a promise is not left with only %s', (_what, answers, action) => {
  const session = bound(answers, action);
  session.submit(session.vetting('a').keeping());
  expect(session.machine.waiting).toEqual([]);
});
