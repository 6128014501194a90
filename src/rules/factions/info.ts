import { FACTION_IDS, FACTION_NAMES, type FactionId } from '../ids';
import type { Advantage, Faction } from '../table/faction';
import { FACTIONS } from '.';

export type AdvantageInfo = Pick<Advantage, 'id' | 'name' | 'text' | 'rule' | 'advanced' | 'alliance' | 'lostFor'>;

export interface FactionInfo extends Pick<Faction, 'id' | 'summary' | 'eliteName' | 'forceKinds' | 'freeRevivals'> {
  name: string;
  advantages: AdvantageInfo[];
}

/** What players read about each faction. */
export const FACTION_INFO = Object.fromEntries(
  FACTION_IDS.map((faction): [FactionId, FactionInfo] => {
    const { summary, eliteName, forceKinds, freeRevivals, advantages } = FACTIONS[faction];
    const described = advantages.map(({ id, name, text, rule, advanced, alliance, lostFor }) => ({
      id,
      name,
      text,
      rule,
      advanced,
      alliance,
      lostFor,
    }));
    return [
      faction,
      {
        id: faction,
        name: FACTION_NAMES[faction],
        summary,
        eliteName,
        forceKinds,
        freeRevivals,
        advantages: described,
      },
    ];
  }),
) as Record<FactionId, FactionInfo>;
