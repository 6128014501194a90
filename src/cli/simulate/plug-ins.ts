// Bots from outside: a module whose default export turns a view into a decision.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InvalidArgumentError } from 'commander';
import { type Bot, BOT_LEVELS, type BotLevel, decide, type Decision, isLevel, situationOf } from '../../bots';
import type { View } from '../../rules';
import { idFrom } from '../names';
import { UsageError } from '../usage';

/** The decision of the bot with this name, which is a level or the path of a module. */
export type Think = (name: string, view: View, seed: string) => Decision;

export const thinkAsLevel: Think = (name, view, seed) => decide(name as BotLevel, view, seed, { mayBeRefused: true });

/** A parser for a flag that names a bot. A path is told from a level by its slash or its dot. */
export function botName(text: string): string {
  if (!/[./\\]/.test(text)) return idFrom(text, 'level of bot', BOT_LEVELS);
  if (!existsSync(text)) throw new InvalidArgumentError('There is no such file.');
  return text;
}

async function load(path: string): Promise<Bot> {
  const module = (await import(pathToFileURL(resolve(path)).href).catch((error: unknown) => {
    throw new UsageError(`${path} could not be loaded: ${error instanceof Error ? error.message : String(error)}`);
  })) as { default?: unknown };
  if (typeof module.default !== 'function') throw new UsageError(`${path} must export a function as its default.`);
  return module.default as Bot;
}

export async function thinkerFor(names: readonly string[]): Promise<Think> {
  const plugIns = new Map<string, Bot>();
  for (const name of names) if (!isLevel(name)) plugIns.set(name, await load(name));
  return (name, view, seed) => {
    const plugIn = plugIns.get(name);
    if (!plugIn) return thinkAsLevel(name, view, seed);
    const decision: unknown = plugIn(view, situationOf(view, seed));
    const { prompt, answer } = (decision ?? {}) as Partial<Decision>;
    if (typeof prompt === 'string' && typeof answer === 'object' && answer) return { prompt, answer };
    throw new Error('It must return { prompt, answer } at once, and not a promise.');
  };
}
