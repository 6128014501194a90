import { gunzipSync, gzipSync } from 'node:zlib';
import type { Kysely } from 'kysely';
import { type GameEvent, upgradeSaved, upgradeState } from '../../rules';
import { Damaged } from '../errors';
import type { EventLog } from '../event-log';
import { type Position, positionAfter, type Step, type Told } from '../steps';
import { checksumOf, checkUnbroken, verify } from './checksum';
import { prepared } from './prepared';
import { consistently } from './reading';
import type { Tables } from './schema';

/** Long enough to compress well, and short enough to read through for one position. */
export const CHAPTER_STEPS = 200;

export type Chapter = Omit<Tables['chapters'], 'room'>;

function pack(value: unknown): Uint8Array {
  return gzipSync(JSON.stringify(value));
}

function unpack<T>(bytes: Uint8Array): T {
  try {
    return JSON.parse(gunzipSync(bytes).toString()) as T;
  } catch (cause) {
    throw new Damaged(new Error('A chapter does not match its checksum.', { cause }));
  }
}

export function toldBy(steps: readonly Pick<Step, 'number' | 'events'>[]): Told[] {
  return steps.flatMap(({ number, events }) => events.map((event): Told => [number, event]));
}

/** The events are kept apart, since opening a room needs them and nothing else. */
export function chapterOf(steps: readonly Step[], ending: Position): Chapter {
  return {
    first: steps[0]?.number ?? 0,
    last: steps.at(-1)?.number ?? 0,
    events: pack(toldBy(steps)),
    ending: pack(ending),
    steps: pack(steps.map(({ events: _events, ...step }) => step)),
  };
}

function stepsOf(chapter: Pick<Chapter, 'events' | 'steps'>): Step[] {
  const steps = new Map(unpack<Step[]>(chapter.steps).map((step) => [step.number, { ...step, events: [] } as Step]));
  for (const [number, event] of unpack<Told[]>(chapter.events)) steps.get(number)?.events.push(event);
  return [...steps.values()];
}

function eventsOf(json: string | null): GameEvent[] {
  return JSON.parse(json ?? '[]') as GameEvent[];
}

export function stepChecksum({ room, number, events, step }: Omit<Tables['steps'], 'checksum'>): number {
  return checksumOf(room, number, events, step);
}

async function looseRows(db: Kysely<Tables>, room: string, from: number): Promise<Tables['steps'][]> {
  const query = db.selectFrom('steps').selectAll().where('room', '=', room).where('number', '>=', from);
  const rows = await query.orderBy('number').execute();
  for (const row of rows) verify(`Step ${row.number}`, row.checksum, stepChecksum(row));
  return rows;
}

async function looseSteps(db: Kysely<Tables>, room: string, from = 1): Promise<Step[]> {
  const rows = await looseRows(db, room, from);
  return rows.map((row) => ({ ...(JSON.parse(row.step) as Step), events: eventsOf(row.events) }));
}

function checkSteps(steps: readonly Step[], known: number, total: number): void {
  checkUnbroken(
    'steps',
    steps.map(({ number }) => ({ first: number, last: number })),
    known,
    total,
  );
}

/** Whether the loose steps are to be packed with these: there are enough, or the game is over. */
export function endsChapter(steps: readonly Step[], ending: Position): boolean {
  const [first, last] = [steps[0]?.number, steps.at(-1)?.number];
  if (first === undefined || last === undefined) return false;
  return ending.state.result !== null || Math.floor(last / CHAPTER_STEPS) > Math.floor((first - 1) / CHAPTER_STEPS);
}

const insertStep = prepared((db, row: Tables['steps']) => db.insertInto('steps').values(row));

/** Appends steps. With the position that they lead to, it packs them and the loose ones into a chapter. */
export async function writeSteps(
  db: Kysely<Tables>,
  room: string,
  steps: Step[],
  ending: Position | null,
): Promise<void> {
  const [first, last] = [steps[0]?.number, steps.at(-1)?.number];
  if (first === undefined || last === undefined) return;
  if (ending) {
    const all = [...(await looseSteps(db, room)), ...steps];
    // Inside a chapter, a missing step would never be noticed.
    checkSteps(all, (all[0]?.number ?? first) - 1, last);
    const chapter = chapterOf(all, ending);
    await db
      .insertInto('chapters')
      .values({ room, ...chapter })
      .execute();
    await db.deleteFrom('steps').where('room', '=', room).execute();
    return;
  }
  for (const { events, ...step } of steps) {
    const row = {
      room,
      number: step.number,
      events: events.length > 0 ? JSON.stringify(events) : null,
      step: JSON.stringify(step),
    };
    await insertStep(db, { checksum: stepChecksum(row), ...row });
  }
}

/** Adds to a log the events of the steps after `known`, all of which up to `total` must be there. */
export async function readEvents(
  db: Kysely<Tables>,
  room: string,
  known: number,
  total: number,
  log: EventLog,
): Promise<void> {
  const query = db.selectFrom('chapters').select(['first', 'last', 'events']).where('room', '=', room);
  const chapters = await query.where('last', '>', known).orderBy('last').execute();
  const loose = await looseRows(db, room, known + 1);
  checkUnbroken('steps', [...chapters, ...loose.map(({ number }) => ({ first: number, last: number }))], known, total);
  for (const { first, events } of chapters) {
    const told = unpack<Told[]>(events);
    if (first > known) log.add(told, events);
    else log.add(told.filter(([number]) => number > known));
  }
  log.add(toldBy(loose.map(({ number, events }) => ({ number, events: eventsOf(events) }))));
}

/** The stored steps of games, for undo, replay and export. */
export class History {
  constructor(private readonly db: Kysely<Tables>) {}

  stepsFrom(room: string, from: number): Promise<Step[]> {
    return consistently(this.db, async (db) => {
      const query = db.selectFrom('chapters').select(['events', 'steps']).where('room', '=', room);
      const chapters = await query.where('last', '>=', from).orderBy('last').execute();
      const packed = chapters.flatMap(stepsOf).filter((step) => step.number >= from);
      const steps = [...packed, ...(await looseSteps(db, room, from))];
      checkSteps(steps, from - 1, steps.at(-1)?.number ?? from - 1);
      return steps;
    });
  }

  /** The game just after a step, in the present format. It reads one chapter at most, however long the game. */
  positionAt(room: string, number: number): Promise<Position> {
    return consistently(this.db, async (db) => {
      const chapters = db.selectFrom('chapters').where('room', '=', room).limit(1);
      const before = await chapters
        .select(['last', 'ending'])
        .where('last', '<', number)
        .orderBy('last', 'desc')
        .executeTakeFirst();
      const own = await chapters
        .select(['events', 'steps'])
        .where('last', '>=', number)
        .orderBy('last')
        .executeTakeFirst();
      const steps = (own ? stepsOf(own) : await looseSteps(db, room)).filter((step) => step.number <= number);
      checkSteps(steps, before?.last ?? 0, number);
      const { state, saved } = positionAfter(before ? unpack<Position>(before.ending) : null, steps);
      return { state: upgradeState(state), saved: upgradeSaved(saved) };
    });
  }
}
