import { type Answer, total, type Value } from '../../src/engine';

const NOTHINGS = '0 pass pass-all done stay no none keep leave refuse decline wait end withdraw unknown'.split(' ');

export function isNothing(value: Value): boolean {
  return NOTHINGS.includes(String(typeof value === 'object' ? total(value) : value));
}

/** Whether an answer leaves things as they are. A free action that asks nothing still does something. */
export function declines(answer: Answer): boolean {
  const values = Object.values(answer);
  return (values.length > 0 && values.every(isNothing)) || answer.reply === 'decline';
}
