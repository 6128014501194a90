// The base game and the first expansion.
export const PROMPTS = {
  /** faction, turn */
  prediction: 'to make a prediction',
  /** confirm */
  'redraw-traitors': 'to look at their traitors',
  /** leader */
  'keep-traitor': 'to choose a traitor',
  /** starred: a number → forces, elites */
  'place-forces': 'to place their forces',
  /** to */
  'place-advisor': 'to place an advisor',
  /** card */
  'keep-starting-card': 'to choose their starting card',
  /** to */
  'place-stronghold': 'to place the Hidden Mobile Stronghold',
  /** action: stay | move → to → route: a number, 1 for the richest → `take:<place>` for each place with spice on it */
  'move-stronghold': 'to decide on moving the Hidden Mobile Stronghold',
  /** dial */
  'storm-dial': 'to dial the storm',
  /** forces */
  'choose-losses': 'to choose their losses',
  /** confirm */
  'spare-ally': 'to decide whether the worm spares their ally',
  /** action: stay | send → to (a territory) */
  'send-worm': 'to direct the worm',
  /** action: stay | ride → to → forces */
  ride: 'to decide on a worm ride',
  /** action: done | break | (accept | offer | withdraw) → faction */
  nexus: 'to settle alliances',
  /** action: pass | claim */
  charity: 'to decide on charity',
  /** card, end: top | bottom */
  'put-back-card': 'to put a card back on the deck',
  /** action: pass | pass-all | swap → card */
  technology: 'to decide on swapping the next card',
  /** confirm */
  'replace-card': 'to decide whether to replace the card',
  /** action: pass | bid → amount, pledge, pay | overbid → amount, card | karama → card */
  bid: 'to bid',
  /** with: spice | a card that serves as Karama */
  'pay-bid': 'to pay for the card',
  /** cards */
  discard: 'to discard',
  /** cards */
  'return-cards': 'to hand cards back',
  /** confirm */
  'grant-revivals': "to decide on their ally's free revivals",
  /** `raise-<faction>` for each faction whose limit could matter, and discount: yes | no */
  'revival-terms': 'to set the terms of revival',
  /**
   * action: done | revive → (leader → forces), then: done | more. Where the Tanks hold two kinds of force that differ in
   * price, it is leader → starred: a number → forces, which then counts only the others.
   */
  revive: 'to revive',
  /** amount, or where elites cost more, starred: the most of them → amount */
  'fund-revivals': "to decide on their ally's extra revivals",
  /** forces */
  'pick-revivals': 'to pick forces to revive',
  /** action: done | flip → territory */
  'raise-advisors': 'to decide whether advisors take up arms',
  /** action: wait | go */
  'go-timing': 'to choose when to go',
  /**
   * action: pass | ship → to → forces | cross → from → to → forces | return → from → forces | lift → to → forces.
   * Each way may come again as `<way>-karama`, which also asks `card`. A paid way may also ask `pledge`.
   */
  ship: 'to ship',
  /**
   * action: pass | hajr | move → (from → to → forces), then: end | stay. Where only a group with a starred force can go,
   * `forces` are the starred ones and `followers` the rest. If some of the rest could also go alone,
   * to → party: led → forces, followers | near → forces.
   */
  move: 'to move',
  /** confirm */
  intrusion: 'to decide whether to turn into advisors',
  /** confirm */
  'arrive-fighting': 'to decide whether to arrive as fighters',
  /** to: none | a place */
  accompany: 'to decide on sending a force along',
  /** battle: `<territory>/<opponent>` */
  'choose-battle': 'to choose a battle',
  /** action: pass | (play | forbid) → cards: a kind of card */
  voice: 'to use the Voice',
  /** element: none | leader | weapon | defense | dial */
  prescience: 'to use Prescience',
  /** value */
  foresee: 'to answer Prescience',
  /** leader: a leader, `cheap-hero` or `none` → (escort, weapon → defense); dial → spice */
  plan: 'to make a battle plan',
  /** confirm */
  'use-weapon': 'to decide whether to use their weapon',
  /** confirm */
  'call-traitor': 'to decide on a traitor',
  /** losses: `<normal>+<elite>` */
  'battle-losses': 'to choose their losses',
  /** forces: the survivors to lose instead, or none */
  substitute: 'to decide on substituting suboids',
  /** forces */
  'save-cyborgs': 'to choose which cyborgs to save',
  /** cards: those to discard */
  'keep-cards': 'to choose which cards to keep',
  /** token */
  'take-token': 'to take a Tech Token',
  /** confirm */
  capture: 'to decide on a capture',
  /** action: keep | kill */
  captive: "to decide a captive's fate",
  /** confirm */
  'face-dance': 'to decide on a Face Dancer',
  /** count: a number → forces, and in a territory of several sectors also sectors: counts by place */
  'replace-forces': "to replace the winner's forces",
  /** action: keep | swap → leader */
  'swap-face-dancer': 'to decide on exchanging a Face Dancer',
  /** action: end | propose → rise */
  'propose-play-on': 'to decide whether to play on',
  /** confirm */
  'accept-play-on': 'to decide whether to play on',
  /** action: pass | a reaction, such as `cancel:<advantage>` → card, or `weather-control` → distance */
  react: 'to react',
  /**
   * action: withdraw | ask → faction, about, question | compose → faction, conditions: a shape such as `1 and (2 or 3)` →
   * `<n>.kind` → the keys of that `Condition`, each as `<n>.<key>`
   */
  question: 'to put a question',
  /** reply: unknown | yes | no */
  reply: 'to answer a question',
  /** faction, amount */
  'promised-bribe': 'to pay a promised bribe',
} as const;

export const ACTIONS = [
  /** faction, amount */
  'bribe',
  /** faction → also-<n>, term → territory, payment: none | (give | ask) → amount, wording */
  'propose-deal',
  /** deal → reply: accept | decline */
  'answer-deal',
  /** deal */
  'cancel-deal',
  'rejoin-nexus',
  /** amount */
  'pledge',
  /** card */
  'offer-karama',
  /** revive: forces → forces | leader → leader */
  'ghola',
  'truthtrance',
  /** amount */
  'gift',
  /** As `fund-revivals`. */
  'pay-for-revivals',
  /** As `revival-terms`. */
  'grant-terms',
  /** leader */
  'ask-revival',
  /** reply: refuse | offer → amount */
  'price-revival',
  /** territory */
  'flip-advisors',
  /** The fields of the faction's own power. */
  'special-karama',
  /** order: none | pass-lot | pass-all | limit → amount */
  'bid-orders',
  /** charity, revivals: yes | no */
  'routine-orders',
  /** topic → stance: ask | mute | stop */
  'window-orders',
  /** order: none | (play | ask) → phase */
  'amal-orders',
] as const;
