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
  'choam-cards': {
    name: 'CHOAM and Richese Treachery cards',
    text: 'Poison Tooth and Artillery Strike, unless the Ixian cards already bring them.',
    rule: 'RCARD-1',
  },
  'ecaz-cards': {
    name: 'Ecaz and Moritani Treachery cards',
    text: 'Recruits, Reinforcements, and Harass & Withdraw.',
    rule: 'ECARD-1',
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
  'leader-skills': {
    name: 'Leader Skills',
    text: 'Each faction trains one leader, who then helps at the table or in battle.',
    rule: 'SKILL-1',
  },
  'stronghold-cards': {
    name: 'Stronghold Cards',
    text: 'Whoever held a stronghold at the end of a turn has an edge in its battles during the next.',
    rule: 'HOLD-1',
  },
  homeworlds: {
    name: 'Homeworlds',
    text: 'Reserves stand on worlds that reward a large population and can be invaded.',
    rule: 'HOME-1',
  },
  discoveries: {
    name: 'Discoveries',
    text: 'Spice blows uncover stashes and hidden places, and the Great Maker may come.',
    rule: 'DISC-1',
  },
  'nexus-cards': {
    name: 'Nexus cards',
    text: 'A faction without an ally holds a secret card that betrays, sharpens or borrows a power.',
    rule: 'NEXUS-1',
  },
} satisfies Record<string, ModuleInfo>;

export type ModuleId = keyof typeof CATALOG;
export const MODULES: Record<ModuleId, ModuleInfo> = CATALOG;
export const MODULE_IDS = Object.keys(MODULES) as ModuleId[];
