import type { FactionId } from '../../ids';

export interface TechTokenInfo {
  name: string;
  firstOwner: FactionId;
  /** Its action earns the token nothing. */
  exempt: FactionId;
  text: string;
  rule: string;
}

const CATALOG = {
  'spice-production': {
    name: 'Spice Production',
    firstOwner: 'fremen',
    exempt: 'bene-gesserit',
    text: 'Pays 1 spice for each token you hold in a turn when anyone but the Bene Gesserit takes charity.',
    rule: 'TECH-6',
  },
  'axlotl-tanks': {
    name: 'Axlotl Tanks',
    firstOwner: 'tleilaxu',
    exempt: 'tleilaxu',
    text: 'Pays 1 spice for each token you hold in a turn when anyone but the Tleilaxu takes a free revival.',
    rule: 'TECH-7',
  },
  heighliners: {
    name: 'Heighliners',
    firstOwner: 'ixians',
    exempt: 'guild',
    text: 'Pays 1 spice for each token you hold in a turn when anyone but the Guild ships from off the planet.',
    rule: 'TECH-8',
  },
} satisfies Record<string, TechTokenInfo>;

export type TechTokenId = keyof typeof CATALOG;
export const TECH_TOKENS: Record<TechTokenId, TechTokenInfo> = CATALOG;
export const TECH_TOKEN_IDS = Object.keys(TECH_TOKENS) as TechTokenId[];

export interface TechToken {
  id: TechTokenId;
  /** Null until it is dealt, and for good if no faction was left to take it. */
  owner: FactionId | null;
  /** Earned in this phase, and not yet spendable. */
  spice: number;
}
