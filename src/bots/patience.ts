import type { View } from '../rules/reference';
import type { Decision } from './decision';

/** Prompts that come back for as long as somebody has more to say. */
const TALKS = ['nexus', 'trade', 'question'];
/** Of one kind, for one seat in one phase. Both are several times what a bot needs. */
export const MOST = { talk: 20, other: 200 };

/**
 * Ends whatever bots could keep up for ever, whatever their policies. A seat gets only so many inputs of each kind in a
 * phase, and after that its host plays fallbacks, which always bring a phase to its end.
 */
export class Patience {
  private phase = '';
  private readonly made = new Map<string, number>();

  /** Counts the decision, and says whether it may still be played. */
  allows(view: View, { prompt }: Decision): boolean {
    const phase = `${view.turn} ${view.phase}`;
    if (phase !== this.phase) this.made.clear();
    this.phase = phase;

    const asked = view.prompt?.id === prompt ? view.prompt : undefined;
    const kind = (asked ?? view.actions.find(({ id }) => id === prompt))?.kind ?? '';
    const key = `${view.seat} ${kind}`;
    const count = (this.made.get(key) ?? 0) + 1;
    this.made.set(key, count);
    return count <= (!asked || TALKS.includes(kind) ? MOST.talk : MOST.other);
  }
}
