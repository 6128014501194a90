import type { Flow } from '../../engine';
import type { FactionId } from '../ids';
import { say } from '../text';
import { ask, type Spec } from './asking';
import { cardsField, cardsIn, discard, drawCard, handLimit } from './hands';
import { freeCards } from './ledger';
import type { Table } from './table';

/** Draws the top card even with a full hand, and then discards down to the limit, unseen as under BID-14. */
export function* overdraw(t: Table, faction: FactionId, rule: string): Flow {
  if (!(yield* drawCard(t, faction, rule))) return t.log('There was no Treachery card to draw.', { rule });
  t.log(`${say.faction(faction)} drew a Treachery card.`, { rule });
  if (t.of(faction).hand.length <= handLimit(t, faction)) return;
  const prompt = (): Spec => ({
    kind: 'discard',
    title: 'You are over your hand limit. Discard 1 card',
    rule,
    discreet: true,
    fields: [cardsField('Discard', freeCards(t, faction), 1, 1)],
  });
  const cards = cardsIn(yield* ask(faction, prompt, 'solid'));
  t.log(`${say.faction(faction)} discarded 1 card over the hand limit.`, { rule });
  yield* discard(t, faction, cards, []);
}
