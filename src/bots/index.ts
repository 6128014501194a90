import { type Draw, newChance, stream } from '../engine/random';
import type { Prompt, View } from '../rules/reference';
import { type Decision, pending } from './decision';
import { decideSensibly } from './medium';
import { decideAtRandom } from './random';
import { volunteered } from './volunteering';

export type { Decision } from './decision';
export { Patience } from './patience';
export { randomAnswer } from './random';

export const BOT_LEVELS = ['random', 'medium'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

const BOTS: Record<BotLevel, (view: View, asked: Prompt, draw: Draw) => Decision> = {
  random: decideAtRandom,
  medium: decideSensibly,
};

/** Whether the table or another player is waiting for this seat, or it has something to offer unasked. */
export function wantsToAct(view: View): boolean {
  return pending(view) !== null || volunteered(view) !== undefined;
}

function awaitedBy(view: View): Prompt {
  const asked = pending(view);
  if (!asked) throw new Error('This seat has nothing to decide.');
  return asked;
}

/** An input that no Truthtrance promise refuses. */
export function keepPromises(view: View): Decision {
  const [asked, next] = [awaitedBy(view), view.promises?.next];
  return next && !asked.awaited
    ? { prompt: next.prompt, answer: next.answer }
    : { prompt: asked.id, answer: asked.fallback };
}

/**
 * The next input of a seat that `wantsToAct`. The same view and seed give the same decision. A view does not say all
 * that a promise forbids, so a bound bot plays freely only for a host that follows a refusal with `keepPromises`.
 */
export function decide(level: BotLevel, view: View, seed: string, { mayBeRefused = false } = {}): Decision {
  const unasked = pending(view) ? undefined : volunteered(view);
  if (unasked) return unasked;
  const bound = !mayBeRefused && view.promises?.standings.some(({ standing }) => standing === 'open');
  return bound ? keepPromises(view) : BOTS[level](view, awaitedBy(view), stream(newChance(seed), 'bot'));
}
