import { allow, basic } from '../../support/factions';

export const R = 'richese';
export const FULL = ['shield', 'snooper', 'baliset', 'kulon'];
export const ALSO_FULL = ['shield', 'snooper', 'stunner', 'chaumas'];
export const SILENT = { method: 'silent' };
export const AROUND = { method: 'once-around', direction: 'counterclockwise' };
export const ADVANCED = { rules: 'advanced' };

/** The Bidding phase. Each faction has 10 spice unless its position says otherwise. */
export function bidding(factions, more = {}) {
  const funded = Object.entries(factions).map(([id, own]) => [id, { spice: 10, ...own }]);
  return basic('bidding', Object.fromEntries(funded), more);
}

export function announce(g, when) {
  return g.until(R, 'cache-timing').do(R, 'cache-timing', { when });
}

/** The cache lot comes first and is open. */
export function cacheLot(g, terms, card = 'stone-burner') {
  return allow(announce(g, 'first')).do(R, 'cache-lot', { card, ...terms });
}

export function offerCard(g, card, terms) {
  return g.do(R, 'black-market', { action: 'offer', card, ...terms });
}

/** Seals these bids, and 0 for all others. */
export function seal(g, bids) {
  const bidders = g.asked.filter((each) => each.endsWith(':silent-bid')).map((each) => each.split(':')[0]);
  for (const seat of bidders) g.do(seat, 'silent-bid', { amount: bids[seat] ?? 0 });
  return g;
}

export function bid(g, seat, amount) {
  return g.do(seat, 'bid', { action: 'bid', amount });
}

/** Lets the game run to the first ordinary lot. */
export function row(g) {
  g.passWhile(() => g.state.stage !== 'lots' && g.state.phase === 'bidding');
  return g.view(null).auction;
}
