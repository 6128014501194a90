export const PROMPTS = {
  /** stronghold: the id of a Stronghold Card */
  'declare-stronghold': 'to declare a Stronghold Card',
} as const;

export const ACTIONS = [] as const;
