import type { Answer, ActionKind, Prompt, PromptKind } from '../../../rules/reference';
import type { Offer, Policy } from '../answering';
import type { Mind } from '../mind';

/** What a reaction would be worth in spice, and the further fields that make it so. */
export interface Chance {
  gain: number;
  answer?: Answer;
}

/** How the bot plays one faction, set of cards or module. */
export interface Repertoire {
  policies?: Partial<Record<PromptKind | ActionKind, Policy>>;
  /** Free actions, in the order in which they are weighed. */
  initiatives?: [ActionKind, Policy][];
  /** By the id of a reaction window's option, such as `cancel:<advantage>`, or by that id, a colon and the window's topic. */
  reactions?: Record<string, (mind: Mind, prompt: Prompt, option: Offer) => Chance>;
}
