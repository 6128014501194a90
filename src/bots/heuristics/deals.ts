import { type Deal, placesOf, type Term } from '../../rules/reference';
import { offered, type Policy } from './answering';
import { type Mind, sumOf } from './mind';
import { spiceWorth, strongholdWorth } from './worth';

function termWorth(mind: Mind, term: Term): number {
  const { view, seat, me } = mind;
  if (term.kind === 'show-lot') {
    if (term.by === seat) return -0.5;
    return term.to === seat && me.handSize < me.handLimit && mind.spice >= 4 ? 1.2 : 0;
  }
  const prize =
    0.3 * (strongholdWorth(mind, term.area) + sumOf(placesOf(term.area), (place) => view.spice[place] ?? 0));
  const there = mind.stacksIn(term.area).map((stack) => stack.faction);
  if (term.by !== seat)
    return there.includes(seat) && view.shipping?.waiting.includes(term.by) !== false ? 0.7 * prize : 0;
  // The bot never sells its chance to stop a victory.
  const close = view.strongholds.includes(term.area) && mind.enemies.some(({ id }) => mind.shortOfVictory(id) <= 1);
  return -0.5 - prize - (close ? mind.weights.victory : 0);
}

function dealWorth(mind: Mind, { bribe, term }: Deal): number {
  const promised = term ? termWorth(mind, term) : 0;
  if (bribe?.to === mind.seat)
    return promised + 0.9 * (spiceWorth(mind, mind.spice + bribe.amount) - spiceWorth(mind, mind.spice));
  if (bribe?.from !== mind.seat) return promised;
  return bribe.amount > mind.spice
    ? -Infinity
    : promised - 1.2 * (spiceWorth(mind, mind.spice) - spiceWorth(mind, mind.spice - bribe.amount));
}

/** A bot cannot read a deal's wording, so it declines one that has any, and never promises what it will not keep. */
export const answerDeal: Policy = (mind, prompt) => {
  const deal = mind.view.deals.find(({ id }) => String(id) === prompt.fallback.deal);
  if (!deal) return undefined;
  const chosen = { deal: String(deal.id) };
  const accepts =
    deal.wording === '' && dealWorth(mind, deal) > 0 && offered(prompt, 'reply', chosen).includes('accept');
  return { ...chosen, reply: accepts ? 'accept' : 'decline' };
};
