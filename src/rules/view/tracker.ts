import { copy } from '../../engine';
import type { CardId } from '../cards/catalog';
import { treacheryCards } from '../decks';
import type { FactionId, LeaderId } from '../ids';
import { hintsOn } from '../table/card-notes';
import { without } from '../table/lists';
import type { Table } from '../table/table';
import { purseRange, type Range } from '../table/tally';
import { sightingsOf, sparedBy, traitorsInPlay } from '../table/traitors';
import { buildAll, lazyBuilder } from './parts';
import { unplaced } from './possible';
import type { CardNotes, HandNotes, SpiceNotes, Tracker, TraitorNotes } from './tracker-types';

export interface Keeper {
  t: Table;
  seat: FactionId | null;
  sees: (entitled: readonly FactionId[]) => boolean;
  /** A spectator's view of the same moment, which has all that is the same for everyone. */
  common?: { tracker: Tracker };
}

export function knownCards({ t, seat, sees }: Keeper, holder: FactionId): CardId[] {
  const { hand, known } = t.of(holder);
  return (sees([holder]) ? hand : ((seat && known[seat]) ?? known.all)).toSorted();
}

function byFaction<Value>(t: Table, make: (faction: FactionId) => Value): Partial<Record<FactionId, Value>> {
  const all: Partial<Record<FactionId, Value>> = {};
  for (const faction of t.factions) all[faction] = make(faction);
  return all;
}

function cardNotes(keeper: Keeper): CardNotes {
  const { t, seat, sees } = keeper;
  const { treachery, memory, setup } = t.state;
  const all = treacheryCards(setup);
  const discards = [...treachery.discards, ...((seat && memory.discardsSeen?.[seat]) ?? [])];
  const cache = t.state.cache.known ? [...t.state.cache.cards] : (t.query('pieces', { sees }, {}).cache?.cards ?? null);
  const deck = (memory.deckSeen ?? [])
    .filter(({ seenBy }) => sees(seenBy))
    .map(({ card, under }) => ({ card, over: treachery.cards.length - 1 - under }))
    .sort((a, b) => a.over - b.over);
  const knownIn = byFaction(t, (each) => knownCards(keeper, each));
  const placed = { discards, removed: [...treachery.removed], cache, deck };
  let unplacedCards: CardId[] | undefined;

  const handNotes = (holder: FactionId): HandNotes => {
    const known = knownIn[holder] ?? [];
    if (known.length === t.of(holder).hand.length) return { hints: [], ruledOut: [] };
    const { reshuffle } = memory;
    const isUntouched = reshuffle?.untouched.includes(holder);
    const lacks = t.of(holder).lacks?.[seat ?? 'all'] ?? [];
    const given = hintsOn(t, holder, seat ?? 'all');
    const { wentWithout } = t.of(holder);
    const rest = wentWithout && { wentWithout: { ...wentWithout } };
    if (!isUntouched && lacks.length === 0 && given.length === 0) return { hints: [], ruledOut: [], ...rest };

    const pool = (unplacedCards ??= unplaced(setup, Object.values(knownIn).flat(), placed));
    const tooNew = reshuffle && isUntouched ? without(pool, without(all, [...reshuffle.cards, ...known])) : [];
    const possible = without(pool, tooNew).filter((card) => !lacks.includes(card));
    const ruledOut = without(pool, possible);
    // A card that has turned up elsewhere drops out of a hint.
    const hints = given.map(({ cards, held: count }) => ({
      cards: without(cards, without(cards, possible)),
      held: count,
    }));
    return { hints, ruledOut, ...rest };
  };
  return { hands: byFaction(t, handNotes), ...placed };
}

function traitorNotes({ t, seat, sees, common }: Keeper): Tracker['traitors'] {
  const shown = common?.tracker.traitors;
  const inPlay = shown?.inPlay ?? traitorsInPlay(t);
  const passed = (seat ? t.of(seat).passedTraitors : []).map((leader) => ({ leader, holder: null, at: 0 }));
  const seen = sightingsOf(t, seat, passed);
  const knownTo = (holder: FactionId): LeaderId[] => {
    const { traitors, calledTraitors } = t.of(holder);
    if (sees([holder])) return traitors;
    const kept = seen.filter((each) => each.holder === holder && !each.absent && !each.changed.includes(holder));
    return calledTraitors.concat(kept.map(({ leader }) => leader));
  };
  /** In the order of the deck's list, which tells nothing. */
  const listed = (ids: LeaderId[]): LeaderId[] => (ids.length === 0 ? [] : inPlay.filter((id) => ids.includes(id)));
  const known = byFaction(t, (holder) => listed(knownTo(holder)));
  const notHeldBy = (holder: FactionId): LeaderId[] => {
    const ids: LeaderId[] = [];
    for (const other of t.factions) if (other !== holder) ids.push(...(known[other] ?? []));
    for (const each of seen)
      if ((each.holder === holder) === Boolean(each.absent) && !each.changed.includes(holder)) ids.push(each.leader);
    return listed(ids);
  };
  const held = byFaction(t, (holder): TraitorNotes => {
    const own = known[holder] ?? [];
    const count = t.of(holder).traitors.length;
    const spared = shown?.held[holder]?.spared ?? sparedBy(t, holder);
    return { count, known: own, ruledOut: own.length === count ? [] : notHeldBy(holder), spared };
  });
  return { inPlay, held };
}

function spiceNotes({ t, seat, sees }: Keeper): SpiceNotes {
  const rangeOf = (faction: FactionId): Range | null => {
    const purse = t.of(faction).spice + t.of(faction).pledge;
    return sees([faction]) || t.options['public-spice'] ? [purse, purse] : purseRange(t, seat, [faction]);
  };
  const factions: SpiceNotes['factions'] = {};
  for (const faction of t.factions) {
    const range = rangeOf(faction);
    if (range) factions[faction] = range;
  }
  const alliances = t.factions.flatMap((faction, at) => {
    const members = t.withAlly(faction);
    const [one, other] = members.map((each) => factions[each]);
    const together = one && other && t.factions.indexOf(members[1] ?? faction) > at && purseRange(t, seat, members);
    if (!together) return [];
    const range: Range = [Math.max(together[0], one[0] + other[0]), Math.min(together[1], one[1] + other[1])];
    return [{ members, range }];
  });
  return { factions, alliances };
}

export const TRACKER_PARTS: { [Key in keyof Tracker]: (keeper: Keeper) => Tracker[Key] } = {
  cards: cardNotes,
  exposed: ({ t, seat }) => (seat ? t.of(seat).known.all.toSorted() : []),
  traitors: traitorNotes,
  spice: spiceNotes,
  battleLosses: ({ t }) => ({ ...t.state.memory.battleLosses }),
  spiceCards: ({ t, common }) => {
    if (common) return common.tracker.spiceCards;
    const { piles, aside, waiting = [] } = t.state.spiceDeck;
    return [...piles.flatMap((pile) => pile.cards), ...aside, ...waiting];
  },
  foresights: ({ t, sees }) =>
    (t.state.memory.foresights ?? [])
      .filter(({ seenBy }) => sees(seenBy))
      .map(({ seenBy: _seenBy, ...foresight }) => copy(foresight)),
};

export function trackerOf(keeper: Keeper): Tracker {
  return buildAll<Tracker, Keeper>(TRACKER_PARTS, keeper);
}

/** The same, with each part worked out when it is first read. */
export const trackerGlance = lazyBuilder<Tracker, Keeper>(TRACKER_PARTS);
