import type { FactionId } from '../../../ids';

export interface AmbassadorInfo {
  name: string;
  /** The faction that never triggers it. */
  pictures: FactionId;
  /** Its effect, as the beneficiary reads it. */
  text: string;
  rule: string;
}

export const AMBASSADORS = {
  'ecaz-ambassador': {
    name: 'Ecaz Ambassador',
    pictures: 'ecaz',
    text: 'Gain Duke Vidal, or offer the entrant an alliance if neither of you has an ally.',
    rule: 'ECAZ-16',
  },
  'atreides-ambassador': {
    name: 'Atreides Ambassador',
    pictures: 'atreides',
    text: "See the entrant's Treachery cards.",
    rule: 'ECAZ-19',
  },
  'bene-gesserit-ambassador': {
    name: 'Bene Gesserit Ambassador',
    pictures: 'bene-gesserit',
    text: 'Use the effect of any Ambassador in the pool. This one then leaves the game.',
    rule: 'ECAZ-20',
  },
  'choam-ambassador': {
    name: 'CHOAM Ambassador',
    pictures: 'choam',
    text: 'Discard any of your cards for 3 spice each.',
    rule: 'ECAZ-21',
  },
  'emperor-ambassador': { name: 'Emperor Ambassador', pictures: 'emperor', text: 'Gain 5 spice.', rule: 'ECAZ-22' },
  'fremen-ambassador': {
    name: 'Fremen Ambassador',
    pictures: 'fremen',
    text: 'Move a group of your forces to any territory, however far.',
    rule: 'ECAZ-23',
  },
  'harkonnen-ambassador': {
    name: 'Harkonnen Ambassador',
    pictures: 'harkonnen',
    text: "See one of the entrant's Traitor cards at random.",
    rule: 'ECAZ-25',
  },
  'ixian-ambassador': {
    name: 'Ixian Ambassador',
    pictures: 'ixians',
    text: 'Discard a card and draw another.',
    rule: 'ECAZ-26',
  },
  'richese-ambassador': {
    name: 'Richese Ambassador',
    pictures: 'richese',
    text: 'Pay 3 spice for the top Treachery card, if you have room for it.',
    rule: 'ECAZ-27',
  },
  'guild-ambassador': {
    name: 'Guild Ambassador',
    pictures: 'guild',
    text: 'Send up to 4 forces from your reserves to any territory for free.',
    rule: 'ECAZ-28',
  },
  'tleilaxu-ambassador': {
    name: 'Tleilaxu Ambassador',
    pictures: 'tleilaxu',
    text: 'Revive a leader or up to 4 forces for free.',
    rule: 'ECAZ-30',
  },
} as const satisfies Record<string, AmbassadorInfo>;

export type AmbassadorId = keyof typeof AMBASSADORS;
export const AMBASSADOR_IDS = Object.keys(AMBASSADORS) as AmbassadorId[];
