import { ChevronsDown, ChevronsUp, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { areaName, FACTION_NAMES, type PlaceId, say, size, type View, type WorldView } from '../../rules/reference';
import { factionColours, Sigil } from '../art';
import { Planet } from '../art/Planet';
import type { MapPick } from '../decide/map-pick';
import { lookUp } from '../text';
import styles from './Worlds.module.css';

function spoken({ place, population, threshold, side, visitors, occupier }: WorldView, battle: boolean): string {
  return [
    areaName(place),
    `population ${population}`,
    `${side} (high from ${threshold})`,
    ...visitors.map((each) => say.count(size(each), `${FACTION_NAMES[each.faction]} visitor`)),
    occupier && `occupied by ${FACTION_NAMES[occupier]}`,
    battle && 'battle',
  ]
    .filter(Boolean)
    .join(', ');
}

function lookOf(place: PlaceId, view: View, pick: MapPick | null): string | undefined {
  if (pick?.selected.includes(place) || view.battle?.area === place) return 'selected';
  if (pick) return pick.legal.has(place) ? 'legal' : 'dim';
  return view.conflicts.includes(place) ? 'battle' : undefined;
}

function World({ view, world, pick }: { view: View; world: WorldView; pick: MapPick | null }): ReactElement {
  const { id, place, population, threshold, side, visitors, occupier } = world;
  const battle = view.conflicts.includes(place);
  const legal = pick?.legal.has(place) ?? false;
  const [first, ...rest] = areaName(place).split(' ');
  return (
    <button
      type="button"
      className={styles.world}
      style={occupier ? factionColours(occupier) : undefined}
      data-place={place}
      data-legal={legal || undefined}
      data-look={lookOf(place, view, pick)}
      data-occupied={occupier ?? undefined}
      aria-label={spoken(world, battle)}
      aria-pressed={legal ? pick?.selected.includes(place) : undefined}
      onClick={() => (pick ? pick.onPlace(place) : lookUp({ kind: 'world', id }))}
    >
      <span className={styles.name}>
        {first} <span>{rest.join(' ')}</span>
      </span>
      <span className={styles.planet} data-anchor={place}>
        <Planet id={id} size="100%" />
        {battle && <Swords className={styles.battle} />}
      </span>
      <span className={styles.population} data-side={side}>
        <span>
          {population}
          <small>/{threshold}</small>
        </span>
        <em>
          {side === 'high' ? <ChevronsUp /> : <ChevronsDown />}
          <span>{side}</span>
        </em>
      </span>
      <span className={styles.visitors} data-crowded={visitors.length > 2 || undefined}>
        {visitors.map((each) => (
          <span key={each.faction} data-occupier={each.faction === occupier || undefined}>
            <Sigil faction={each.faction} size="1.1em" />
            <b>{size(each)}</b>
          </span>
        ))}
      </span>
    </button>
  );
}

/** The homeworlds, beside the map. While a place is being picked they are touched like any other. */
export function Worlds({ view, pick }: { view: View; pick: MapPick | null }): ReactElement | null {
  const worlds = view.pieces.homeworlds;
  if (!worlds) return null;
  return (
    <section className={styles.worlds} aria-label="Homeworlds" data-worlds>
      {worlds.map((world) => (
        <World key={world.id} view={view} world={world} pick={pick} />
      ))}
    </section>
  );
}
