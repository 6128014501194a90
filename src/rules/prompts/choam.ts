export const PROMPTS = {
  /** side: none | double | cancel */
  inflation: 'to decide on Inflation',
  /** action: done | (sell | swap) → card */
  trade: 'to decide on trading cards',
  /** action: refuse | swap → card */
  'answer-swap': 'to answer an offer to swap cards',
  /** amount */
  'offer-support': "to decide on paying for their ally's support",
  /** confirm */
  audit: 'to decide on an audit',
  /** confirm */
  'stop-audit': 'to decide whether to pay off the audit',
} as const;

export const ACTIONS = [
  /** territory, faction, card */
  'baliset',
  /** faction, card */
  'la-la-la',
  /** amount */
  'raise-support',
  /** stops: usual | every | never | once → phase */
  'trade-orders',
  /** inflation: ask | mute */
  'inflation-orders',
] as const;
