import { type Flow, shuffled } from '../../engine';
import { territory, type TerritoryId } from '../board/board';
import type { FactionId } from '../ids';
import { say } from '../text';
import { destroy, stacksIn } from './forces';
import { expire } from './karama';
import { reason, type Why } from './reasons';
import { loseSpice } from './spice';
import type { SpiceCard } from './state';
import { present, type Table } from './table';
import { offerReactions } from './windows';

declare module './hooks' {
  interface Events {
    /** Shai-Hulud has appeared there, and has not yet fed. */
    wormSurfaced: { readonly territory: TerritoryId };
  }
}

/** The top Spice card, from a rebuilt deck if need be (BLOW-9). */
export function topSpiceCard(t: Table): SpiceCard {
  const deck = t.state.spiceDeck;
  if (deck.cards.length === 0) {
    deck.cards = shuffled(
      t.draw('spice'),
      deck.piles.flatMap((pile) => pile.cards.splice(0)),
    );
    t.log('The Spice discards were shuffled into a new deck.', { rule: 'BLOW-9' });
  }
  return present(deck.cards[0], 'Spice card');
}

/** A worm of any kind shows itself, and is counted. */
export function sightWorm(t: Table, where: TerritoryId | null, text: string, rule: string, why?: Why): void {
  t.log(text, { rule, why, ...(where && { cue: { type: 'worm', territory: where } }) });
  if (++t.state.wormsSeen === t.options['shield-wall-stronghold']) {
    t.log(`${say.area('shield-wall')} now counts as a stronghold for victory.`, { rule: 'OPT-3' });
  }
}

/** Shai-Hulud comes to the surface. A Nexus follows unless one is open, and the worm leaves after it. */
export function* surface(t: Table, where: TerritoryId | null, text: string, rule: string, why?: Why): Flow {
  const blow = present(t.state.blow, 'spice blow');
  sightWorm(t, where, text, rule, why);
  if (where) blow.worms.push(where);
  blow.nexusDue = !t.state.nexus;
  if (where) yield* t.emit('wormSurfaced', { territory: where });
}

/** Follows each worm's ride. */
export function* wormGone(t: Table): Flow {
  const blow = present(t.state.blow, 'spice blow');
  expire(t, 'action');
  // No further blow will bring a window, and a worm may still be called (FRE-21).
  if (blow.worms.length === 0 && blow.done === t.state.spiceDeck.piles.length)
    yield* offerReactions(t, { at: 'blow' }, () => 'The last worm has gone', 'BLOW-7');
}

/** BLOW-5. Who is spared is decided before anything is removed. */
export function* devour(t: Table, where: TerritoryId): Flow {
  const feeding = { territory: where, spared: [] as FactionId[] };
  yield* t.emit('wormFeeding', feeding);
  loseSpice(t, territory(where).places, 'to the worm', 'BLOW-5');
  const victims = stacksIn(t, where).filter((stack) => !feeding.spared.includes(stack.faction));
  yield* destroy(t, 'worm', victims, 'to the worm', 'BLOW-5', () => [
    reason(`A worm devours every force in ${say.area(where)}, whatever its sector`, 'BLOW-5'),
    feeding.spared.length > 0 && reason(`Only ${say.factions(feeding.spared)} were spared, by a power`, 'BLOW-5'),
  ]);
}
