import { choam } from './choam';
import { discoveries } from './discoveries';
import { ecaz } from './ecaz';
import { ecazCards } from './ecaz-cards';
import { homeworlds } from './homeworlds';
import { leaderSkills } from './leader-skills';
import { moritani } from './moritani';
import { nexusCards } from './nexus-cards';
import type { Repertoire } from './repertoire';
import { richese } from './richese';
import { richeseCards } from './richese-cards';
import { strongholdCards } from './stronghold-cards';
import { truthtrance } from './truthtrance';

const ALL: Repertoire[] = [
  choam,
  richese,
  richeseCards,
  leaderSkills,
  strongholdCards,
  ecaz,
  moritani,
  ecazCards,
  discoveries,
  homeworlds,
  nexusCards,
  truthtrance,
];

export const POWERS: Required<Repertoire> = {
  policies: Object.fromEntries(ALL.flatMap((each) => Object.entries(each.policies ?? {}))),
  initiatives: ALL.flatMap((each) => each.initiatives ?? []),
  overtures: ALL.flatMap((each) => each.overtures ?? []),
  reactions: Object.fromEntries(ALL.flatMap((each) => Object.entries(each.reactions ?? {}))),
};
