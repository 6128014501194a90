import { type Draw, pick } from '../../../src/engine';
import { type FactionId, RICHESE_CARDS } from '../../../src/rules';
import type { State } from '../../../src/rules/table/state';

function changeToken(state: State, draw: Draw) {
  const { noField } = state.memory;
  // A plan or an answer about one rests on the value, and an ally that leads is told the maximum.
  if (noField && !noField.revealed && !state.battle) noField.value = pick(draw, [0, 3, 5]);
}

/** Once a card has left unseen, nobody can tell those in the cache from those shuffled into the deck. */
function changeCache(state: State, draw: Draw) {
  const { cache, auction, battle, treachery } = state;
  if (cache.known || auction?.lot || battle || cache.cards.length === 0) return;
  const at = draw(cache.cards.length);
  const other = treachery.cards.findIndex((card) => RICHESE_CARDS.includes(card));
  if (other >= 0) [cache.cards[at], treachery.cards[other]] = [treachery.cards[other]!, cache.cards[at]!];
}

export default function disguise(state: State, observer: FactionId | null, draw: Draw) {
  for (const bid of state.auction?.lot?.sealed ?? []) {
    if (bid.by === observer) continue;
    const amount = draw(state.factions[bid.by]!.spice + 1);
    Object.assign(bid, { amount, own: amount, pledged: 0 });
  }
  if (observer === 'richese') return;
  changeToken(state, draw);
  // The occupier of their world looks through the cache (HOME-80).
  if (!observer || observer !== state.memory.worlds?.richese?.occupier) changeCache(state, draw);
  if (state.memory.stoppedGifts) state.memory.stoppedGifts = ['distrans'];
  const sale = state.auction?.lot;
  if (sale?.consigned?.source === 'hand' && !(observer && sale.seenBy.includes(observer)))
    sale.consigned.card = pick(draw, state.factions.richese!.hand);
}
