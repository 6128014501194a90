import { useMemo, useState, type ReactElement } from 'react';
import { isWorld, type LogLine, PLACE_IDS, type PlaceId, SANDTROUT, say, type View } from '../../rules/reference';
import { Sandtrout } from '../art';
import { useMapPick } from '../decide/map-pick';
import { Board, type BoardProps, type BoardSlide } from '../map/Board';
import { describePlace } from '../map/describe';
import { Sentence } from '../text';
import { Enlarge } from '../text/Enlarge';
import { boardOf } from './board';
import styles from './MapPanel.module.css';
import { PlaceCard } from './PlaceCard';
import { Worlds } from './Worlds';

/** More tokens than this on the move at once cannot be followed. */
const RECENT_LINES = 12;

function onMap(place: PlaceId | null): PlaceId | null {
  return place && !isWorld(place) ? place : null;
}

/** The board plays each key once, and treats those that it starts with as history. */
function slidesOf(log: readonly LogLine[]): BoardSlide[] {
  const start = Math.max(log.length - RECENT_LINES, 0);
  return log.slice(start).flatMap(({ cue }, index) => {
    if (cue?.type !== 'forces') return [];
    const [from, to] = [onMap(cue.from), onMap(cue.to)];
    return from === to ? [] : [{ key: String(start + index), faction: cue.faction, from, to, shipped: cue.shipped }];
  });
}

function PlaceList({ board }: { board: BoardProps }): ReactElement {
  const { stacks, spice, annexes = [], markers = [] } = board;
  const occupied = [
    ...PLACE_IDS.filter((id) => spice[id] || [...stacks, ...markers].some((each) => each.place === id)),
    ...annexes.map(({ id }) => id),
  ];
  return (
    <section className="visually-hidden" aria-label="What is on the map">
      <ul>
        {occupied.map((place) => (
          <li key={place}>{describePlace(place, board)}</li>
        ))}
      </ul>
    </section>
  );
}

/** The corners that the disc leaves free. */
function Corners({ view }: { view: View }): ReactElement {
  const { storm, decks, spicePiles } = view;
  const coming = storm.distance ?? storm.card;
  const wormsign = [...new Set(spicePiles.flatMap((each) => each.wormTerritory ?? []))];
  return (
    <>
      {view.turn > 0 && (
        <p className={styles.corner} data-corner="storm">
          <small>Storm</small>
          Sector {storm.sector}
          {coming !== null && <em>{storm.distance === null ? `Next: ${coming}` : `Moving ${coming}`}</em>}
        </p>
      )}
      <p className={styles.corner} data-corner="decks">
        <small>Decks</small>
        <span>Treachery {decks.treachery}</span>
        <span>Spice {decks.spice}</span>
      </p>
      {view.pieces.sandtroutWaiting && (
        <p className={styles.corner} data-corner="worm">
          <Enlarge subject={{ kind: 'spice-card', id: SANDTROUT }} label="Enlarge the Sandtrout">
            <svg viewBox="0 0 100 100" width="2.4em" height="2.4em" aria-hidden>
              <Sandtrout />
            </svg>
          </Enlarge>
          <small>Sandtrout</small>
          Stops next worm
        </p>
      )}
      {wormsign.length > 0 && !view.pieces.sandtroutWaiting && (
        <p className={styles.corner} data-corner="worm">
          <small>Next worm</small>
          {wormsign.map((area) => (
            <Sentence key={area} text={say.area(area)} />
          ))}
        </p>
      )}
    </>
  );
}

export function MapPanel({ view, log }: { view: View; log?: readonly LogLine[] }): ReactElement {
  const pick = useMapPick((state) => state.pick);
  const [touched, setTouched] = useState<PlaceId | null>(null);
  const board = useMemo(() => boardOf(view), [view]);
  // The last log holds everyone's private lines too, so its indexes are new though its moves are not.
  const slides = useMemo(() => log && (view.result ? [] : slidesOf(log)), [log, view.result]);
  if (pick && touched) setTouched(null);
  return (
    <div className={styles.panel}>
      <div className={styles.arrakis}>
        <Corners view={view} />
        <Board
          {...board}
          slides={slides}
          legal={pick?.legal}
          selected={pick?.selected ?? (touched ? [touched] : [])}
          route={pick?.route}
          onPlace={(place) => (pick ? pick.onPlace(place) : setTouched(place === touched ? null : place))}
        />
        {touched && <PlaceCard view={view} at={touched} onClose={() => setTouched(null)} />}
      </div>
      <Worlds view={view} pick={pick} />
      <PlaceList board={board} />
    </div>
  );
}
