import { findLesson, LEARNER, type Lesson, replies, tasksOf, walkthrough } from '../../lessons';
import type { CreateLesson } from '../../protocol';
import { scenario } from '../../rules';
import type { Call } from '../commands/call';
import { ApiError } from '../errors';
import { addPerson, admit } from '../lobby/members';
import { DAY_MS } from '../play/timing';
import type { RoomRecord } from '../record';
import type { Room } from '../room';

export interface LessonRecord {
  id: string;
  /** How many answers the learner has given. */
  answers: number;
  /** When the room is cleared away. */
  until: number;
}

function lessonNamed(id: string): Lesson {
  const lesson = findLesson(id);
  if (!lesson) throw new ApiError('not-found', 'There is no such lesson.');
  return lesson;
}

export function openLesson({ room, owner, now }: Call, { lesson: id, solved = 0 }: CreateLesson): void {
  const lesson = lessonNamed(id);
  if (solved > tasksOf(lesson).length) throw new ApiError('illegal', 'That lesson has fewer tasks.');
  const { record } = room;
  const game = scenario({ ...lesson.position, seed: lesson.id });
  const { rules, windows, seats } = game.state.setup;
  Object.assign(record.settings, { rules, windows });
  record.lesson = { id, answers: solved, until: now + DAY_MS };
  seats.forEach((seat, index) => {
    const member =
      seat.faction === LEARNER
        ? addPerson(record, 'You', owner)
        : admit(record, { name: `Rival ${index}`, bot: 'scripted', owners: [] });
    member.seats = [{ ...seat }];
  });
  room.restate(game, { cause: 'start', events: game.opening }, now);
  for (const input of walkthrough(lesson, game, solved)) room.play(input, 'bot', now);
}

/** The opponents reply in the same commit, so the learner sees only positions that can be judged. */
export function answerLearner(room: Room, now: number): void {
  const { game, record } = room;
  const { lesson } = record;
  if (!lesson || !game) return;
  lesson.answers++;
  for (const input of replies(lessonNamed(lesson.id), game)) room.play(input, 'bot', now);
}

export function clearStaleLesson(record: RoomRecord, now: number): void {
  if (record.lesson && record.lesson.until <= now) record.standing = 'removed';
}
