import type { Plugin } from '../../table/hooks';
import type { OwnedAdvantage } from '../../table/table';
import { atreidesCard } from './cards/atreides';
import { beneGesseritCard } from './cards/bene-gesserit';
import { choamCard } from './cards/choam';
import { ecazCard } from './cards/ecaz';
import { emperorCard } from './cards/emperor';
import { fremenCard } from './cards/fremen';
import { guildCard } from './cards/guild';
import { harkonnenCard } from './cards/harkonnen';
import { ixiansCard } from './cards/ixians';
import { moritaniCard } from './cards/moritani';
import { richeseCard } from './cards/richese';
import { tleilaxuCard } from './cards/tleilaxu';
import type { NexusEffectId } from './catalog';
import { drawing } from './drawing';
import { piles } from './piles';
import { cunningAdvantage, windows } from './playing';

export const nexusCards: Plugin[] = [
  piles,
  drawing,
  windows,
  ...atreidesCard,
  ...beneGesseritCard,
  ...emperorCard,
  ...fremenCard,
  ...guildCard,
  ...harkonnenCard,
  ...ixiansCard,
  ...tleilaxuCard,
  ...choamCard,
  ...richeseCard,
  ...ecazCard,
  ...moritaniCard,
];

/** The Cunnings of CHOAM, Richese and Moritani are cancelled through the advantages that they extend (NEXUS-19). */
const CANCELLABLE: NexusEffectId[] = [
  'second-sight',
  'rise-up',
  'stand-in-sardaukar',
  'distant-ride',
  'second-shipment',
];

export const cunnings: OwnedAdvantage[] = CANCELLABLE.map(cunningAdvantage);
