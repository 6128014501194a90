// Homeworlds also add to three prompts of the core. A world is `homeworld:<id>`, picked from a list.
// ship: invade → to → forces | (descend | onward) → from → to → forces, and for the Guild launch → from → to → forces |
// recall → from → forces. Under Junction's offer, `junction-<way>` for ship, cross, invade, descend, onward and launch.
// move: redeploy → to → forces. accompany: to → count.
export const PROMPTS = {
  /** amount */
  'share-occupation': 'to decide on sharing spice with their ally',
  /** to: none | a place */
  'caladan-reinforcement': 'to decide on a force from Caladan',
  /** cards */
  'kaitain-discard': 'to decide on discarding cards',
  /** action: stay | send → to */
  'place-fedaykin': 'to place a revived Fedaykin',
  /** price: full | half | none */
  'answer-passage': 'to answer a request for a shipment',
  /** faction */
  'assign-extra-card': 'to choose who takes the extra card',
  /** action: stay | (send | invade) → to, count */
  'dispatch-revived': 'to decide on sending out revived forces',
  /** faction */
  'assign-duke': 'to choose whom Duke Vidal serves',
  /** action: pass | stack → token, to | remove → token */
  'grumman-terror': 'to decide on a Terror token',
} as const;

export const ACTIONS = [
  'ask-passage',
  /** price: full | half */
  'offer-passage',
  /** faction, kind: weapon | defense */
  'intelligence',
] as const;
