export const PROMPTS = {
  /** action: pass | offer → card, method: normal | once-around → direction: clockwise | counterclockwise | silent */
  'black-market': 'to decide on the Black Market',
  /** when: first | last */
  'cache-timing': 'to say when the cache card is sold',
  /** card (unless another faction picks it), method: once-around → direction | silent */
  'cache-lot': 'to put a cache card up for auction',
  /** card */
  'pick-cache-card': 'to pick the cache card',
  /** amount, pledge */
  'silent-bid': 'to seal a bid',
  /** action: take | remove */
  'unsold-card': 'to decide on the unsold card',
  /** token: none | elsewhere | 0 | 3 | 5 */
  'lend-no-field': 'to decide on lending a No-Field',
  /** confirm */
  'borrow-no-field': 'to decide on the lent No-Field',
  /** forces */
  'fill-no-field': 'to choose the forces under the No-Field',
} as const;

export const ACTIONS = [
  /** card */
  'give-card',
  /** No fields. */
  'reveal-no-field',
] as const;
