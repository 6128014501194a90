import {
  BOT_LEVELS,
  type BotLevel,
  decide as decideAs,
  type Decision,
  keepPromises,
  Patience,
  wantsToAct,
} from '../bots';
import { Refusal } from '../engine';
import type { FactionId, GameEvent, View } from '../rules';
import { checkIds, type Game } from './game';

/**
 * The next input of a seat that `wantsToAct`. The same view and seed give the same decision. A seat with an open promise
 * plays only what is sure to keep it, unless it `mayBeRefused` and you then submit `keepPromises(view)`.
 */
export function decide(level: BotLevel, view: View, seed: string, { mayBeRefused = false } = {}): Decision {
  checkIds('level of bot', [level], BOT_LEVELS);
  if (typeof seed !== 'string') throw new Error('A bot needs a seed, which is a string.');
  return decideAs(level, view, seed, { mayBeRefused });
}

/** Lets bots play these seats until the game is over or waits only for others. Gives what happened. */
export function playBots(game: Game, levels: Partial<Record<FactionId, BotLevel>>, seed: string): GameEvent[] {
  const events: GameEvent[] = [];
  const patience = new Patience();
  const playOne = ([seat, level]: [FactionId, BotLevel]): boolean => {
    const view = game.view(seat);
    if (!wantsToAct(view)) return false;
    const wish = decide(level, view, `${seed}/${view.prompt?.id}/${events.length}`, { mayBeRefused: true });
    try {
      events.push(...game.submit({ seat, ...(patience.allows(view, wish) ? wish : keepPromises(view)) }));
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'promised') throw error;
      events.push(...game.submit({ seat, ...keepPromises(view) }));
    }
    return true;
  };
  const seats = Object.entries(levels) as [FactionId, BotLevel][];
  // Seats that nobody waits for go first, because the next answer to a prompt may end their chance.
  const waits = ([seat]: [FactionId, BotLevel]): number => Number(game.waiting.includes(seat));
  while (!game.result && seats.toSorted((a, b) => waits(a) - waits(b)).some(playOne));
  return events;
}
