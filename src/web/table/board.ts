// What the view puts on the map.
import {
  areaOf,
  type AreaId,
  DISCOVERIES,
  isTerritory,
  MOBILE_STRONGHOLD,
  type PlaceId,
  placesOf,
  siteOf,
  type View,
} from '../../rules/reference';
import type { Token } from '../art/Token';
import type { BoardAnnex, BoardMarker, BoardProps } from '../map/types';
import { isActive } from './facts';

export function annexesOf({ pieces }: View): BoardAnnex[] {
  const pointsAt = pieces.mobileStronghold?.pointsAt;
  const sites = (pieces.discoveries?.onBoard ?? []).flatMap(({ token, at, revealed }) =>
    token && revealed && DISCOVERIES[token].kind === 'location'
      ? [{ id: siteOf(token), pointsAt: at, site: token }]
      : [],
  );
  // The sites come first, so that they stay where they are when the stronghold moves.
  return pointsAt ? [...sites, { id: MOBILE_STRONGHOLD, pointsAt }] : sites;
}

/** A token that belongs to a whole territory is drawn in its middle sector. */
function middleOf(area: AreaId): PlaceId {
  const places = isTerritory(area) ? placesOf(area) : [];
  return places[Math.floor(places.length / 2)] ?? area;
}

export function markersOf({ pieces }: View): BoardMarker[] {
  const { ambassadors, terror, aftermath, discoveries } = pieces;
  const lying = (area: AreaId, token: Token): BoardMarker => ({ place: middleOf(area), token });
  return [
    ...(aftermath ? [lying(aftermath, { kind: 'aftermath' })] : []),
    ...Object.entries(ambassadors?.placed ?? {}).map(([area, id]) => lying(area, { kind: 'ambassador', id })),
    ...(terror?.placed ?? []).map(({ area, token }) => lying(area, { kind: 'terror', id: token })),
    ...(discoveries?.onBoard ?? [])
      .filter(({ revealed }) => !revealed)
      .map(({ at, token, type }): BoardMarker => ({ place: at, token: { kind: 'discovery', id: token, type } })),
  ];
}

export function tokensIn(view: View, area: AreaId): BoardMarker[] {
  return markersOf(view).filter(({ place }) => areaOf(place) === area);
}

export function boardOf(view: View): BoardProps {
  const maker = view.pieces.greatMaker?.territory ?? undefined;
  return {
    storm: view.storm.sector,
    shieldWallDestroyed: view.shieldWallDestroyed,
    circles: view.factions.map(({ id, circle }) => ({
      sector: circle,
      faction: id,
      first: view.turn > 0 && view.order[0] === id,
      active: isActive(view, id),
    })),
    stacks: view.stacks.map((each) => (each.noField ? { ...each, noFieldValue: view.pieces.noField?.value } : each)),
    annexes: annexesOf(view),
    markers: markersOf(view),
    spice: view.spice,
    worm: maker ?? view.worms.at(-1),
    greatMaker: maker !== undefined,
    battles: view.conflicts,
    focus: view.battle?.area,
  };
}
