import type { Bonus } from '../../battle/types';
import type { PlaceId } from '../../board/board';
import type { FactionId } from '../../ids';

export type WorldSide = 'high' | 'low';

/** A homeworld's card (HOME-1). The three texts are what players read. */
export interface World extends Record<WorldSide | 'occupied', string> {
  native: FactionId;
  /** The smallest population that shows the high side. */
  threshold: number;
  /** The native's battle bonus, and its losses in an explosion. */
  bonus: Record<WorldSide, number>;
  /** What the bank pays its occupier each turn. */
  spice: number;
  /** The first of the rules about its effects. */
  rule: string;
  advanced?: true;
  /** Only starred forces are its population. */
  countsElites?: true;
}

const CATALOG = {
  caladan: {
    native: 'atreides',
    threshold: 6,
    bonus: { high: 2, low: 2 },
    spice: 2,
    rule: 'HOME-48',
    high: 'After a win, the Atreides may add 1 force from Caladan to those that survived.',
    low: 'The Atreides do not see the next Spice card.',
    occupied: 'The occupier also sees each card up for bid.',
  },
  'wallach-ix': {
    native: 'bene-gesserit',
    threshold: 11,
    bonus: { high: 3, low: 2 },
    spice: 1,
    rule: 'HOME-52',
    high: 'A spiritual advisor sent to the Polar Sink may be 2 forces.',
    low: 'The Bene Gesserit send no spiritual advisors.',
    occupied: 'The Voice cannot be used on the occupier or its ally.',
  },
  kaitain: {
    native: 'emperor',
    threshold: 5,
    bonus: { high: 2, low: 3 },
    spice: 2,
    rule: 'HOME-55',
    high: 'As Bidding ends, the Emperor may discard cards for 2 spice each.',
    low: 'The Emperor gets only half of what is paid for cards.',
    occupied: 'The occupier gets the other half of what is paid for cards.',
  },
  'salusa-secundus': {
    native: 'emperor',
    threshold: 2,
    bonus: { high: 3, low: 2 },
    spice: 0,
    rule: 'HOME-58',
    high: 'Sardaukar fight at full strength without spice.',
    low: 'Sardaukar are never revived free.',
    occupied: 'Sardaukar are only as strong as ordinary forces.',
    advanced: true,
    countsElites: true,
  },
  'southern-hemisphere': {
    native: 'fremen',
    threshold: 3,
    bonus: { high: 2, low: 2 },
    spice: 0,
    rule: 'HOME-61',
    high: 'A revived Fedaykin may at once join Fremen forces on Arrakis.',
    low: 'There is no penalty.',
    occupied: 'The occupier gets half of what the Fremen collect.',
  },
  junction: {
    native: 'guild',
    threshold: 5,
    bonus: { high: 2, low: 2 },
    spice: 2,
    rule: 'HOME-64',
    high: 'The Guild may offer another faction a shipment between any two places.',
    low: 'The Guild gets only half of what is paid for shipments.',
    occupied: 'The occupier gets the other half of what is paid for shipments.',
  },
  'giedi-prime': {
    native: 'harkonnen',
    threshold: 7,
    bonus: { high: 2, low: 2 },
    spice: 2,
    rule: 'HOME-68',
    high: 'The Harkonnen get 2 more spice when they collect any from the desert or a world.',
    low: 'There is no penalty.',
    occupied: 'The extra card of a Harkonnen purchase goes to the occupier or its ally.',
  },
  ix: {
    native: 'ixians',
    threshold: 5,
    bonus: { high: 2, low: 2 },
    spice: 2,
    rule: 'HOME-71',
    high: 'Each cyborg that the Ixians pay to revive brings 2 suboids with it.',
    low: 'The Hidden Mobile Stronghold cannot be moved.',
    occupied: 'The occupier inspects the auction in place of the Ixians.',
  },
  tleilax: {
    native: 'tleilaxu',
    threshold: 9,
    bonus: { high: 2, low: 2 },
    spice: 2,
    rule: 'HOME-74',
    high: 'The Tleilaxu may send the forces that they revive free to a territory or a foreign world.',
    low: 'The Tleilaxu get nothing for the free revivals of others.',
    occupied: 'No Face Dancer can be revealed against the occupier or its ally.',
  },
  tupile: {
    native: 'choam',
    threshold: 11,
    bonus: { high: 2, low: 2 },
    spice: 2,
    rule: 'HOME-89',
    high: 'CHOAM cannot sell Worthless cards.',
    low: 'CHOAM may learn the spice, and the weapons or defenses, of a faction that it is in contact with.',
    occupied: 'CHOAM cannot question anyone. The occupier and its ally may each hold 1 more card.',
  },
  richese: {
    native: 'richese',
    threshold: 10,
    bonus: { high: 2, low: 2 },
    spice: 1,
    rule: 'HOME-78',
    high: 'Forces may be shipped together with a No-Field.',
    low: 'A No-Field on the board cannot be moved.',
    occupied: 'The occupier picks the card of the cache auction, and gets half of its price.',
  },
  ecaz: {
    native: 'ecaz',
    threshold: 7,
    bonus: { high: 2, low: 2 },
    spice: 2,
    rule: 'HOME-81',
    high: "Ecaz gets 3 spice for each poison weapon that is discarded, and its alliance can win by occupying two factions' worlds.",
    low: 'In a coalition battle the opponent names the lead.',
    occupied: 'The occupier takes Duke Vidal, and may revive him.',
  },
  grumman: {
    native: 'moritani',
    threshold: 8,
    bonus: { high: 2, low: 2 },
    spice: 2,
    rule: 'HOME-86',
    high: 'In Spice Collection, Moritani may stack a Terror token or take one back, for 4 spice.',
    low: 'Only an entry of 3 or more forces sets off Terror.',
    occupied: 'The occupier and its ally never set off Terror.',
  },
} satisfies Record<string, World>;

export type WorldId = keyof typeof CATALOG;
export const WORLDS: Record<WorldId, World> = CATALOG;
export const WORLD_IDS = Object.keys(WORLDS) as WorldId[];

const PLACES = new Map(WORLD_IDS.map((id) => [id, `homeworld:${id}`]));

export function worldPlace(id: WorldId): PlaceId {
  return PLACES.get(id) as PlaceId;
}

const BY_PLACE = new Map(WORLD_IDS.map((id) => [worldPlace(id), id]));

export function worldAt(place: PlaceId): WorldId | undefined {
  return BY_PLACE.get(place);
}

/** How a battle's outcome lists the native's bonus. */
export function homeBonus(amount: number): Bonus {
  return { name: 'Homeworld', rule: 'HOME-27', amount };
}
