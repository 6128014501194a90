export const PROMPTS = {
  /** skill, leader */
  'choose-skill': 'to choose a skill',
  /** confirm */
  'draw-skills': 'to decide on a new skill',
  /** card: none | a weapon */
  'name-weapon': "to put their Mentat's question",
  /** card */
  'show-card': 'to show the Mentat a card',
  /** posture: face-up | conceal */
  posture: 'to decide whether their skilled leader may fight',
  /** card: a Worthless card | none */
  'copy-defense': 'to decide on copying a defense',
  /** action: stay | retreat → to → forces. With starred forces to spare, to → starred: a number → elites, forces. */
  retreat: 'to decide on a retreat',
  /** forces */
  'save-forces': 'to choose which forces to save',
  /** forces */
  'keep-on-field': 'to choose which force stays',
  /** forces: those that go to the second of two homeworlds */
  'send-home': 'to send saved forces home',
  /** confirm */
  'draw-traitors': 'to decide on drawing Traitor cards',
  /** leader: the one to keep, given */
  'exchange-traitor': 'to exchange a Traitor card',
  /** confirm */
  'divert-payment': 'to look over a payment',
  /** from: none | a territory → the fields that say who goes in a `move` */
  gather: 'to decide on moving a second group',
  /** route: a number, 1 for the richest → `take:<territory>`: a place | none */
  'sand-route': 'to choose their route',
} as const;

export const ACTIONS = [] as const;
