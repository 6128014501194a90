import { type Flow, shuffled } from '../../engine';
import { type PlaceId, placeId, type TerritoryId } from '../board/board';
import { blowOf, isWorm, type PrintedBlow } from '../spice-cards';
import { inStorm } from '../table/occupancy';
import { reason, type Why } from '../table/reasons';
import type { NextStep, Stage } from '../table/stages';
import { type Blow, type SpiceCard, type SpiceDeck, WORM } from '../table/state';
import { present, type Table } from '../table/table';
import { offerReactions } from '../table/windows';
import { devour, sightWorm, surface, topSpiceCard, wormGone } from '../table/worms';
import { say } from '../text';
import { nexusStep, openNexus } from './nexus';

declare module '../table/hooks' {
  interface Events {
    /** A worm other than Shai-Hulud has surfaced. It brings no Nexus and no ride but those that its own rules give it. */
    strangeWorm: { readonly card: SpiceCard; readonly territory: TerritoryId | null };
    /** A territory card has ended the drawing, and its spice is yet to be placed. */
    spiceBlowing: { readonly card: SpiceCard };
    spiceBlown: { readonly card: SpiceCard };
  }
  interface Questions {
    /** What must happen in the Spice Blow phase before its next Nexus, ride or blow. */
    blowInterlude: { query: object; result: (() => Flow) | null };
  }
}

function turnUp(t: Table): SpiceCard {
  const card = topSpiceCard(t);
  t.state.spiceDeck.cards.shift();
  t.state.spiceDeck.topSeenBy = [];
  return card;
}

function blowSpice(t: Table, printed: PrintedBlow, factor: number): { place: PlaceId; amount: number } {
  const place = placeId(printed.territory, printed.sector);
  if (inStorm(t, place)) {
    t.log(`The blow in ${say.place(place)} was under the storm and left no spice.`, { rule: 'BLOW-2' });
    return { place, amount: 0 };
  }
  const amount = printed.amount * factor;
  const before = t.state.spice[place] ?? 0;
  t.state.spice[place] = before + amount;
  t.log(`A blow put ${say.spice(amount)} in ${say.place(place)}.`, {
    rule: 'BLOW-2',
    why: () => [
      reason(`The Spice card for ${say.area(printed.territory)} shows`, 'BLOW-2', say.spice(printed.amount)),
      factor > 1 && reason('Sandtrout doubles it', 'IXCARD-23', say.spice(amount)),
      before > 0 && reason('With what lay there already', 'BLOW-2', say.spice(before + amount)),
    ],
    cue: { type: 'spice', place },
  });
  return { place, amount };
}

function wormName(card: SpiceCard): string {
  return say.spiceCard(card).replace(/^the/, 'The');
}

function* wormAppears(t: Table, card: SpiceCard, home: TerritoryId | null, first: boolean): Flow {
  const further: { sentTo: TerritoryId | null } = { sentTo: null };
  if (!first) yield* t.emit('furtherWorm', further);
  const where = further.sentTo ?? home;
  const feeds = first || further.sentTo !== null;
  const text = `${wormName(card)} appeared${feeds || card !== WORM ? '' : ' again'}${where ? ` in ${say.area(where)}` : ''}.`;
  const rule = first ? 'BLOW-5' : 'BLOW-6';
  const why: Why = () => [
    further.sentTo
      ? reason('It was sent there, as a further worm of this blow', rule)
      : home
        ? reason(`The last territory card on its pile was ${say.area(home)}`, 'BLOW-3')
        : reason('No territory card had been turned onto its pile', 'BLOW-3'),
    !feeds && reason('Only the first worm of a blow feeds', 'BLOW-6'),
  ];
  if (card === WORM) yield* surface(t, where, text, rule, why);
  else {
    sightWorm(t, where, text, rule, why);
    yield* t.emit('strangeWorm', { card, territory: where });
  }
  if (where && feeds) yield* devour(t, where);
}

/** Turns up cards, and meets their worms, until one names a territory. */
function* findTerritory(t: Table, pile: SpiceDeck['piles'][number]): Flow<{ card: SpiceCard; factor: number }> {
  let worms = 0;
  function* meetWorm(cards: readonly SpiceCard[]): Flow {
    const [card = WORM] = cards;
    if (t.state.turn === 1) {
      t.state.spiceDeck.aside.push(...cards);
      const fate = cards.length > 0 ? 'was set aside' : 'did not answer';
      return t.log(`${wormName(card)} ${fate}: no worm comes in the first turn.`, { rule: 'BLOW-4' });
    }
    pile.cards.push(...cards);
    const coming = { pile: pile.cards, stopped: false };
    yield* t.emit('wormComing', coming);
    if (!coming.stopped) yield* wormAppears(t, card, pile.wormTerritory, worms++ === 0);
  }

  const beginning = { wormCalled: false };
  yield* t.emit('blowBeginning', beginning);
  if (beginning.wormCalled) yield* meetWorm([]);
  for (;;) {
    const turned = { card: turnUp(t), taken: false, factor: 1 };
    yield* t.emit('spiceCardTurned', turned);
    if (turned.taken) continue;
    if (!isWorm(turned.card)) return turned;
    yield* meetWorm([turned.card]);
  }
}

function* blowOnce(t: Table, blow: Blow): Flow {
  const pile = present(t.state.spiceDeck.piles[blow.done], 'Spice pile');
  const { card, factor } = yield* findTerritory(t, pile);
  pile.cards.push(card);
  const printed = present(blowOf(card), `spice blow on ${card}`);
  pile.wormTerritory = printed.territory;
  yield* t.emit('spiceBlowing', { card });
  const blown = blowSpice(t, printed, factor);
  yield* t.emit('spiceBlown', { card });
  blow.done++;
  yield* offerReactions(t, { at: 'blow', blown }, () => 'The spice has blown', 'BLOW-7');
}

/** BLOW-7 and BLOW-8: a blow, its Nexus and its rides are over before the next blow begins. */
function blowStep(t: Table): NextStep {
  const blow = present(t.state.blow, 'spice blow');
  if (t.state.nexus) return nexusStep(t, t.state.nexus);
  const interlude = t.query('blowInterlude', {}, null);
  if (interlude) return interlude;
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
      yield* wormGone(t);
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
