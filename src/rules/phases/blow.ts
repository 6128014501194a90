import { type Flow, shuffled } from '../../engine';
import { type PlaceId, placeId, territory, type TerritoryId } from '../board/board';
import { expire } from '../table/karama';
import { inStorm } from '../table/occupancy';
import type { NextStep, Stage } from '../table/stages';
import { type Blow, type SpiceCard, type SpiceDeck, WORM } from '../table/state';
import { present, type Table } from '../table/table';
import { offerReactions } from '../table/windows';
import { devour, surface, topSpiceCard } from '../table/worms';
import { say } from '../text';
import { nexusStep, openNexus } from './nexus';

function turnUp(t: Table): SpiceCard {
  const card = topSpiceCard(t);
  t.state.spiceDeck.cards.shift();
  t.state.spiceDeck.topSeenBy = [];
  return card;
}

function blowSpice(t: Table, id: TerritoryId, factor: number): { place: PlaceId; amount: number } {
  const printed = present(territory(id).spiceBlow, `spice blow in ${id}`);
  const place = placeId(id, printed.sector);
  if (inStorm(t, place)) {
    t.log(`The blow in ${say.place(place)} was under the storm and left no spice.`, { rule: 'BLOW-2' });
    return { place, amount: 0 };
  }
  const amount = printed.amount * factor;
  t.state.spice[place] = (t.state.spice[place] ?? 0) + amount;
  t.log(`A blow put ${say.spice(amount)} in ${say.place(place)}.`, { rule: 'BLOW-2', cue: { type: 'spice', place } });
  return { place, amount };
}

function* wormAppears(t: Table, home: TerritoryId | null, first: boolean): Flow {
  const further: { sentTo: TerritoryId | null } = { sentTo: null };
  if (!first) yield* t.emit('furtherWorm', further);
  const where = further.sentTo ?? home;
  const feeds = first || further.sentTo !== null;
  surface(
    t,
    where,
    `Shai-Hulud appeared${feeds ? '' : ' again'}${where ? ` in ${say.area(where)}` : ''}.`,
    first ? 'BLOW-5' : 'BLOW-6',
  );
  if (where && feeds) yield* devour(t, where);
}

/** Turns up cards, and meets their worms, until one names a territory. */
function* findTerritory(t: Table, pile: SpiceDeck['piles'][number]): Flow<{ card: TerritoryId; factor: number }> {
  let worms = 0;
  function* meetWorm(cards: readonly SpiceCard[]): Flow {
    if (t.state.turn === 1) {
      t.state.spiceDeck.aside.push(...cards);
      const fate = cards.length > 0 ? 'was set aside' : 'did not answer';
      return t.log(`Shai-Hulud ${fate}: no worm comes in the first turn.`, { rule: 'BLOW-4' });
    }
    pile.cards.push(...cards);
    const coming = { pile: pile.cards, stopped: false };
    yield* t.emit('wormComing', coming);
    if (!coming.stopped) yield* wormAppears(t, pile.wormTerritory, worms++ === 0);
  }

  const beginning = { wormCalled: false };
  yield* t.emit('blowBeginning', beginning);
  if (beginning.wormCalled) yield* meetWorm([]);
  for (;;) {
    const turned = { card: turnUp(t), taken: false, factor: 1 };
    yield* t.emit('spiceCardTurned', turned);
    if (turned.taken) continue;
    if (turned.card !== WORM) return turned;
    yield* meetWorm([turned.card]);
  }
}

function* blowOnce(t: Table, blow: Blow): Flow {
  const pile = present(t.state.spiceDeck.piles[blow.done], 'Spice pile');
  const { card, factor } = yield* findTerritory(t, pile);
  pile.cards.push(card);
  pile.wormTerritory = card;
  const blown = blowSpice(t, card, factor);
  blow.done++;
  yield* offerReactions(t, { at: 'blow', blown }, () => 'The spice has blown', 'BLOW-7');
}

/** BLOW-7 and BLOW-8: a blow, its Nexus and its rides are over before the next blow begins. */
function blowStep(t: Table): NextStep {
  const blow = present(t.state.blow, 'spice blow');
  if (t.state.nexus) return nexusStep(t, t.state.nexus);
  if (blow.nexusDue) {
    return () => {
      blow.nexusDue = false;
      openNexus(t);
    };
  }
  const [worm] = blow.worms;
  if (worm) {
    return function* () {
      yield* t.emit('wormLeaving', { territory: worm });
      blow.worms.shift();
      expire(t, 'action');
      // No further blow will bring a window, and a worm may still be called (FRE-21).
      if (blow.worms.length === 0 && blow.done === t.state.spiceDeck.piles.length)
        yield* offerReactions(t, { at: 'blow' }, () => 'The last worm has gone', 'BLOW-7');
    };
  }
  return blow.done < t.state.spiceDeck.piles.length ? () => blowOnce(t, blow) : null;
}

function endBlows(t: Table): void {
  const deck = t.state.spiceDeck;
  t.state.blow = null;
  if (deck.aside.length > 0) deck.cards = shuffled(t.draw('spice'), [...deck.cards, ...deck.aside.splice(0)]);
}

export const blow: Stage[] = [
  { name: 'begin', once: (t) => void (t.state.blow = { done: 0, worms: [], nexusDue: false }) },
  { name: 'blows', repeat: blowStep },
  { name: 'close', once: endBlows },
];
