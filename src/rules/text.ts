import type { PlaceId } from './board/board';
import { type AreaId, areaName, isWorld, locationName } from './board/location';
import { type CardId, CARDS } from './cards/catalog';
import { FACTION_NAMES, type FactionId, type LeaderId } from './ids';
import { HERO_TRAITOR, leader } from './leaders';
import { DISCOVERY_CARDS, GREAT_MAKER } from './modules/discoveries/catalog';
import { SANDTROUT, type SpiceCard, WORM } from './table/state';

/**
 * The log and the prompts are sentences with mentions in them, written `[[kind:id]]`, which a client can draw and link.
 * Players' own words never go into such a sentence.
 */
export interface Mention {
  kind: 'faction' | 'leader' | 'card' | 'place' | 'territory' | 'spice' | 'rule' | 'skill' | 'stronghold';
  id: string;
  name: string;
}

const SPICE_CARD_NAMES: Record<SpiceCard, string> = {
  [WORM]: 'Shai-Hulud',
  [GREAT_MAKER]: 'the Great Maker',
  [SANDTROUT]: 'Sandtrout',
};

function spiceCardName(card: SpiceCard): string {
  const discovery = DISCOVERY_CARDS[card];
  return discovery
    ? `[[territory:${discovery.territory}]] (Discovery)`
    : (SPICE_CARD_NAMES[card] ?? `[[territory:${card}]]`);
}

function preposition(id: AreaId | PlaceId): string {
  return isWorld(id) && id !== 'homeworld:southern-hemisphere' ? 'on' : 'in';
}

export const say = {
  faction: (id: FactionId): string => `[[faction:${id}]]`,
  /** Or whoever a Traitor card names. */
  leader: (id: LeaderId): string => `[[${id === HERO_TRAITOR ? 'card' : 'leader'}:${id}]]`,
  card: (id: CardId): string => `[[card:${id}]]`,
  place: (id: PlaceId): string => `[[place:${id}]]`,
  area: (id: AreaId): string => `[[territory:${id}]]`,
  /** "in Arrakeen", but "on Caladan". */
  inArea: (id: AreaId): string => `${preposition(id)} ${say.area(id)}`,
  inPlace: (id: PlaceId): string => `${preposition(id)} ${say.place(id)}`,
  spiceCard: spiceCardName,
  spice: (amount: number): string => `[[spice:${amount}]]`,
  rule: (id: string, name: string): string => `[[rule:${id}|${name}]]`,
  /** A Leader Skill or a Stronghold Card. */
  power: (kind: 'skill' | 'stronghold', id: string, name: string): string => `[[${kind}:${id}|${name}]]`,
  count: (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`,
  /** A dial or a total, with a half as ½. */
  strength: (amount: number): string => (amount % 1 === 0 ? String(amount) : `${Math.floor(amount) || ''}½`),
  list: (items: readonly string[]): string =>
    items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`,
  factions: (ids: readonly FactionId[]): string => say.list(ids.map(say.faction)),
};

const NAMES: Record<Mention['kind'], (id: string) => string> = {
  faction: (id) => FACTION_NAMES[id as FactionId],
  leader: (id) => leader(id).name,
  card: (id) => CARDS[id as CardId].name,
  place: locationName,
  territory: areaName,
  spice: (id) => `${id} spice`,
  rule: (id) => id,
  skill: (id) => id,
  stronghold: (id) => id,
};

const MENTION = new RegExp(String.raw`\[\[(${Object.keys(NAMES).join('|')}):([^\]|]+)\|?([^\]]*)\]\]`, 'g');

export function parseText(text: string): (string | Mention)[] {
  const parts: (string | Mention)[] = [];
  let end = 0;
  for (const match of text.matchAll(MENTION)) {
    const [whole, kind, id, name] = match as unknown as [string, Mention['kind'], string, string];
    parts.push(text.slice(end, match.index), { kind, id, name: name || NAMES[kind](id) });
    end = match.index + whole.length;
  }
  return [...parts, text.slice(end)].filter((part) => part !== '');
}

export function plainText(text: string): string {
  return parseText(text)
    .map((part) => (typeof part === 'string' ? part : part.name))
    .join('');
}
