import type { FactionId, LeaderId } from '../../ids';
import { say } from '../../text';

export interface Skill {
  name: string;
  /** The faction's standing benefit, while the leader lies face up. */
  upper: string;
  /** What the skilled leader gains in a battle. */
  lower: string;
  rule: string;
}

function discipline(name: string, card: string): Skill {
  return {
    name,
    upper: `Your other leaders have +1 with ${card}.`,
    lower: `This leader has +3 with ${card}.`,
    rule: 'SKILL-28',
  };
}

const CATALOG = {
  bureaucrat: {
    name: 'Bureaucrat',
    upper: 'Once a phase, when one other faction pays another 5 spice or more, you may send 2 of it to the bank.',
    lower: "Your opponent's total drops by 1 for each stronghold that they occupy.",
    rule: 'SKILL-36',
  },
  diplomat: {
    name: 'Diplomat',
    upper: "If your plan has a Worthless card and no defense, that card may copy your opponent's defense.",
    lower: "After a defeat, undialed forces up to this leader's strength may retreat to an empty territory next door.",
    rule: 'SKILL-50',
  },
  'killer-medic': discipline('Killer Medic', 'a poison defense'),
  'master-of-assassins': discipline('Master of Assassins', 'a poison weapon'),
  mentat: {
    name: 'Mentat',
    upper: 'Before each of your battles, name a weapon. Your opponent shows it to you, or else another card.',
    lower: 'This leader has +2.',
    rule: 'SKILL-32',
  },
  planetologist: {
    name: 'Planetologist',
    upper: 'Each move may go one territory further, up to three, or else gather forces from two territories.',
    lower: 'This leader may carry a Special card in place of a weapon, for +2. It is then discarded.',
    rule: 'SKILL-57',
  },
  'prana-bindu-adept': discipline('Prana-Bindu Adept', 'a projectile defense'),
  'rihani-decipherer': {
    name: 'Rihani Decipherer',
    upper: 'After each battle that you win, you see two random cards of the Traitor deck.',
    lower: 'After a win, you may draw two Traitor cards and keep one in place of an unused one of yours.',
    rule: 'SKILL-68',
  },
  sandmaster: {
    name: 'Sandmaster',
    upper: 'Your moving forces take 1 spice from each territory with spice that they enter.',
    lower: 'After a win in a territory with spice, 3 more spice is put there.',
    rule: 'SKILL-72',
  },
  smuggler: {
    name: 'Smuggler',
    upper: 'When you ship from off the planet into an empty territory, one more force comes free.',
    lower: "Win or lose, you take spice from the battle's territory, up to this leader's strength.",
    rule: 'SKILL-78',
  },
  'spice-banker': {
    name: 'Spice Banker',
    upper: 'Once a phase, when another faction pays the bank 4 spice or more, you gain 1 for the Mentat Pause.',
    lower: 'Your plan may add 1, 2 or 3 spice, and this leader gains as much strength.',
    rule: 'SKILL-43',
  },
  'suk-graduate': {
    name: 'Suk Graduate',
    upper: 'After a win, one of the forces that you lose goes to your reserves.',
    lower: 'After a win, you save up to 3 of your losses: one stays there, and the rest go to your reserves.',
    rule: 'SKILL-84',
  },
  'swordmaster-of-ginaz': discipline('Swordmaster of Ginaz', 'a projectile weapon'),
  warmaster: discipline('Warmaster', 'a Worthless card'),
} satisfies Record<string, Skill>;

export type SkillId = keyof typeof CATALOG;
export const SKILLS: Record<SkillId, Skill> = CATALOG;
export const SKILL_IDS = Object.keys(SKILLS) as SkillId[];

/** A skill card in play. All of it is public. */
export interface SkillCard {
  id: SkillId;
  leader: LeaderId;
  owner: FactionId;
  /** Who holds the leader: the owner, or a captor. */
  holder: FactionId | null;
  /** It is behind the shield for the present battle. */
  concealed: boolean;
  /** Its upper band works once a phase, and has done so. */
  spent: boolean;
}

export function skillName(id: SkillId): string {
  return say.power('skill', id, SKILLS[id].name);
}
