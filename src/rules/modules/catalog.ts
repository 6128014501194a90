export interface ModuleInfo {
  name: string;
  /** One line for the lobby. */
  text: string;
  rule: string;
}

const CATALOG = {
  'ix-cards': {
    name: 'Ixian Treachery cards',
    text: 'Fourteen more cards, among them Poison Tooth, Artillery Strike, Thumper and Amal.',
    rule: 'IXCARD-1',
  },
  sandtrout: {
    name: 'Sandtrout',
    text: 'A Spice card that ends all alliances, cancels the next worm and can double a blow.',
    rule: 'IXCARD-21',
  },
  'cheap-hero-traitor': {
    name: 'Cheap Hero traitor',
    text: 'A Traitor card that turns any Cheap Hero.',
    rule: 'IXCARD-25',
  },
  'tech-tokens': {
    name: 'Tech Tokens',
    text: 'Three tokens that earn spice and are won in battle. All three count as a stronghold.',
    rule: 'TECH-1',
  },
} satisfies Record<string, ModuleInfo>;

export type ModuleId = keyof typeof CATALOG;
export const MODULES: Record<ModuleId, ModuleInfo> = CATALOG;
export const MODULE_IDS = Object.keys(MODULES) as ModuleId[];
