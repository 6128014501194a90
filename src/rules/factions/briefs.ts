// What a faction's sheet says beyond its advantages.
import { FACTION_IDS, type FactionId } from '../ids';
import type { Setup } from '../setup';
import { elitesOf, type Faction } from '../table/faction';
import { FORCES_PER_FACTION, forcesInWords } from '../table/forces';
import { say } from '../text';
import { FACTIONS } from '.';

interface Words {
  /** The first of its rules. */
  rule: string;
  wins: string;
  /** The advantage that is its own use of a Karama card. */
  karama: string;
  /** Where its forces start, if it chooses. */
  placement?: string;
}

export interface FactionBrief extends Omit<Words, 'placement'>, Pick<Faction, 'handLimit' | 'startingCards'> {
  traitors: string;
  start: Record<Setup['rules'], { spice: number; forces: string; onMap: string }>;
}

const WORDS: Record<FactionId, Words> = {
  atreides: {
    rule: 'ATR-1',
    wins: 'By strongholds: note who holds which card, and fight only the battles that you have already seen won.',
    karama: 'whole-plan',
  },
  'bene-gesserit': {
    rule: 'BG-1',
    wins: 'By strongholds, or alone when the faction that you predicted wins by strongholds on the turn that you predicted.',
    karama: 'worthless-karama',
    placement: '1 advisor in any territory',
  },
  emperor: {
    rule: 'EMP-1',
    wins: 'By strongholds: let the auctions make you rich, then land in one blow an army that nobody can pay to match.',
    karama: 'imperial-revival',
  },
  fremen: {
    rule: 'FRE-1',
    wins: "By strongholds, or at the end if nobody else is in Sietch Tabr or Habbanya Sietch, and no Atreides, Harkonnen, Emperor or Richese in Tuek's Sietch. Without the Guild, any game that nobody wins is yours.",
    karama: 'call-worm',
    placement: '10, split between Sietch Tabr, False Wall South and False Wall West',
  },
  guild: {
    rule: 'GUILD-1',
    wins: 'By strongholds, or by seeing that nobody else has won when the last turn ends.',
    karama: 'embargo',
  },
  harkonnen: {
    rule: 'HARK-1',
    wins: 'By strongholds: strike early, while your cards and traitors are unknown and your rivals are unarmed.',
    karama: 'card-exchange',
  },
  ixians: {
    rule: 'IX-1',
    wins: 'By strongholds, of which your own mobile one already counts.',
    karama: 'karama-journey',
  },
  tleilaxu: {
    rule: 'TLX-1',
    wins: 'By strongholds: let a rival win the battle for one, then reveal a Face Dancer and take the place.',
    karama: 'revival-ban',
  },
  choam: {
    rule: 'CHOAM-1',
    wins: 'By strongholds: save a steady income for one push, and revive your losses cheaply.',
    karama: 'clearance-sale',
  },
  richese: {
    rule: 'RICH-1',
    wins: 'By strongholds: sell cards to pay for an army, and make rivals guess what a No-Field hides.',
    karama: 'secret-purchase',
  },
  ecaz: {
    rule: 'ECAZ-1',
    wins: 'By strongholds, and with an ally three are enough if you both stand in each.',
    karama: 'leader-gap',
    placement: '6 in Imperial Basin',
  },
  moritani: {
    rule: 'MORI-1',
    wins: 'By strongholds: make them dangerous to enter, and ally with whoever is about to win.',
    karama: 'dictate-cards',
    placement: '6 in any empty territory, after all others have placed',
  },
};

function startOf(faction: Faction, advanced: boolean): FactionBrief['start']['basic'] {
  const { spice, forces, choice } = faction.start(advanced);
  const elite = elitesOf(faction, advanced);
  const placed = forces && forcesInWords(faction, { normal: forces.count, elite: forces.elite ?? 0 });
  return {
    spice,
    forces: forcesInWords(faction, { normal: FORCES_PER_FACTION - elite, elite }),
    onMap: forces ? `${placed} in ${say.place(forces.place)}` : (choice && WORDS[faction.id].placement) || 'None',
  };
}

export const FACTION_BRIEFS = Object.fromEntries(
  FACTION_IDS.map((id): [FactionId, FactionBrief] => {
    const [faction, { rule, wins, karama }] = [FACTIONS[id], WORDS[id]];
    const { handLimit, startingCards, callsTraitors, keepsAllTraitors } = faction;
    const traitors = !callsTraitors ? 'None' : keepsAllTraitors ? 'Keeps all 4' : 'Keeps 1 of 4';
    const start = { basic: startOf(faction, false), advanced: startOf(faction, true) };
    return [id, { rule, wins, karama, handLimit, startingCards, traitors, start }];
  }),
) as Record<FactionId, FactionBrief>;
