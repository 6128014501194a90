export type CardType = 'weapon' | 'defense' | 'worthless' | 'leader' | 'special';
/** How a weapon kills, or what a defense stops. */
export type Harm = 'projectile' | 'poison' | 'lasgun';

export interface Card {
  name: string;
  copies: number;
  type: CardType;
  harm?: Harm;
  subtitle: string;
  text: string;
  rule: string;
}

function weapon(name: string, harm: 'projectile' | 'poison'): Card {
  const [subtitle, defense, rule] =
    harm === 'poison' ? ['Poison weapon', 'Snooper', 'CARD-8'] : ['Projectile weapon', 'Shield', 'CARD-7'];
  const text = `Kills the opposing leader unless their plan has a ${defense}.`;
  return { name, copies: 1, type: 'weapon', harm, subtitle, text, rule };
}

function worthless(name: string): Card {
  const text = 'Does nothing. Play it in either slot of a battle plan to be rid of it.';
  return { name, copies: 1, type: 'worthless', subtitle: 'Worthless', text, rule: 'CARD-12' };
}

function hero(name: string, copies: number): Card {
  const text = 'Leads one battle in place of a leader, with strength 0.';
  return { name, copies, type: 'leader', subtitle: 'Stand-in leader', text, rule: 'CARD-14' };
}

function special(name: string, copies: number, rule: string, text: string): Card {
  return { name, copies, type: 'special', subtitle: 'Special', text, rule };
}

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
    copies: 1,
    type: 'weapon',
    harm: 'lasgun',
    subtitle: 'Special weapon',
    text: 'Always kills the opposing leader. With a Shield in either plan, everything in the territory is destroyed.',
    rule: 'CARD-9',
  },
  shield: {
    name: 'Shield',
    copies: 4,
    type: 'defense',
    harm: 'projectile',
    subtitle: 'Projectile defense',
    text: 'Guards your leader against a projectile weapon. Explodes with a Lasgun.',
    rule: 'CARD-7',
  },
  snooper: {
    name: 'Snooper',
    copies: 4,
    type: 'defense',
    harm: 'poison',
    subtitle: 'Poison defense',
    text: 'Guards your leader against a poison weapon.',
    rule: 'CARD-8',
  },
  baliset: worthless('Baliset'),
  'jubba-cloak': worthless('Jubba Cloak'),
  kulon: worthless('Kulon'),
  'la-la-la': worthless('La La La'),
  'trip-to-gamont': worthless('Trip to Gamont'),
  'cheap-hero': hero('Cheap Hero', 2),
  'cheap-heroine': hero('Cheap Heroine', 1),
  'family-atomics': special(
    'Family Atomics',
    1,
    'CARD-20',
    'Before the storm moves, with a force on or beside the Shield Wall: destroy all forces on it, and open Arrakeen, Carthag and the Imperial Basin to the storm.',
  ),
  'weather-control': special('Weather Control', 1, 'CARD-18', 'Before the storm moves, set its distance: 0 to 10.'),
  hajr: special('Hajr', 1, 'CARD-24', 'In your own go, make one more move.'),
  'tleilaxu-ghola': special('Tleilaxu Ghola', 1, 'CARD-26', 'At any time, revive one leader or up to 5 forces free.'),
  karama: special(
    'Karama',
    2,
    'KARAMA-1',
    "Cancel one use of another faction's advantage, ship at half price, or take an auction card without paying.",
  ),
  truthtrance: special('Truthtrance', 2, 'TRUTH-3', 'At any time, make one player answer a yes-or-no question truly.'),
} satisfies Record<string, Card>;

/** Copies of a card share its id, so an id never lets anyone follow a hidden card. */
export type CardId = keyof typeof CATALOG;
export const CARDS: Record<CardId, Card> = CATALOG;
export const CARD_IDS = Object.keys(CARDS) as CardId[];
export const TREACHERY_DECK: readonly CardId[] = CARD_IDS.flatMap((id) => Array<CardId>(CARDS[id].copies).fill(id));

export function isCard(id: string): id is CardId {
  return Object.hasOwn(CARDS, id);
}
