import { type Draw, newChance, stream } from '../engine/random';
import type { Prompt, View } from '../rules/reference';
import { searching } from './brutal';
import { type Decision, pending } from './decision';
import { EASY } from './easy';
import { HARD } from './hard';
import { decideSensibly } from './heuristics';
import type { Style } from './heuristics/style';
import { decideAtRandom } from './random';
import { strategic } from './strategy';
import { volunteered } from './volunteering';

export { type Decision, pending } from './decision';
export { Patience } from './patience';
export { interjectAtRandom, randomAnswer } from './random';
export { mayVolunteer } from './volunteering';

export const BOT_LEVELS = ['random', 'easy', 'medium', 'hard', 'brutal'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export function isLevel(name: string): name is BotLevel {
  return BOT_LEVELS.some((level) => level === name);
}

const STRATEGIST = strategic(HARD);
const SEARCHER = searching(STRATEGIST);

const BOTS: Record<BotLevel, (view: View, asked: Prompt, draw: Draw) => Decision> = {
  random: decideAtRandom,
  easy: (view, asked, draw) => decideSensibly(view, asked, draw, EASY),
  medium: decideSensibly,
  hard: (view, asked, draw) => decideSensibly(view, asked, draw, STRATEGIST),
  brutal: (view, asked, draw) => decideSensibly(view, asked, draw, SEARCHER),
};

/** Whether the table or another player is waiting for this seat, or it has something to offer unasked. */
export function wantsToAct(view: View): boolean {
  return pending(view) !== null || volunteered(view) !== undefined;
}

/** Whether the decision may take a search, which lasts up to a second where others take milliseconds. */
export function maySearch(level: string, view: View): boolean {
  const kind = level === 'brutal' && (pending(view)?.kind as keyof NonNullable<Style['policies']> | undefined);
  return kind ? SEARCHER.policies?.[kind] !== STRATEGIST.policies?.[kind] : false;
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

/** What a bot of your own is given beside its view. */
export interface Situation {
  /** What the table is waiting for. The bot may answer this, or one of `view.actions`. */
  prompt: Prompt;
  /** A whole number from 0 up to but not including `bound`. It is seeded, so that a game repeats. */
  draw: Draw;
  /** What one of Kanly's levels would do here. */
  suggest: (level?: BotLevel) => Decision;
}

/** The default export of a module for `kanly arena`. */
export type Bot = (view: View, situation: Situation) => Decision;

export function situationOf(view: View, seed: string): Situation {
  return {
    prompt: awaitedBy(view),
    draw: stream(newChance(seed), 'plug-in'),
    suggest: (level = 'medium') => decide(level, view, seed, { mayBeRefused: true }),
  };
}
