export const PROMPTS = {
  /** to */
  deploy: 'to place their forces',
  /** action: pass | (place | move) → token, to (a territory) */
  'place-terror': 'to decide on placing Terror',
  /** action: pass | (reveal | offer) → token */
  terror: 'to decide on revealing Terror',
  /** confirm */
  'terror-alliance': 'to answer the offer of an alliance',
  /** action: spice | card */
  robbery: 'to choose what to rob',
  /** action: keep | give → card */
  'sabotage-gift': 'to decide on giving a card',
  /** action: pass | send → to → forces */
  'sneak-attack': 'to send a Sneak Attack',
  /** confirm */
  extortion: 'to decide on paying off Extortion',
  /** card: a card | none */
  'salvage-card': 'to choose a card to keep',
  /** action: pass | reveal → leader */
  assassinate: 'to decide on an assassination',
} as const;

export const ACTIONS = [] as const;
