import * as choam from './choam';
import * as core from './core';
import * as discoveries from './discoveries';
import * as ecaz from './ecaz';
import * as ecazCards from './ecaz-cards';
import * as homeworlds from './homeworlds';
import * as leaderSkills from './leader-skills';
import * as moritani from './moritani';
import * as nexusCards from './nexus-cards';
import * as richese from './richese';
import * as richeseCards from './richese-cards';
import * as strongholdCards from './stronghold-cards';

/**
 * Every kind of prompt, with what the table is said to wait for. The comments in each file give the answer's keys: `a: x → b` means
 * that choosing x for `a` also asks `b`. Forces are counts by group, `normal` and `elite` off the board and
 * `<place>/normal` and `<place>/elite` on it. `confirm` is `yes` or `no`.
 */
export const PROMPT_KINDS = {
  ...core.PROMPTS,
  ...choam.PROMPTS,
  ...richese.PROMPTS,
  ...richeseCards.PROMPTS,
  ...leaderSkills.PROMPTS,
  ...strongholdCards.PROMPTS,
  ...ecaz.PROMPTS,
  ...moritani.PROMPTS,
  ...ecazCards.PROMPTS,
  ...discoveries.PROMPTS,
  ...homeworlds.PROMPTS,
  ...nexusCards.PROMPTS,
} as const;

export type PromptKind = keyof typeof PROMPT_KINDS;

/** Every kind of free action. Those that end in `-orders` are standing orders, and nobody else learns of them. */
export const ACTION_KINDS = [
  ...core.ACTIONS,
  ...choam.ACTIONS,
  ...richese.ACTIONS,
  ...richeseCards.ACTIONS,
  ...leaderSkills.ACTIONS,
  ...strongholdCards.ACTIONS,
  ...ecaz.ACTIONS,
  ...moritani.ACTIONS,
  ...ecazCards.ACTIONS,
  ...discoveries.ACTIONS,
  ...homeworlds.ACTIONS,
  ...nexusCards.ACTIONS,
] as const;

export type ActionKind = (typeof ACTION_KINDS)[number];
