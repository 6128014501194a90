import { Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import { say } from '../../rules/reference';
import { FactionClock } from './Clocks';
import { useRoom } from './context';
import { Sigil } from '../art';
import { factionsOf, isPerson } from './members';
import { PresenceDot } from './Presence';
import styles from './room.module.css';

/** The people at the table: who is here, and how their time stands. */
export function Roster(): ReactElement {
  const { room, you, presence } = useRoom();
  return (
    <ul className={styles.roster} aria-label="People">
      {room.members.filter(isPerson).map((member) => (
        <li key={member.id}>
          {factionsOf(member).map((faction) => (
            <Sigil key={faction} faction={faction} size={26} />
          ))}
          <span className={styles.who}>
            <bdi>{member.name}</bdi> {member.id === you && <small>(you)</small>}{' '}
            {member.standIn && <small>a bot stands in</small>}
          </span>
          {room.status === 'playing' && factionsOf(member).map((each) => <FactionClock key={each} faction={each} />)}
          {!room.imported && <PresenceDot here={presence.members.includes(member.id)} />}
        </li>
      ))}
      {presence.spectators > 0 && (
        <li className={styles.quiet}>
          <Eye size={26} strokeWidth={1.25} aria-hidden /> {say.count(presence.spectators, 'spectator')}
        </li>
      )}
    </ul>
  );
}
