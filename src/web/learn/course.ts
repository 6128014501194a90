// What this browser remembers of the course.
import { z } from 'zod';
import { read, write } from '../home/remembered';

/** A lesson under way: its room, the step that has been read to, and the tasks that lie before that step. */
const Sitting = z.object({ code: z.string(), step: z.int().min(0), solved: z.int().min(0) });
export type Sitting = z.infer<typeof Sitting>;

export function sittingOf(lesson: string): Sitting | undefined {
  return read(`lesson:${lesson}`, Sitting);
}

export function keepSitting(lesson: string, sitting: Sitting | null): void {
  write(`lesson:${lesson}`, sitting);
}

export function passedLessons(): string[] {
  return read('lessons', z.array(z.string())) ?? [];
}

export function markPassed(lesson: string): void {
  write('lessons', [...new Set([...passedLessons(), lesson])]);
}
