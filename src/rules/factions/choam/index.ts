import { defineFaction } from '../../table/faction';
import { audit, auditor } from './auditor';
import { charityIncome, inflation } from './charity';
import { kullWahad } from './kull-wahad';
import { market } from './market';
import { bulkRevival } from './revival';
import { clearanceSale, sellingCards } from './sales';
import { allySupport, supportIncome } from './support';
import { cardSwap } from './swap';
import { tripToGamont } from './trip-to-gamont';
import { worthlessPowers } from './worthless';
import { baliset, jubbaCloak, kulon, laLaLa } from './worthless-powers';

export const choam = defineFaction({
  id: 'choam',
  summary: 'Live on charity and trade, and find a use for every Worthless card.',
  start: () => ({ spice: 2 }),
  freeRevivals: 0,
  handLimit: 5,
  advantages: [
    charityIncome,
    inflation,
    bulkRevival,
    market,
    sellingCards,
    worthlessPowers,
    baliset,
    jubbaCloak,
    kullWahad,
    kulon,
    laLaLa,
    tripToGamont,
    cardSwap,
    allySupport,
    supportIncome,
    auditor,
    audit,
    clearanceSale,
  ],
});
