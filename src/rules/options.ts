export interface OptionInfo {
  rule: string;
  name: string;
  /** One line for the lobby. */
  text: string;
  /** An option with a range is set to a number; any other is set to `true`. */
  range?: { min: number; max: number; usual: number; unit: string };
  /** It has no effect in the other game. */
  only?: 'basic' | 'advanced';
}

const CATALOG = {
  'game-length': {
    rule: 'OPT-1',
    name: 'Game length',
    text: 'Play to another final turn than the tenth.',
    range: { min: 1, max: 20, usual: 10, unit: 'turns' },
  },
  'two-factions-each': {
    rule: 'OPT-2',
    name: 'Two factions each',
    text: 'Two people play two factions each, and a side needs 4 strongholds.',
  },
  'shield-wall-stronghold': {
    rule: 'OPT-3',
    name: 'Shield Wall stronghold',
    text: 'Once this many worms have appeared, the Shield Wall counts for victory.',
    range: { min: 1, max: 12, usual: 4, unit: 'worms' },
  },
  'storm-order-tiebreak': {
    rule: 'OPT-4',
    name: 'Storm order breaks ties',
    text: 'Of several sides that would win together, the earliest in storm order wins alone.',
  },
  'contested-strongholds-count': {
    rule: 'OPT-5',
    name: 'Contested strongholds count',
    text: 'A stronghold counts towards victory for everyone who occupies it.',
  },
  'no-guild-victory': {
    rule: 'OPT-6',
    name: 'No default victory',
    text: 'Neither the Guild nor the Fremen win merely because nobody else has.',
  },
  'storm-deck-always': {
    rule: 'OPT-7',
    name: 'Always use the Storm deck',
    text: 'From turn 2 a card moves the storm, and nobody dials.',
  },
  'battles-under-storm': {
    rule: 'OPT-8',
    name: 'Battles under the storm',
    text: 'Enemies in the same place fight even when the storm covers it.',
  },
  'fremen-enter-storm': {
    rule: 'OPT-9',
    name: 'Fremen enter the storm',
    text: 'The Fremen may move and ride into the storm, losing half of the group.',
    only: 'advanced',
  },
  'ornithopters-from-phase-start': {
    rule: 'OPT-10',
    name: 'Ornithopters need a head start',
    text: 'Only a city held when Shipment and Movement begins gives ornithopters.',
  },
  'advisors-coexist-with-ally': {
    rule: 'OPT-11',
    name: 'Advisors stay with their ally',
    text: 'Advisors are ignored by the rules that keep allies apart.',
    only: 'advanced',
  },
  'strict-ally-separation': {
    rule: 'OPT-12',
    name: 'Allies part at once',
    text: 'Whichever ally ends its go in a shared territory loses its forces there.',
  },
  'harkonnen-mulligan': {
    rule: 'OPT-13',
    name: 'Harkonnen redraw traitors',
    text: 'Harkonnen may draw again while two of their four traitors are their own leaders.',
  },
  'full-phase-karama': {
    rule: 'OPT-14',
    name: 'Karama lasts a phase',
    text: 'A cancelled advantage stays cancelled for the rest of the phase.',
  },
  'guild-funding-returns': {
    rule: 'OPT-15',
    name: 'Guild funding returns',
    text: "Spice that the Guild puts towards its ally's shipment is paid back to it.",
  },
  'immediate-bribes': {
    rule: 'OPT-16',
    name: 'Immediate bribes',
    text: 'A bribe can be spent at once, not only after the Mentat Pause.',
  },
  'no-bribes': { rule: 'OPT-17', name: 'No bribes', text: 'No bribes, and no spice in deals.' },
  'basic-stronghold-income': {
    rule: 'OPT-18',
    name: 'Stronghold income',
    text: "Arrakeen, Carthag and Tuek's Sietch pay spice in the Basic game too.",
    only: 'basic',
  },
  'public-spice': { rule: 'OPT-19', name: 'Public spice', text: "Everyone sees every faction's spice." },
  'bid-clock': {
    rule: 'OPT-20',
    name: 'Bidding clock',
    text: 'A bidder who stays silent this long passes.',
    range: { min: 5, max: 120, usual: 10, unit: 'seconds' },
  },
  'nexus-clock': {
    rule: 'OPT-21',
    name: 'Nexus clock',
    text: 'A Nexus ends after this long.',
    range: { min: 1, max: 30, usual: 5, unit: 'minutes' },
  },
  'atreides-only-tracker': {
    rule: 'OPT-22',
    name: 'Only Atreides keep notes',
    text: 'Other factions get no record of cards that they were shown in private.',
  },
  'mirror-weapon-may-be-kept': {
    rule: 'OPT-23',
    name: 'Mirror Weapon may be kept',
    text: 'A winner may keep a played Mirror Weapon like an ordinary weapon.',
  },
  'only-ecaz-revives-vidal': {
    rule: 'OPT-24',
    name: 'Only Ecaz revives Duke Vidal',
    text: 'Nobody else brings him back from the Tanks, and he is never a ghola.',
  },
  'ordered-charity-and-revival': {
    rule: 'OPT-25',
    name: 'Charity and Revival in order',
    text: 'Both phases go in storm order, with one go each.',
  },
} satisfies Record<string, OptionInfo>;

export type OptionId = keyof typeof CATALOG;
export const OPTIONS: Record<OptionId, OptionInfo> = CATALOG;
export const OPTION_IDS = Object.keys(OPTIONS) as OptionId[];

/** An option that is left out is off. */
export type Options = { [Id in OptionId]?: (typeof CATALOG)[Id] extends { range: object } ? number : true };

export interface Preset {
  name: string;
  text: string;
  /** Every preset is for the Advanced game. */
  options: Options;
}

export const PRESETS: Record<'revised' | 'online-classic', Preset> = {
  revised: {
    name: 'Revised',
    text: 'The Advanced game as the Revised Rulebook has it.',
    options: {
      'storm-deck-always': true,
      'advisors-coexist-with-ally': true,
      'strict-ally-separation': true,
      'ordered-charity-and-revival': true,
    },
  },
  'online-classic': {
    name: 'Online classic',
    text: "The Advanced game with the house rules of treachery.online's Server Classic.",
    options: {
      'shield-wall-stronghold': 4,
      'storm-order-tiebreak': true,
      'battles-under-storm': true,
      'fremen-enter-storm': true,
      'advisors-coexist-with-ally': true,
      'harkonnen-mulligan': true,
      'full-phase-karama': true,
      'guild-funding-returns': true,
    },
  },
};
