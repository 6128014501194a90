export const PROMPTS = {} as const;

export const ACTIONS = [] as const;
