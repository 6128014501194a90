import type { ReactElement } from 'react';
import { CIRCLES, usualCircles } from '../../rules/reference';
import { Sigil } from '../art';
import { polar, sectorBearing } from '../map/plane';
import { seatCount, useLobby } from './context';
import lobby from './Lobby.module.css';
import styles from './Players.module.css';

const RING = 46;
const SIZE = 28;

/** Where the player circles lie round the map, and who has been given which. */
export function Circles(): ReactElement {
  const { room, isHost } = useLobby();
  const seats = room.members.flatMap((member) => member.seats);
  const usual = usualCircles(seatCount(room));
  return (
    <div className={styles.circles}>
      <svg viewBox="-62 -62 124 124" aria-hidden>
        <circle r={RING} className={styles.planet} />
        <circle r="9" className={styles.pole} />
        {CIRCLES.map((circle) => {
          const seat = seats.find((each) => each.circle === circle);
          const [x, y] = polar(sectorBearing(circle), RING);
          return seat?.faction ? (
            <g key={circle} transform={`translate(${x - SIZE / 2} ${y - SIZE / 2})`}>
              <Sigil faction={seat.faction} size={SIZE} />
            </g>
          ) : (
            <g
              key={circle}
              transform={`translate(${x} ${y})`}
              className={styles.circle}
              data-use={seat ? 'taken' : usual.includes(circle) ? 'usual' : 'spare'}
            >
              <circle r={SIZE / 2 - 1} />
              <text>{circle}</text>
            </g>
          );
        })}
      </svg>
      <p className={lobby.aside}>
        <strong>Player circles</strong>
        The first circle ahead of the storm goes first. Circles are dealt at the start, unless{' '}
        {isHost ? 'you set one beside a name' : 'the host assigns them'}.
      </p>
    </div>
  );
}
