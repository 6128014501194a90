import jsonPatch from 'fast-json-patch';
import { z } from 'zod';
import { copy } from '../../engine';
import { REPLAY_FORMAT, REPLAY_VERSION, ReplayFile, Rules } from '../../protocol';
import {
  checkInvariants,
  FACTION_IDS,
  Game,
  type GameEvent,
  NewerFormat,
  parseText,
  PHASES,
  setupFault,
  stillView,
  upgradeState,
} from '../../rules';
import type { State, Step } from '../steps';
import { CHAPTER_STEPS, chapterOf, toldBy } from '../storage/history';
import { checksumOf } from './file';
import type { Imported, Reading } from './importer';

/** Several times what any real game has, so that no frame of a replay is costly to show. */
const LARGEST_STATE = 256 * 1024;

/** What reaches the lists of rooms, the admin's included. */
const Headline = z.object({
  setup: z.object({ rules: Rules, windows: z.enum(['timed', 'quick']) }),
  turn: z.int().min(0).max(1000),
  phase: z.enum(PHASES),
  result: z.object({ winners: z.array(z.enum(FACTION_IDS)).max(6), rule: z.string(), reason: z.string() }).nullable(),
});

class Fault extends Error {}

function parse(body: unknown): ReplayFile {
  const { format, version } = (body ?? {}) as Record<string, unknown>;
  if (format !== REPLAY_FORMAT) throw new Fault('This is not a game exported from Kanly.');
  if (typeof version === 'number' && version > REPLAY_VERSION)
    throw new Fault(
      `This file was exported by a newer Kanly, in version ${version}. This one reads up to version ${REPLAY_VERSION}.`,
    );
  const parsed = ReplayFile.safeParse(body);
  const issue = parsed.error?.issues[0];
  if (!parsed.success)
    throw new Fault(`The file is damaged at ${issue?.path.join('.') || 'its top'}: ${issue?.message}`);
  if (checksumOf(body as ReplayFile) !== parsed.data.checksum)
    throw new Fault('The file has been changed since it was exported: its checksum does not fit.');
  return parsed.data;
}

function checkStep(state: State, events: readonly GameEvent[]): void {
  if (JSON.stringify(state).length > LARGEST_STATE) throw new Error('The state is too large.');
  parseText(Headline.parse(state).result?.reason ?? '');
  for (const { phase, text, fleeting = '', audience = [] } of events) {
    if (!PHASES.includes(phase)) throw new Error('There is no such phase.');
    if (audience.some((faction) => !state.factions[faction])) throw new Error('There is no such reader.');
    parseText(text + fleeting);
  }
  if (events.length > 0) stillView(state, 'all');
}

function checkEnding(state: State, players: ReplayFile['players']): void {
  if (!state.result) throw new Fault('The game in this file is not finished.');
  const seated = state.setup.seats.map(({ faction }) => faction).sort();
  const named = players.flatMap(({ factions }) => factions).sort();
  const names = new Set(players.map(({ name }) => name.toLowerCase()));
  if (seated.join() !== named.join() || names.size < players.length)
    throw new Fault("The file's players do not fit its game.");
  try {
    const game = Game.load({ rest: state, inputs: [] });
    checkInvariants(game);
    for (const seat of [null, ...seated]) game.view(seat);
  } catch {
    throw new Fault('The game in this file does not end in a position that this Kanly knows.');
  }
}

function read(file: ReplayFile): Imported {
  const steps = file.steps.map((step, index) => ({ ...step, number: index + 1, cause: 'import', at: 0 }) as Step);
  const chapters = [];
  let state = {} as State;
  for (const step of steps) {
    try {
      state = jsonPatch.applyPatch(state, copy(step.patch), true).newDocument;
      const upgraded = upgradeState(state);
      const fault = setupFault(upgraded.setup);
      if (fault) throw new Fault(fault);
      checkStep(upgraded, step.events);
    } catch (error) {
      if (error instanceof NewerFormat) throw new Fault(error.message);
      const why = error instanceof Fault ? error.message : 'It does not lead to a position that can be shown.';
      throw new Fault(`The file is damaged at step ${step.number}. ${why}`);
    }
    if (step.number % CHAPTER_STEPS === 0 || step.number === steps.length) {
      const own = steps.slice(chapters.length * CHAPTER_STEPS, step.number);
      chapters.push(chapterOf(own, { state, saved: { rest: state, inputs: [] } }));
    }
  }
  // The chapters stay in the file's format, in which its patches are written.
  const ending = upgradeState(state);
  checkEnding(ending, file.players);
  return { players: file.players, checksum: file.checksum, state: ending, chapters, events: toldBy(steps) };
}

/** Checks a file that anyone may have written, and packs it for storage. It plays no rule. */
export default function readReplay(body: unknown): Reading {
  try {
    return { imported: read(parse(body)) };
  } catch (error) {
    if (error instanceof Fault) return { fault: error.message.slice(0, 300) };
    throw error;
  }
}
