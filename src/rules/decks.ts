// What the three decks hold under a set-up.
import { TERRITORIES } from './board/board';
import { CARD_IDS, type CardId, RICHESE_CARDS } from './cards/catalog';
import type { FactionId, LeaderId } from './ids';
import { HERO_TRAITOR, rosterOf } from './leaders';
import type { ModuleId } from './modules/catalog';
import { DISCOVERY_CARDS, GREAT_MAKER } from './modules/discoveries/catalog';
import type { Setup } from './setup';
import { countOf } from './table/lists';
import { SANDTROUT, type SpiceCard, WORM } from './table/state';

type Modules = Pick<Setup, 'modules'>;
type Seated = Modules & { seats: readonly { faction: FactionId }[] };

interface Box {
  treachery?: Partial<Record<CardId, number>>;
  spice?: readonly SpiceCard[];
  traitors?: readonly LeaderId[];
  /** It adds nothing beside this module, whose cards it repeats (RCARD-1). */
  reprints?: ModuleId;
}

const WORM_CARDS = 6;

function oneEach(...cards: CardId[]): Box['treachery'] {
  return Object.fromEntries(cards.map((card) => [card, 1]));
}

const BASE: Box = {
  treachery: {
    ...oneEach('crysknife', 'maula-pistol', 'slip-tip', 'stunner'),
    ...oneEach('chaumas', 'chaumurky', 'ellaca-drug', 'gom-jabbar', 'lasgun'),
    ...oneEach('baliset', 'jubba-cloak', 'kulon', 'la-la-la', 'trip-to-gamont'),
    ...oneEach('cheap-heroine', 'family-atomics', 'weather-control', 'hajr', 'tleilaxu-ghola'),
    shield: 4,
    snooper: 4,
    'cheap-hero': 2,
    karama: 2,
    truthtrance: 2,
  },
  spice: [
    ...TERRITORIES.filter((each) => each.spiceBlow).map((each) => each.id),
    ...Array<SpiceCard>(WORM_CARDS).fill(WORM),
  ],
};

const ADDED: Partial<Record<ModuleId, Box>> = {
  'ix-cards': {
    treachery: {
      ...oneEach('hunter-seeker', 'basilia-weapon', 'poison-blade', 'weirding-way', 'poison-tooth', 'artillery-strike'),
      ...oneEach('shield', 'snooper', 'shield-snooper', 'chemistry', 'kull-wahad', 'harvester', 'thumper', 'amal'),
    },
  },
  'ecaz-cards': { treachery: oneEach('recruits', 'reinforcements', 'harass-and-withdraw') },
  'choam-cards': { treachery: oneEach('poison-tooth', 'artillery-strike'), reprints: 'ix-cards' },
  sandtrout: { spice: [SANDTROUT] },
  discoveries: { spice: [...Object.keys(DISCOVERY_CARDS), GREAT_MAKER] },
  'cheap-hero-traitor': { traitors: [HERO_TRAITOR] },
};

function boxes({ modules }: Modules): Box[] {
  const added = Object.entries(ADDED).flatMap(([id, box]) => (modules?.includes(id as ModuleId) ? [box] : []));
  return [BASE, ...added.filter(({ reprints }) => !reprints || !modules?.includes(reprints))];
}

function copiesInDeck(setup: Modules, card: CardId): number {
  return boxes(setup).reduce((sum, box) => sum + (box.treachery?.[card] ?? 0), 0);
}

const treacheryDecks = new Map<string, readonly CardId[]>();

/** Remembered, because bots ask for it in their inner loops. */
export function treacheryDeck(setup: Modules): readonly CardId[] {
  const key = setup.modules?.join() ?? '';
  const deck =
    treacheryDecks.get(key) ?? CARD_IDS.flatMap((card) => Array<CardId>(copiesInDeck(setup, card)).fill(card));
  treacheryDecks.set(key, deck);
  return deck;
}

/** The cards that start beside the deck (RCARD-2). */
export function startingCache({ seats }: Seated): readonly CardId[] {
  return seats.some((seat) => seat.faction === 'richese') ? RICHESE_CARDS : [];
}

/** Every Treachery card of the game, wherever it starts. */
export function treacheryCards(setup: Seated): CardId[] {
  return [...treacheryDeck(setup), ...startingCache(setup)];
}

export function copiesOf(setup: Seated, card: CardId): number {
  return countOf(treacheryDeck(setup), card) + Number(startingCache(setup).includes(card));
}

export function spiceDeck(setup: Modules): SpiceCard[] {
  return boxes(setup).flatMap((box) => box.spice ?? []);
}

export function traitorDeck(setup: Pick<Setup, 'modules' | 'rules'>, factions: readonly FactionId[]): LeaderId[] {
  return [
    ...factions.flatMap((faction) => rosterOf(faction, setup.rules)),
    ...boxes(setup).flatMap((box) => box.traitors ?? []),
  ];
}
