import { z } from 'zod';
import { Faction, Id, RequestId } from './basics';
import { Answer } from './commands';

export const CreateLesson = z.strictObject({
  requestId: RequestId,
  lesson: Id,
  solved: z.int().min(0).optional().describe('Start with so many of its tasks already solved.'),
});
export type CreateLesson = z.infer<typeof CreateLesson>;

export const CreateFirstGame = z.strictObject({ requestId: RequestId });

export const SuggestionQuery = z.strictObject({ faction: Faction });

/** Nothing is played until it is sent as an `input`. */
export const Suggestion = z.object({
  prompt: Id,
  answer: Answer,
  what: z.string().describe('The answer as a sentence with mentions.'),
  why: z.string().nullable().describe('What speaks for it in your own view, where that can be said.'),
});
export type Suggestion = z.infer<typeof Suggestion>;
