import type { AreaId } from '../board/location';
import type { FactionId } from '../ids';

export interface Runner {
  members: FactionId[];
  held: AreaId[];
  /** What else counts for it as a stronghold, each as a phrase. */
  extras: string[];
  /** The strongholds that it is in, and that do not count for it yet. */
  contested: AreaId[];
  target: number;
  /** How many more it needs. */
  short: number;
  /** The rule by which it would win now although it is short. */
  otherWin: string | null;
}

export interface Race {
  /** By their first members' circles. */
  sides: Runner[];
  /** Who would win if the final turn ended now with no side at its target. */
  atTheEnd: { winners: FactionId[]; rule: string };
}
