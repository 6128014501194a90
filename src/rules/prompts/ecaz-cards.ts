export const PROMPTS = {
  /** dialed: `<normal>+<elite>` */
  'pick-dialed': 'to say which forces they dialed',
  /** forces */
  withdraw: 'to choose the forces that withdraw',
} as const;

export const ACTIONS = ['recruits'] as const;
