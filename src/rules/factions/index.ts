import type { FactionId } from '../ids';
import type { Faction } from '../table/faction';
import { atreides } from './atreides';
import { beneGesserit } from './bene-gesserit';
import { choam } from './choam';
import { ecaz } from './ecaz';
import { emperor } from './emperor';
import { fremen } from './fremen';
import { guild } from './guild';
import { harkonnen } from './harkonnen';
import { ixians } from './ixians';
import { moritani } from './moritani';
import { richese } from './richese';
import { tleilaxu } from './tleilaxu';

export const FACTIONS: Record<FactionId, Faction> = {
  atreides,
  'bene-gesserit': beneGesserit,
  emperor,
  fremen,
  guild,
  harkonnen,
  ixians,
  tleilaxu,
  choam,
  richese,
  ecaz,
  moritani,
};
