import type { Answer, ActionKind, FactionId, Prompt, PromptKind, View } from '../../../rules/reference';
import type { Offer, Policy } from '../answering';
import type { Mind } from '../mind';

/** What a reaction would be worth in spice, and the further fields that make it so. */
export interface Chance {
  gain: number;
  answer?: Answer;
}

/** A free action that a seat takes though it has no prompt, and when that is worth a look. */
export interface Overture {
  kind: ActionKind;
  policy: Policy;
  seat: FactionId;
  phase: View['phase'];
  module?: NonNullable<View['setup']['modules']>[number];
}

/** How the bot plays one faction, set of cards or module. */
export interface Repertoire {
  policies?: Partial<Record<PromptKind | ActionKind, Policy>>;
  /** Free actions, in the order in which they are weighed. */
  initiatives?: [ActionKind, Policy][];
  overtures?: Overture[];
  /** By the id of a reaction window's option, such as `cancel:<advantage>`, or by that id, a colon and the window's topic. */
  reactions?: Record<string, (mind: Mind, prompt: Prompt, option: Offer) => Chance>;
}
