// A game paused at each kind of prompt and free action, with an answer to it. The rule tests reach them all, so the
// examples are recorded afresh from a run of those, and cannot grow stale.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { threadId } from 'node:worker_threads';
import { type Answer, checkAnswer, type Prompt, Refusal } from '../../src/engine';
import { type FactionId, Game, type SavedGame } from '../../src/rules';
import { declines, isNothing } from './declining';

export interface Example {
  kind: string;
  /** Paused where the seat can give the answer. */
  game: SavedGame;
  seat: FactionId;
  prompt: Prompt;
  /** With nothing left implied. */
  answer: Answer;
}

type Ranked = Example & { rank: string };

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const FOLDER = process.env.KANLY_EXAMPLES;
const best = new Map<string, string>();

/** This run of the tests is for their examples. */
export const RECORDING = FOLDER !== undefined;

/**
 * Sorts higher for an answer that does something, with no clock running, and through more fields. A formula's fields do
 * not count, or the largest would win. The rest makes the choice the same in whatever order the tests run.
 */
function rankOf(game: Game, prompt: Prompt, answer: Answer): string {
  const keys = Object.keys(answer);
  const depth = keys.some((key) => key.includes('.'))
    ? 0
    : Math.min(keys.filter((key) => !isNothing(answer[key]!)).length, 9);
  return [Number(!declines(answer)), Number(!game.clock), depth, JSON.stringify([answer, prompt])].join(' ');
}

function isTaken(saved: SavedGame, seat: FactionId, prompt: Prompt, answer: Answer): boolean {
  try {
    Game.load(structuredClone(saved)).submit({ seat, prompt: prompt.id, answer });
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Keeps an answer that a test is about to give, if it is the best of its kind so far. */
export function noteExample(game: Game, seat: FactionId, prompt: Prompt, given: Answer): void {
  const checked = checkAnswer(prompt.fields, given);
  // An example has one person in each seat.
  if (!FOLDER || !checked.ok || game.state.setup.options?.['two-factions-each']) return;
  const [{ kind }, { answer }] = [prompt, checked];
  const rank = rankOf(game, prompt, answer);
  if (rank <= (best.get(kind) ?? '') || !isTaken(game.save(), seat, prompt, answer)) return;
  best.set(kind, rank);
  const example: Ranked = { kind, game: game.save(), seat, prompt, answer, rank };
  writeFileSync(join(FOLDER, `${kind}.${process.pid}.${threadId}.json`), JSON.stringify(example));
}

/** Runs the rule tests, and gives one example of each kind that they answer. */
export function recordExamples(): Example[] {
  const folder = mkdtempSync(join(tmpdir(), 'kanly-examples-'));
  try {
    const vitest = join(ROOT, 'node_modules', 'vitest', 'vitest.mjs');
    const env = { ...process.env, KANLY_EXAMPLES: folder };
    execFileSync(process.execPath, [vitest, 'run', 'test/rules', '--reporter=dot'], { cwd: ROOT, env });
    const all = readdirSync(folder).map((name): Ranked => JSON.parse(readFileSync(join(folder, name), 'utf8')));
    const byKind = new Map(all.sort((a, b) => (a.rank < b.rank ? -1 : 1)).map((each) => [each.kind, each]));
    return [...byKind.values()].sort((a, b) => a.kind.localeCompare(b.kind));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
