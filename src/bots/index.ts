import { type Draw, newChance, stream } from '../engine/random';
import type { Prompt, View } from '../rules/reference';
import { type Decision, pending } from './decision';
import { decideSensibly } from './medium';
import { decideAtRandom } from './random';

export type { Decision } from './decision';
export { randomAnswer } from './random';

export const BOT_LEVELS = ['random', 'medium'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

const BOTS: Record<BotLevel, (view: View, asked: Prompt, draw: Draw) => Decision> = {
  random: decideAtRandom,
  medium: decideSensibly,
};

/** Whether the table or another player is waiting for this seat. */
export function wantsToAct(view: View): boolean {
  return pending(view) !== null;
}

/** The next input of a seat that `wantsToAct`. The same view and seed give the same decision. */
export function decide(level: BotLevel, view: View, seed: string): Decision {
  const asked = pending(view);
  if (!asked) throw new Error('This seat has nothing to decide.');
  return BOTS[level](view, asked, stream(newChance(seed), 'bot'));
}
