export const PROMPTS = {
  /** confirm */
  'nexus-vote': 'to vote on a Nexus',
  /** action: stay | ride → to → forces */
  'ride-great-maker': 'to decide on riding the Great Maker',
  /** confirm */
  'reveal-discovery': 'to decide on revealing a Discovery token',
  /** action: stay | enter → forces */
  'enter-location': 'to decide on entering the new location',
  /** action: keep | shorten | lengthen */
  'adjust-storm': "to decide on changing the storm's distance",
  /** undialed: a number */
  'count-undialed': 'to say how many forces they dialed',
} as const;

export const ACTIONS = [
  /** No keys. It readies the token for the next move, or puts it away again. */
  'ornithopter-token',
] as const;
