// A battle as people describe it, to `kanly battle` or on the calculator's page.
import type { Role } from '../battle/types';
import { TERRITORIES } from '../board/board';
import type { AreaId } from '../board/location';
import type { CardId } from '../cards/catalog';
import { MOBILE_STRONGHOLD } from '../factions/ixians/stronghold';
import type { FactionId, LeaderId } from '../ids';
import { WORLD_IDS, worldPlace, type WorldSide } from '../modules/homeworlds/catalog';
import type { SkillId } from '../modules/leader-skills/catalog';
import type { StrongholdCardId } from '../modules/stronghold-cards/catalog';
import type { Setup } from '../setup';
import type { Forces } from '../table/state';

export interface Member {
  faction: FactionId;
  forces: Forces;
}

export interface DescribedSide extends Member {
  /** A leader, a Cheap Hero's card, or null. */
  leader: LeaderId | null;
  dial: number;
  spice: number;
  weapon: CardId | null;
  defense: CardId | null;
  kwisatzHaderach: boolean;
  callsTraitor: boolean;
  /** These two also speak for a Mirror Weapon that copies the card. */
  usesPoisonTooth: boolean;
  stoneBurnerKills: boolean;
  reserves: number;
  /** How many forces the dial stands for. */
  dialedForces?: number | undefined;
  /** The other member of a joint army, which `faction` leads. */
  ally: Member | null;
  skill: SkillId | null;
  /** If not, the skilled leader lies face up while another fights. */
  skilledLeaderFights: boolean;
  /** Whether a Diplomat has a Worthless card copy the opposing defense, where it can. */
  copiesDefense: boolean;
  /** A Spice Banker's. */
  stake: number;
  /** How many it occupies, which an opposing Bureaucrat counts. */
  strongholds?: number | undefined;
  /** The card whose benefit it has. */
  strongholdCard: StrongholdCardId | null;
}

/** A battle outside any game. */
export interface DescribedBattle extends Record<Role, DescribedSide> {
  rules: Setup['rules'];
  territory: AreaId;
  /** What a homeworld shows, if its native's forces in the battle do not tell. */
  worldSide?: WorldSide | undefined;
  /** How Salusa Secundus stands during a battle elsewhere. `low` changes nothing. */
  salusa: WorldSide | 'occupied';
}

/** A described battle that no game could bring about. */
export class IllegalBattle extends Error {
  constructor(
    readonly path: readonly string[],
    message: string,
  ) {
    super(message);
  }
}

export type Demand = (holds: boolean, field: keyof DescribedSide, fault: string) => void;

export function demandsOn(role: Role): Demand {
  return (holds, field, fault) => {
    if (!holds) throw new IllegalBattle([role, field], fault);
  };
}

/** Where a battle can be described. */
export const BATTLEFIELDS: readonly AreaId[] = [
  ...TERRITORIES.map((each) => each.id),
  MOBILE_STRONGHOLD,
  ...WORLD_IDS.map(worldPlace),
];

/** The lead first. */
export function membersOf({ faction, forces, ally }: DescribedSide): Member[] {
  return [{ faction, forces }, ...(ally ? [ally] : [])];
}

export function ownersOf(side: DescribedSide): FactionId[] {
  return membersOf(side).map(({ faction }) => faction);
}
