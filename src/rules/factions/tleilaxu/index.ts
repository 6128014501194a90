import { defineFaction } from '../../table/faction';
import { earlyRevival } from './early-revival';
import { faceDancers, faceDancerSwap } from './face-dancers';
import { fiveLeaders, gholas } from './gholas';
import { allyDiscount, raisedLimit, settingTerms } from './grants';
import { gholaCardIncome, revivalIncome } from './income';
import { cheapRevival, revivalBan, tankKeepers, unlimitedRevival, zoal } from './revival';

export const tleilaxu = defineFaction({
  id: 'tleilaxu',
  summary: "Profit from everyone's dead, and take over others' victories with Face Dancers.",
  start: () => ({ spice: 5 }),
  freeRevivals: 2,
  callsTraitors: false,
  advantages: [
    faceDancers,
    faceDancerSwap,
    revivalIncome,
    gholaCardIncome,
    unlimitedRevival,
    cheapRevival,
    // Before the early revival, whose cancellation keeps a leader from becoming a ghola too.
    gholas,
    fiveLeaders,
    earlyRevival,
    raisedLimit,
    settingTerms,
    tankKeepers,
    zoal,
    allyDiscount,
    revivalBan,
  ],
});
