import { type Orders, PHASE_NAMES, say } from '../../rules/reference';

/** The option of `bid-orders` that is in force. */
export function bidOrderOf({ passAllLots, lotLimit }: Orders): string {
  if (lotLimit) return 'limit';
  if (passAllLots) return 'pass-all';
  return lotLimit === 0 ? 'pass-lot' : 'none';
}

function describeBidOrder(orders: Orders): string {
  if (orders.lotLimit) return `Bidding up to ${say.spice(orders.lotLimit)} on this lot`;
  if (orders.passAllLots) return 'Passing on all lots';
  return orders.lotLimit === 0 ? 'Passing on this lot' : 'Asking you each time';
}

/** What a standing order is set to, in a few words. */
export function describeOrders(kind: string, orders: Orders): string | undefined {
  if (kind === 'bid-orders') return describeBidOrder(orders);
  if (kind === 'routine-orders') {
    const habits = [orders.claimCharity && 'claiming charity', orders.takeFreeRevivals && 'taking free revivals'];
    const kept = habits.filter((habit) => habit !== false);
    return kept.length > 0 ? `Always ${say.list(kept)}` : 'Asking you each time';
  }
  if (kind === 'amal-orders') {
    if (!orders.amal) return 'Keeping it';
    return `${orders.amal.order === 'play' ? 'Playing it' : 'Asking you'} as ${PHASE_NAMES[orders.amal.phase]} opens`;
  }
  if (kind !== 'window-orders') return undefined;
  const stances = Object.values(orders.stances);
  const muted = stances.filter((stance) => stance === 'mute').length;
  if (stances.length === 0) return 'Asking you each time';
  return `Never asking about ${muted}, always stopping for ${stances.length - muted}`;
}
