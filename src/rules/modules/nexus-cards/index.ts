import type { Plugin } from '../../table/hooks';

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
const CANCELLABLE: NexusEffectId[] = ['second-sight', 'rise-up', 'stand-in-sardaukar', 'distant-ride', 'second-shipment'];

export const cunnings: OwnedAdvantage[] = CANCELLABLE.map(cunningAdvantage);
