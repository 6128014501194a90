export type Slot = 'weapon' | 'defense';
export type CardType = Slot | 'worthless' | 'leader' | 'special';
/** How a weapon kills, or what a defense stops. */
export type Harm = 'projectile' | 'poison' | 'lasgun' | 'artillery' | 'radiation';

export interface Card {
  name: string;
  type: CardType;
  /** A defense stops a weapon if it has all of the weapon's harms. */
  harms?: readonly Harm[];
  /** Only these defenses stop it, whatever their harms. */
  stoppedBy?: readonly string[];
  /** It explodes with a Lasgun. */
  isShield?: true;
  /** It also fits the other slot, beside a true card of its own type. */
  changesSlot?: true;
  /** It attacks its own leader too. */
  strikesBoth?: true;
  /** Its player decides after the reveal whether it takes effect. */
  optional?: true;
  /** No leader adds to a total, and nobody is paid for the dead. */
  silencesLeaders?: true;
  /** Even a winner discards it, unless it won by treachery. */
  singleUse?: true;
  /** Left unused, it may be kept after all. */
  keptIfUnused?: true;
  /** It acts as the opposing weapon. */
  copiesWeapon?: true;
  /** The undialed forces decide the battle. */
  countsUndialed?: true;
  /** It fills either slot without being a weapon or a defense, and is discarded whatever the result. */
  tactic?: true;
  /** What it adds to its player's total. */
  bonus?: number;
  /** What the Voice calls it, if it can be named singly. */
  voiced?: string;
  subtitle: string;
  text: string;
  rule: string;
}

function weapon(name: string, harm: 'projectile' | 'poison'): Card {
  const [subtitle, defense, rule] =
    harm === 'poison' ? ['Poison weapon', 'Snooper', 'CARD-8'] : ['Projectile weapon', 'Shield', 'CARD-7'];
  const text = `Kills the opposing leader unless their plan has a ${harm} defense, such as a ${defense}.`;
  return { name, type: 'weapon', harms: [harm], subtitle, text, rule };
}

function worthless(name: string): Card {
  const text = 'Does nothing. Play it in either slot of a battle plan to be rid of it.';
  return { name, type: 'worthless', subtitle: 'Worthless', text, rule: 'CARD-12' };
}

function hero(name: string): Card {
  const text = 'Leads one battle in place of a leader, with strength 0.';
  return { name, type: 'leader', subtitle: 'Stand-in leader', text, rule: 'CARD-14' };
}

function special(name: string, rule: string, text: string): Card {
  return { name, type: 'special', subtitle: 'Special', text, rule };
}

const KARAMA_TEXT =
  "Cancel one use of another faction's advantage, ship at half price, or take an auction card without paying.";

const CATALOG = {
  crysknife: weapon('Crysknife', 'projectile'),
  'maula-pistol': weapon('Maula Pistol', 'projectile'),
  'slip-tip': weapon('Slip Tip', 'projectile'),
  stunner: weapon('Stunner', 'projectile'),
  chaumas: weapon('Chaumas', 'poison'),
  chaumurky: weapon('Chaumurky', 'poison'),
  'ellaca-drug': weapon('Ellaca Drug', 'poison'),
  'gom-jabbar': weapon('Gom Jabbar', 'poison'),
  lasgun: {
    name: 'Lasgun',
    type: 'weapon',
    harms: ['lasgun'],
    voiced: 'the Lasgun',
    subtitle: 'Special weapon',
    text: 'Always kills the opposing leader. With a Shield in either plan, everything in the territory is destroyed.',
    rule: 'CARD-9',
  },
  shield: {
    name: 'Shield',
    type: 'defense',
    harms: ['projectile'],
    isShield: true,
    subtitle: 'Projectile defense',
    text: 'Guards your leader against a projectile weapon. Explodes with a Lasgun.',
    rule: 'CARD-7',
  },
  snooper: {
    name: 'Snooper',
    type: 'defense',
    harms: ['poison'],
    subtitle: 'Poison defense',
    text: 'Guards your leader against a poison weapon.',
    rule: 'CARD-8',
  },
  baliset: worthless('Baliset'),
  'jubba-cloak': worthless('Jubba Cloak'),
  kulon: worthless('Kulon'),
  'la-la-la': worthless('La La La'),
  'trip-to-gamont': worthless('Trip to Gamont'),
  'cheap-hero': hero('Cheap Hero'),
  'cheap-heroine': hero('Cheap Heroine'),
  'family-atomics': special(
    'Family Atomics',
    'CARD-20',
    'Before the storm moves, with a force on or beside the Shield Wall: destroy all forces on it, and open Arrakeen, Carthag and the Imperial Basin to the storm.',
  ),
  'weather-control': special('Weather Control', 'CARD-18', 'Before the storm moves, set its distance: 0 to 10.'),
  hajr: special('Hajr', 'CARD-24', 'In your own go, make one more move.'),
  'tleilaxu-ghola': special('Tleilaxu Ghola', 'CARD-26', 'At any time, revive one leader or up to 5 forces free.'),
  karama: special('Karama', 'KARAMA-1', KARAMA_TEXT),
  truthtrance: special('Truthtrance', 'TRUTH-3', 'At any time, make one player answer a yes-or-no question truly.'),

  'hunter-seeker': weapon('Hunter Seeker', 'projectile'),
  'basilia-weapon': weapon('Basilia Weapon', 'poison'),
  'poison-blade': {
    name: 'Poison Blade',
    type: 'weapon',
    harms: ['projectile', 'poison'],
    voiced: 'the Poison Blade',
    subtitle: 'Projectile and poison weapon',
    text: 'Kills the opposing leader unless their plan has the Shield Snooper.',
    rule: 'IXCARD-3',
  },
  'weirding-way': {
    name: 'Weirding Way',
    type: 'weapon',
    harms: ['projectile'],
    changesSlot: true,
    voiced: 'Weirding Way',
    subtitle: 'Projectile weapon or defense',
    text: 'A projectile weapon. Beside another weapon it is a projectile defense, which no Lasgun sets off.',
    rule: 'IXCARD-5',
  },
  'poison-tooth': {
    name: 'Poison Tooth',
    type: 'weapon',
    harms: ['poison'],
    stoppedBy: ['chemistry'],
    strikesBoth: true,
    optional: true,
    singleUse: true,
    keptIfUnused: true,
    voiced: 'the Poison Tooth',
    subtitle: 'Special poison weapon',
    text: 'Decide after the reveal whether to use it. If you do, it kills both leaders and is discarded. Only Chemistry saves a leader.',
    rule: 'IXCARD-9',
  },
  'artillery-strike': {
    name: 'Artillery Strike',
    type: 'weapon',
    harms: ['artillery'],
    stoppedBy: ['shield', 'shield-snooper'],
    strikesBoth: true,
    silencesLeaders: true,
    singleUse: true,
    voiced: 'the Artillery Strike',
    subtitle: 'Special weapon',
    text: 'Kills each leader who has no Shield, yours too. Only the dials count, nobody is paid for the dead, and it is discarded.',
    rule: 'IXCARD-10',
  },
  'shield-snooper': {
    name: 'Shield Snooper',
    type: 'defense',
    harms: ['projectile', 'poison'],
    isShield: true,
    voiced: 'the Shield Snooper',
    subtitle: 'Projectile and poison defense',
    text: 'Counts as both a Shield and a Snooper. Explodes with a Lasgun.',
    rule: 'IXCARD-4',
  },
  chemistry: {
    name: 'Chemistry',
    type: 'defense',
    harms: ['poison'],
    changesSlot: true,
    voiced: 'Chemistry',
    subtitle: 'Poison defense or weapon',
    text: 'A poison defense that also stops the Poison Tooth. Beside another defense it is a poison weapon.',
    rule: 'IXCARD-6',
  },
  'kull-wahad': worthless('Kull Wahad'),
  harvester: special('Harvester', 'IXCARD-18', 'Right after a spice blow, double the spice that it brought.'),
  thumper: special(
    'Thumper',
    'IXCARD-19',
    'Before the first Spice card of a turn, call a worm as if one had been drawn.',
  ),
  amal: special(
    'Amal',
    'IXCARD-16',
    'As a phase opens, every faction, yours too, loses half of its spice, rounded up.',
  ),

  distrans: special(
    'Distrans',
    'RCARD-6',
    'At any time except during a bid, give another card to a faction that has room.',
  ),
  'juice-of-sapho': special(
    'Juice of Sapho',
    'RCARD-8',
    'Be the aggressor in a battle, or go first or last in anything that runs in turn order.',
  ),
  'richese-karama': special('Richese Karama', 'RCARD-5', KARAMA_TEXT),
  'mirror-weapon': {
    name: 'Mirror Weapon',
    type: 'weapon',
    copiesWeapon: true,
    singleUse: true,
    voiced: 'the Mirror Weapon',
    subtitle: 'Special weapon',
    text: "Acts as a copy of your opponent's weapon, and is discarded.",
    rule: 'RCARD-16',
  },
  'nullentropy-box': special(
    'Nullentropy Box',
    'RCARD-21',
    'At any time, pay 2 spice to take any card from the discards, in secret.',
  ),
  ornithopter: special(
    'Ornithopter',
    'RCARD-24',
    'As your move, take one group up to 3 territories, or two groups their usual range.',
  ),
  'portable-snooper': {
    name: 'Portable Snooper',
    type: 'defense',
    harms: ['poison'],
    singleUse: true,
    subtitle: 'Poison defense',
    text: 'A Snooper that you may also add after the reveal to a plan with no defense. It is discarded.',
    rule: 'RCARD-27',
  },
  'residual-poison': special(
    'Residual Poison',
    'RCARD-31',
    "Before leaders are chosen for your battle, kill one of your opponent's at random.",
  ),
  'semuta-drug': special('Semuta Drug', 'RCARD-34', 'Take a card that another faction has just discarded.'),
  'stone-burner': {
    name: 'Stone Burner',
    type: 'weapon',
    harms: ['radiation'],
    strikesBoth: true,
    optional: true,
    countsUndialed: true,
    singleUse: true,
    voiced: 'the Stone Burner',
    subtitle: 'Special weapon',
    text: 'Decide after the reveal whether both leaders die. The side with more undialed forces wins, and it is discarded.',
    rule: 'RCARD-41',
  },

  recruits: special(
    'Recruits',
    'ECARD-4',
    "In Revival, double every faction's free revivals and raise the limit to 7.",
  ),
  reinforcements: {
    ...special(
      'Reinforcements',
      'ECARD-8',
      'In either slot of a plan: add 2 to your total, and send 3 forces from your reserves to the Tanks.',
    ),
    tactic: true,
    bonus: 2,
  },
  'harass-and-withdraw': {
    ...special(
      'Harass & Withdraw',
      'ECARD-11',
      'In either slot of a plan: your undialed forces go back to your reserves, win or lose.',
    ),
    tactic: true,
  },
} satisfies Record<string, Card>;

/** Copies of a card share its id, so an id never lets anyone follow a hidden card. */
export type CardId = keyof typeof CATALOG;
export const CARDS: Record<CardId, Card> = CATALOG;
export const CARD_IDS = Object.keys(CARDS) as CardId[];

/** The true Karamas, as against cards that may stand in for one. They count as one name (RCARD-5). */
export const KARAMAS: readonly CardId[] = ['karama', 'richese-karama'];

/** They stay Richese cards wherever they go (RCARD-3). */
export const RICHESE_CARDS: readonly CardId[] = [
  'distrans',
  'juice-of-sapho',
  'richese-karama',
  'mirror-weapon',
  'nullentropy-box',
  'ornithopter',
  'portable-snooper',
  'residual-poison',
  'semuta-drug',
  'stone-burner',
];

export function isCard(id: string): id is CardId {
  return Object.hasOwn(CARDS, id);
}
