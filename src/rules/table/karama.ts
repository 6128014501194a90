import type { Flow } from '../../engine';
import { type CardId, KARAMAS } from '../cards/catalog';
import type { AdvantageId, FactionId } from '../ids';
import { say } from '../text';
import { playCard } from './hands';
import type { Moment, Questions, Use } from './hooks';
import { canPlay } from './ledger';
import type { Span } from './state';
import { present, type Table } from './table';
import { offerReactions } from './windows';

declare module './hooks' {
  interface Events {
    /** No Karama has cancelled these announced uses. Something else still may. */
    advantageStanding: { readonly uses: readonly Use[]; readonly title: string };
  }
}

const SPANS: readonly Span[] = ['use', 'action', 'battle', 'phase', 'turn'];

export function advantageName(t: Table, id: AdvantageId): string {
  const { rule, name } = present(t.advantages.get(id), `advantage "${id}"`);
  return say.rule(rule, name);
}

/** Whether an advantage is cancelled altogether, or for the one faction or leader that a use is `about`. */
export function isCancelled(t: Table, id: AdvantageId, about?: string): boolean {
  return t.state.cancelled.some((each) => each.advantage === id && (!each.about || each.about === about));
}

export function cancel(t: Table, id: AdvantageId, about?: string): void {
  const usual = present(t.advantages.get(id)?.lostFor, `way to cancel "${id}"`);
  const span = t.options['full-phase-karama'] && usual !== 'turn' ? 'phase' : usual;
  t.state.cancelled.push({ advantage: id, span, ...(about && !t.options['full-phase-karama'] && { about }) });
}

/** Restores the advantages that were lost for this long or less. */
export function expire(t: Table, span: Span): void {
  t.state.cancelled = t.state.cancelled.filter((each) => SPANS.indexOf(each.span) > SPANS.indexOf(span));
}

/**
 * Announces that advantages are about to be used, and gives the others their chance to cancel one (KARAMA-2).
 * Says whether all of them still stand.
 */
export function* announce(t: Table, used: Use | readonly Use[], title: string): Flow<boolean> {
  const uses = [used].flat().filter((use) => !use.firm);
  if (uses.length === 0) return true;
  for (const use of uses) t.tookEffect.add(use.advantage);
  const moment: Moment = { at: 'advantage', uses };
  const stopped = (): boolean => uses.some((use) => isCancelled(t, use.advantage, use.about));
  yield* offerReactions(t, moment, () => title, 'KARAMA-2', stopped);
  if (!stopped()) yield* t.emit('advantageStanding', { uses, title });
  const stands = !stopped();
  t.state.cancelled = t.state.cancelled.filter(
    (each) => each.span !== 'use' || !uses.some((use) => use.advantage === each.advantage),
  );
  return stands;
}

export function isBannedFromKarama(t: Table, faction: FactionId): boolean {
  return t.query('karamaBanned', { faction }, false);
}

/** Holds up a Karama that is still in hand, and says whether it may be played (KARAMA-22). */
export function* declareKarama(t: Table, faction: FactionId, card: CardId, purpose: string): Flow<boolean> {
  const title = `${say.faction(faction)} will play ${say.card(card)} ${purpose}`;
  yield* t.emit('karamaDeclared', { faction, card, title });
  return !isBannedFromKarama(t, faction);
}

function servingAsKarama(t: Table, faction: FactionId): Questions['karamaCards']['result'] {
  if (isBannedFromKarama(t, faction)) return [];
  return t.query(
    'karamaCards',
    { faction },
    KARAMAS.map((card) => ({ card, uses: [] })),
  );
}

/** The cards that would serve a faction as a Karama. This is public. */
export function karamaCards(t: Table, faction: FactionId): CardId[] {
  return servingAsKarama(t, faction).map((each) => each.card);
}

/** Those that need no advantage to serve, and so also pay for a once-a-game power. */
export function trueKaramas(t: Table, faction: FactionId): CardId[] {
  return servingAsKarama(t, faction).flatMap(({ card, uses }) => (uses.length === 0 ? [card] : []));
}

/** Those of its Karama cards that it can play now. */
export function karamasInHand(t: Table, faction: FactionId): CardId[] {
  return karamaCards(t, faction).filter((card) => canPlay(t, faction, card));
}

/** Plays a card as Karama, and says whether it takes effect. A stand-in for one can itself be cancelled (KARAMA-20). */
export function* playKarama(t: Table, faction: FactionId, card: CardId, purpose: string, rule: string): Flow<boolean> {
  const serving = servingAsKarama(t, faction).find((each) => each.card === card);
  if (!serving || !canPlay(t, faction, card)) return false;
  const described = KARAMAS.includes(card) ? purpose : `as a Karama ${purpose}`;
  if (!(yield* declareKarama(t, faction, card, described))) return false;
  yield* playCard(t, faction, card, described, rule);
  return yield* announce(t, serving.uses, `${say.faction(faction)} played ${say.card(card)} ${described}`);
}
