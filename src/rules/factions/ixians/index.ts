import { defineFaction } from '../../table/faction';
import { allyReplacement, inspection, startingChoice, technology } from './cards';
import { cyborgLoad, cyborgRange, cyborgStrength, suboidStrength, substitution } from './forces';
import { cyborgRevival } from './revival';
import { karamaJourney, MOBILE_STRONGHOLD, mobileStronghold, strongholdJourney } from './stronghold';

export const ixians = defineFaction({
  id: 'ixians',
  summary: 'Shape every auction, fight with cyborgs, and roam the desert in a stronghold of your own.',
  start: () => ({ spice: 10, forces: { place: MOBILE_STRONGHOLD, count: 3, elite: 3 } }),
  elites: 7,
  eliteName: 'cyborgs',
  forceKinds: { normal: 'suboid', elite: 'cyborg' },
  freeRevivals: 1,
  advantages: [
    startingChoice,
    inspection,
    cyborgStrength,
    suboidStrength,
    substitution,
    cyborgRange,
    cyborgLoad,
    cyborgRevival,
    mobileStronghold,
    strongholdJourney,
    allyReplacement,
    technology,
    karamaJourney,
  ],
});
