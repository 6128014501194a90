import type { Answer, Prompt, View } from '../rules/reference';

/** An answer to the seat's prompt or to one of its free actions. */
export interface Decision {
  prompt: string;
  answer: Answer;
}

/** What the table is waiting for from this seat. Another player's offer comes before the seat's own prompt. */
export function pending(view: View): Prompt | null {
  return (view.awaited && view.actions.find((action) => action.id === view.awaited)) || view.prompt;
}
