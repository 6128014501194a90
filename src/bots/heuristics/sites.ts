// The places off the printed map, and what Discoveries are worth to stand in or beside.
import {
  type AreaId,
  areaOf,
  DISCOVERIES,
  type DiscoveryId,
  MOBILE_STRONGHOLD,
  type PlaceId,
  siteOf,
} from '../../rules/reference';
import { type Mind, sumOf } from './mind';

/** What a location brings in each turn. Jacurutu Sietch is valued as the stronghold that it is. */
const RENT: Partial<Record<DiscoveryId, number>> = {
  cistern: 2,
  'orgiz-processing-station': 1.5,
  'ecological-testing-station': 0.8,
  shrine: 0.5,
};
const FIND_WORTH: Partial<Record<DiscoveryId, number>> = {
  'spice-stash': 5,
  'treachery-card-stash': 3,
  'ornithopter-token': 1.5,
  'jacurutu-sietch': 7,
  cistern: 3,
};
const UNKNOWN_WORTH = 3;
const LESSER_WORTH = 1.5;
/** The bot does not count on holding a location for longer than this. */
const TURNS_HELD = 2;

/** For each place off the map, the sector through which forces walk in. */
export function doorsteps({ view: { pieces } }: Mind): [inside: PlaceId, door: PlaceId][] {
  const door = pieces.mobileStronghold?.pointsAt;
  const sites = (pieces.discoveries?.onBoard ?? []).flatMap(({ token, at, revealed }): [PlaceId, PlaceId][] =>
    token && revealed ? [[siteOf(token), at]] : [],
  );
  return door ? [[MOBILE_STRONGHOLD, door], ...sites] : sites;
}

/** What fighters in an area stand to gain from Discoveries: a location's power, or a token to reveal. */
export function discoveryWorth({ view }: Mind, area: AreaId): number {
  return sumOf(view.pieces.discoveries?.onBoard ?? [], ({ token, at, revealed }) => {
    if (token && revealed)
      return siteOf(token) === area ? (RENT[token] ?? 0) * Math.min(TURNS_HELD, view.finalTurn - view.turn + 1) : 0;
    if (areaOf(at) !== area) return 0;
    if (!token) return UNKNOWN_WORTH;
    const tooLate = view.turn >= view.finalTurn && DISCOVERIES[token].kind !== 'stash';
    return tooLate ? 0 : (FIND_WORTH[token] ?? LESSER_WORTH);
  });
}
