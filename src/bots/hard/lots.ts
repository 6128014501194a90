// What the bids of those who have seen a lot say about it.
import { type CardId, CARDS } from '../../rules/reference';
import { likelySpice } from '../heuristics/beliefs';
import { type Mind, sumOf } from '../heuristics/mind';

/** How often one who sees rubbish bids for it all the same. */
const BLUFF = 0.1;
/** How often one who sees a useful card lets it go: at any price, and more for each spice that it would cost. */
const FORGOES = { anyway: 0.2, perSpice: 0.15 };
/** What a bidder is taken to keep back. */
const KEPT_BACK = 3;

/** How much likelier the lot is to be rubbish than it was before anybody bid. */
function rubbishOdds(mind: Mind): number {
  const { auction } = mind.view;
  if (auction?.method !== 'normal') return 1;
  const price = (auction.bid?.amount ?? 0) + 1;
  const forgoes = Math.min(1, FORGOES.anyway + FORGOES.perSpice * price);
  const evidence = sumOf(auction.seenBy, (seer) => {
    if (seer === auction.bid?.by) return Math.log(BLUFF / (1 - FORGOES.anyway));
    const couldBid = auction.eligible.includes(seer) && likelySpice(mind, seer) >= price + KEPT_BACK;
    return couldBid && auction.passed.includes(seer) ? Math.log(Math.max(1, (1 - BLUFF) / forgoes)) : 0;
  });
  return Math.exp(evidence);
}

export function lotOddsByBids(mind: Mind, card: CardId): number {
  return CARDS[card].type === 'worthless' ? mind.once(rubbishOdds) : 1;
}
