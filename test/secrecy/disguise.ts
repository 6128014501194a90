import { type Draw, pick, shuffled } from '../../src/engine';
import { type CardId, type FactionId, Game, leader, planCards, type SavedGame } from '../../src/rules';
import { committedCards } from '../../src/rules/table/ledger';
import { without } from '../../src/rules/table/lists';
import type { State } from '../../src/rules/table/state';

type Observer = FactionId | null;

function strangers(state: State, observer: Observer) {
  return state.order.filter((id) => id !== observer).map((id) => ({ id, own: state.factions[id]! }));
}

/** Deals the items of these slots out again among the same slots. */
function redeal<T>(draw: Draw, slots: { list: T[]; at: number }[]) {
  const items = shuffled(
    draw,
    slots.map(({ list, at }) => list[at]!),
  );
  slots.forEach(({ list, at }, index) => (list[at] = items[index]!));
}

/** The positions of a list, less one for each item that must stay where it is. */
function slotsOf<T>(list: T[], fixed: T[] = []) {
  const left = [...fixed];
  return list.flatMap((item, at) => (left.includes(item) ? (left.splice(left.indexOf(item), 1), []) : [{ list, at }]));
}

function changePlans(state: State, observer: Observer, draw: Draw) {
  const { battle } = state;
  if (!battle) return;
  for (const side of [battle.aggressor, battle.defender]) {
    for (const caller of Object.keys(side.calls) as FactionId[])
      if (caller !== observer && !battle.report) side.calls[caller] = false;
    if (battle.revealed || !side.plan || side.faction === observer || (observer && side.watchedBy === observer))
      continue;
    if (side.foreseen?.element !== 'dial') Object.assign(side.plan, { dial: side.plan.dial ? 0 : 1, spice: 0 });
    if (!side.command && !side.foreseen && draw(2))
      Object.assign(side.plan, { weapon: null, defense: null, escort: null });
  }
}

function changeCards(game: Game, state: State, observer: Observer, draw: Draw) {
  const { treachery, auction, battle } = state;
  const sawLot = observer && auction?.lot?.seenBy.includes(observer);
  const seenInDeck = (state.memory.deckSeen ?? []).flatMap((each) =>
    each.seenBy.includes(observer!) ? [each.under] : [],
  );
  const slots = [
    ...slotsOf(treachery.cards).filter(({ at }) => !seenInDeck.includes(treachery.cards.length - 1 - at)),
    ...slotsOf(treachery.unseenDiscards),
    ...slotsOf(auction?.row ?? []).slice(sawLot ? 1 : 0),
  ];
  for (const { id, own } of strangers(state, observer)) {
    const known = (observer && own.known[observer]) ?? own.known.all;
    const side = battle && [battle.aggressor, battle.defender].find((each) => each.faction === id);
    // Whatever a commitment rests on stays, since without it the position could not have come about.
    if (side && (side.foreseen || side.command || battle.report)) continue;
    const needed: CardId[] = side?.plan ? planCards(side.plan) : committedCards(game.table, id);
    slots.push(...slotsOf(own.hand, [...known, ...without(needed, known)]));
    for (const keeper of Object.keys(own.known) as FactionId[])
      if (keeper !== observer) own.known[keeper] = [...own.known.all];
  }
  redeal(draw, slots);
  if (observer !== 'atreides') for (const note of state.memory.auctionNotes ?? []) note.card &&= 'kulon';
  if (observer !== state.memory.inspector && state.memory.inspection) {
    const { lots, putBack } = state.memory.inspection;
    state.memory.inspection = { lots: lots.map(() => 'kulon'), putBack: putBack && { ...putBack, card: 'baliset' } };
  }
}

function changeTraitors(state: State, observer: Observer, draw: Draw) {
  const slots = slotsOf(state.traitorDeck, observer ? state.factions[observer]!.passedTraitors : []);
  for (const { own } of strangers(state, observer))
    slots.push(...slotsOf(own.traitors, own.calledTraitors), ...slotsOf(own.dealtTraitors));
  redeal(draw, slots);

  // Chance alone would seldom hand a side the traitor that matters.
  const { battle } = state;
  if (!battle?.revealed || battle.report) return;
  for (const [side, enemy] of [
    [battle.aggressor, battle.defender],
    [battle.defender, battle.aggressor],
  ] as const) {
    const own = slots.find(({ list }) => list === state.factions[side.faction]!.traitors);
    const wanted = slots.find(({ list, at }) => list[at] === enemy.plan!.leader);
    if (own && wanted) [own.list[own.at], wanted.list[wanted.at]] = [wanted.list[wanted.at]!, own.list[own.at]!];
  }
}

function changeSpice(state: State, observer: Observer, draw: Draw) {
  if (state.turn === 0 || state.setup.options['public-spice']) return;
  for (const { id, own } of strangers(state, observer)) {
    const bid = state.auction?.lot?.bid;
    const committed = Boolean(state.battle) || bid?.by === id;
    own.spice = draw(2) || committed ? own.spice + draw(4) : draw(2);
    if (
      own.ally &&
      own.ally !== observer &&
      ['bidding', 'shipment'].includes(state.phase) &&
      !committed &&
      own.spice > 0
    ) {
      own.spice--;
      own.pledge++;
    }
  }
}

function changeCaptives(state: State, observer: Observer) {
  const { leaders, memory } = state;
  for (const [id, taken] of Object.entries(leaders)) {
    if (!taken.secret || taken.gholaOf || state.battle || (observer && taken.secret.knownTo.includes(observer)))
      continue;
    if (leader(id).sharedBy) continue;
    const { holder, deaths } = taken.secret.seemsTo;
    const [twin] =
      Object.entries(leaders).find(
        ([other, each]) =>
          leader(other).faction === holder &&
          !leader(other).sharedBy &&
          !leader(other).sixth &&
          !Object.values(memory.skills ?? {}).includes(other) &&
          !each.secret &&
          each.holder === holder &&
          !each.dead &&
          each.deaths === deaths &&
          each.foughtIn === taken.foughtIn,
      ) ?? [];
    if (!twin) continue;
    [leaders[id], leaders[twin]] = [leaders[twin]!, taken];
    if (memory.captives?.[id]) {
      memory.captives[twin] = memory.captives[id];
      delete memory.captives[id];
    }
  }
}

function changeRequests(state: State, observer: Observer, draw: Draw) {
  const dealings = state.memory.revivalDealings;
  if (!dealings || observer === 'tleilaxu') return;
  dealings.requests = dealings.requests.flatMap((request) => {
    if (request.faction === observer) return [request];
    return draw(3) ? [{ ...request, price: draw(3) }] : [];
  });
}

function changeTheRest(state: State, observer: Observer, draw: Draw) {
  const { storm, spiceDeck, memory } = state;
  const saw = (seats: FactionId[]) => observer !== null && seats.includes(observer);
  redeal(draw, slotsOf(spiceDeck.cards).slice(saw(spiceDeck.topSeenBy) ? 1 : 0));
  if (storm.card && !saw(storm.cardSeenBy)) storm.card = draw(6) + 1;
  if (memory.prediction && observer !== 'bene-gesserit') {
    memory.prediction = {
      faction: pick(
        draw,
        state.order.filter((id) => id !== 'bene-gesserit'),
      ),
      turn: draw(state.finalTurn) + 1,
    };
  }
  for (const { id, own } of strangers(state, observer)) {
    if (storm.dials[id] !== undefined) storm.dials[id] = draw(3) + 1;
    own.orders.stances = draw(2)
      ? { storm: 'mute', 'auction-sight': 'mute', 'auction-income': 'mute', 'shipping-income': 'mute' }
      : {};
    // An order for the phase that has just opened lies dormant for a whole turn.
    if (state.setup.modules?.includes('ix-cards') && state.stage !== 'start' && state.phase !== 'setup')
      own.orders.amal = { order: 'play', phase: state.phase };
    state.answered[`${id}/pledge`] = draw(9);
  }
}

/** Each file there changes the secrets of one faction or module. */
const FURTHER = Object.values(
  import.meta.glob<(state: State, observer: Observer, draw: Draw) => void>('./disguises/*.ts', {
    eager: true,
    import: 'default',
  }),
);

/** A game at rest that differs from this one in every secret that the observer is not entitled to, and in nothing else. */
export function disguise(game: Game, observer: Observer, draw: Draw) {
  const saved: SavedGame = game.save();
  changePlans(saved.rest, observer, draw);
  changeCards(game, saved.rest, observer, draw);
  changeTraitors(saved.rest, observer, draw);
  changeSpice(saved.rest, observer, draw);
  changeCaptives(saved.rest, observer);
  changeRequests(saved.rest, observer, draw);
  changeTheRest(saved.rest, observer, draw);
  for (const change of FURTHER) change(saved.rest, observer, draw);
  return Game.load(saved);
}
