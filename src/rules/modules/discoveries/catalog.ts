import type { PlaceId, TerritoryId } from '../../board/board';
import type { FactionId } from '../../ids';

export type DiscoveryType = 'hiereg' | 'smuggler';

export const DISCOVERY_TYPES: Record<DiscoveryType, { name: string; seenBy: FactionId }> = {
  hiereg: { name: 'Hiereg', seenBy: 'fremen' },
  smuggler: { name: 'Smuggler', seenBy: 'guild' },
};

export type DiscoveryId =
  | 'jacurutu-sietch'
  | 'cistern'
  | 'ecological-testing-station'
  | 'shrine'
  | 'orgiz-processing-station'
  | 'treachery-card-stash'
  | 'spice-stash'
  | 'ornithopter-token';

export interface DiscoveryInfo {
  name: string;
  type: DiscoveryType;
  kind: 'location' | 'stash' | 'kept';
  text: string;
  rule: string;
}

export const DISCOVERIES: Record<DiscoveryId, DiscoveryInfo> = {
  'jacurutu-sietch': {
    name: 'Jacurutu Sietch',
    type: 'hiereg',
    kind: 'location',
    text: "A stronghold. Whoever wins a battle in it gets 1 spice for each of the loser's undialed forces.",
    rule: 'DISC-32',
  },
  cistern: {
    name: 'Cistern',
    type: 'hiereg',
    kind: 'location',
    text: 'A location that pays each occupant 2 spice in Spice Collection.',
    rule: 'DISC-35',
  },
  'ecological-testing-station': {
    name: 'Ecological Testing Station',
    type: 'hiereg',
    kind: 'location',
    text: 'A location whose occupants may each make the storm move 1 sector more or less.',
    rule: 'DISC-36',
  },
  shrine: {
    name: 'Shrine',
    type: 'hiereg',
    kind: 'location',
    text: 'A location whose occupants may play Truthtrance as Karama, and Karama as Truthtrance.',
    rule: 'DISC-38',
  },
  'orgiz-processing-station': {
    name: 'Orgiz Processing Station',
    type: 'smuggler',
    kind: 'location',
    text: 'A location whose occupants take 1 spice from each spice blow that another faction collects.',
    rule: 'DISC-39',
  },
  'treachery-card-stash': {
    name: 'Treachery Card Stash',
    type: 'smuggler',
    kind: 'stash',
    text: 'Its finder draws a Treachery card, even with a full hand.',
    rule: 'DISC-21',
  },
  'spice-stash': {
    name: 'Spice Stash',
    type: 'smuggler',
    kind: 'stash',
    text: 'Its finder gets 7 spice.',
    rule: 'DISC-20',
  },
  'ornithopter-token': {
    name: 'Ornithopter',
    type: 'smuggler',
    kind: 'kept',
    text: 'Its finder may spend it in a later turn on one move of up to three territories.',
    rule: 'DISC-22',
  },
};

export const DISCOVERY_IDS = Object.keys(DISCOVERIES) as DiscoveryId[];

/** The place, and the area, that a location token becomes. */
export function siteOf(token: DiscoveryId): PlaceId {
  return `site:${token}`;
}

export const GREAT_MAKER = 'great-maker';
export const DISCOVERY_SPICE = 6;

export interface DiscoveryCard {
  /** Where its spice blows. */
  territory: TerritoryId;
  tokenAt: PlaceId;
  type: DiscoveryType;
}

export const DISCOVERY_CARDS: Record<string, DiscoveryCard | undefined> = {
  'discovery-hagga-basin': { territory: 'hagga-basin', tokenAt: 'gara-kulon:8', type: 'hiereg' },
  'discovery-rock-outcroppings': { territory: 'rock-outcroppings', tokenAt: 'meridian:1', type: 'hiereg' },
  'discovery-sihaya-ridge': { territory: 'sihaya-ridge', tokenAt: 'cielago-east:3', type: 'hiereg' },
  'discovery-wind-pass-north': { territory: 'wind-pass-north', tokenAt: 'plastic-basin:13', type: 'smuggler' },
  'discovery-funeral-plain': { territory: 'funeral-plain', tokenAt: 'pasty-mesa:7', type: 'smuggler' },
  'discovery-old-gap': { territory: 'old-gap', tokenAt: 'false-wall-west:17', type: 'smuggler' },
};
