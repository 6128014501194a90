export const PROMPTS = {
  /** forces */
  'spread-forces': 'to place their forces',
  /** action: place → ambassador, territory | done */
  'place-ambassador': 'to place Ambassadors',
  /** action: trigger | ally | leave */
  'trigger-ambassador': 'to decide on an Ambassador',
  /** action: duke | alliance */
  'ecaz-ambassador': 'to use the Ecaz Ambassador',
  /** confirm */
  'ambassador-alliance': 'to answer an offer of alliance',
  /** confirm */
  'lend-duke': 'to decide whether to lend Duke Vidal',
  /** ambassador */
  'copy-ambassador': 'to use the Bene Gesserit Ambassador',
  /** cards */
  'ambassador-sell': 'to use the CHOAM Ambassador',
  /** card */
  'ambassador-swap': 'to use the Ixian Ambassador',
  /** action: move → from → to → forces | pass */
  'ambassador-move': 'to use the Fremen Ambassador',
  /** action: send → to → forces | no-field → token, to, pledge | pass */
  'ambassador-send': 'to use the Guild Ambassador',
  /** revive: forces → forces | leader → leader | pass */
  'ambassador-revive': 'to use the Tleilaxu Ambassador',
  /** amount: the share of Ecaz */
  'split-spice': 'to propose a split of spice',
  /** confirm */
  'accept-split': 'to answer a split of spice',
  /** faction */
  'name-lead': 'to name who leads a joint army',
  /** action: add → card | pass */
  'leader-gap': 'to decide on their special Karama',
} as const;

export const ACTIONS = [] as const;
