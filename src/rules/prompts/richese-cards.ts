export const PROMPTS = {
  /** card */
  'search-discards': 'to search the discards',
  /** card */
  'take-discard': 'to take a discarded card',
  /** pieces: how many forces the dial stands for */
  'count-dialed': 'to count the dialed forces',
} as const;

export const ACTIONS = [
  /** card, faction */
  'distrans',
  /** effect: aggressor | first | last */
  'juice-of-sapho',
  'nullentropy-box',
  'residual-poison',
] as const;
