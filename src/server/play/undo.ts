import { isSame, Refusal } from '../../engine';
import { type FactionId, Game, type GameEvent, type GameInput, logFor, say } from '../../rules';
import { ApiError } from '../errors';
import type { Room } from '../room';
import { orderedLike, resume, type Step } from '../steps';
import type { History } from '../storage/history';
import { revealsNothing } from './revelations';
import { delayed, endWait, type WaitRecord } from './waits';

/** An action that its faction may take back without asking, with the clocks as they were before it. */
export interface TakeBack {
  faction: FactionId;
  step: number;
  at: number;
  /** The table saw it, and so is told when it is taken back. */
  seen: boolean;
  wait: WaitRecord | null;
  drawn: number;
  clocks: string[];
}

/** Plays a person's input, and remembers how to take it back. */
export function playUndoably(room: Room, input: GameInput, now: number): void {
  const { record } = room;
  const faction = input.seat;
  const before = { own: room.sight(faction), table: room.sight(null) };
  const wait = record.waits.find((each) => each.faction === faction) ?? null;
  const times = { at: now, wait, drawn: record.drawn[faction] ?? 0, clocks: record.clocks.map(({ key }) => key) };
  const { number, events } = room.play(input, 'player', now);
  record.lastInputs[faction] = number;
  if (!revealsNothing(before.own, room.sight(faction), logFor(events, faction))) return;
  const seen = !isSame(room.sight(null), before.table) || events.some((event) => !event.audience);
  record.takeBacks.push({ faction, step: number, seen, ...times });
}

function lineIn(game: Game, text: string, audience?: FactionId[]): GameEvent {
  return { turn: game.state.turn, phase: game.state.phase, text, ...(audience && { audience }) };
}

/** The steps from this one on, and from earlier still if a free undo among them reached back past it. */
async function stepsAround(history: History, code: string, from: number): Promise<{ from: number; steps: Step[] }> {
  const steps = await history.stepsFrom(code, from);
  const earliest = Math.min(from, ...steps.flatMap(({ undid }) => undid ?? []));
  return earliest < from ? stepsAround(history, code, earliest) : { from, steps };
}

/** Gives what its seat has to be told: nothing, if the input works as it did. */
function redo(game: Game, input: GameInput, told: GameEvent[]): GameEvent[] {
  try {
    const events = game.submit(input);
    return JSON.stringify(events) === JSON.stringify(told) ? [] : events;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [lineIn(game, `What ${say.faction(input.seat)} had entered lapsed with that undo.`, [input.seat])];
  }
}

/** Others may have acted since in ways that this seat cannot see. Refusing would betray them, so their inputs are kept. */
export async function takeBack(room: Room, history: History, faction: FactionId, now: number): Promise<void> {
  const { record, code } = room;
  const last = record.takeBacks.find((each) => each.faction === faction);
  const refusal = new ApiError('conflict', 'You have no action that can be taken back freely. Ask the table instead.');
  if (!last) throw refusal;
  const { from, steps } = await stepsAround(history, code, last.step);
  const position = await history.positionAt(code, from - 1);
  // Even a changed order of keys in another's view would tell of a private undo.
  position.saved.rest = orderedLike(position.saved.rest, room.requireRunning().state);
  const game = resume(position);
  if (!game) throw refusal;
  const undone = [last.step, ...steps.map(({ undid }) => undid)];
  const events = [
    lineIn(game, `${say.faction(faction)} took back their last action.`, last.seen ? undefined : [faction]),
  ];
  for (const step of steps)
    if (step.input && !undone.includes(step.number)) events.push(...redo(game, step.input, step.events));
  room.restate(game, { cause: 'undo', events, undid: last.step }, now);

  delete record.lastInputs[faction];
  record.takeBacks = last.seen ? [] : record.takeBacks.filter((each) => each !== last);
  if (!last.seen) return;
  // The clocks go on from where they were, or acting and undoing would buy time.
  record.clocks = record.clocks.filter(({ key }) => last.clocks.includes(key));
  endWait(record, faction, now);
  record.drawn[faction] = last.drawn;
  if (last.wait) record.waits.push(delayed(last.wait, now - last.at));
  record.movedAt = now;
}

/** Returns to just before a step. The log keeps the lines that are undone, since people have read them. */
export async function goBack(room: Room, history: History, step: number, now: number): Promise<void> {
  const { record } = room;
  const position = await history.positionAt(room.code, step - 1);
  const game = resume(position) ?? Game.load({ rest: position.saved.rest, inputs: [] });
  const first = room.log.eventsFrom(step).find((event) => !event.audience);
  const text = first ? `The table agreed to go back to before this: ${first.text}` : 'The table agreed to an undo.';
  room.restate(game, { cause: 'undo', events: [lineIn(game, text)] }, now);
  for (const { faction } of record.waits) endWait(record, faction, now);
  Object.assign(record, { clocks: [], takeBacks: [], lastInputs: {}, movedAt: now });
}
