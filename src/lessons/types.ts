import type { Answer, AreaId, FactionId, LogLine, Phase, PlaceId, PromptKind, View } from '../rules/reference';
import type { Scenario } from '../rules/scenario';

/** Something on the screen. An `area` is all of a territory, and a `field` or an `option` is part of the open form. */
export type Target =
  | { area: AreaId }
  | { place: PlaceId }
  | { field: string }
  | { option: string }
  | { part: 'phases' | 'storm' | 'next-worm' | 'factions' | 'race' | 'mine' | 'battle' };

/** One answer that the learner must give. */
export interface Task {
  prompt: PromptKind;
  solution: Answer;
  /** Says kindly what went wrong, once the answer is in and the opponents have replied. Nothing means success. */
  fault(view: View, log: readonly LogLine[]): string | undefined;
}

export interface Step {
  /** Sentences with mentions. Beside a task they share a phone's screen with a form, so they must be brief. */
  text: string;
  at?: Target[];
  task?: Task;
}

/** What an opponent answers to one kind of prompt, or what is answered for a learner who has no real choice. */
export interface Reply {
  faction: FactionId;
  prompt: PromptKind;
  /** Tested on that opponent's own view. */
  when?(view: View): boolean;
  answer: Answer;
}

export interface Lesson {
  id: string;
  title: string;
  summary: string;
  /** The phases that it teaches. */
  phases: Phase[];
  position: Scenario;
  /** The first reply that fits is played. Where none fits, the table stands still. */
  script: Reply[];
  steps: Step[];
  takeaway: string;
}
