import { Users, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { FACTION_NAMES, say } from '../../rules/reference';
import { Sigil } from '../art';
import { IconButton } from '../ui';
import styles from './HomePage.module.css';
import { forgetRoom, type RecentRoom, recentRooms } from './remembered';
import { RULES } from './words';

const WHEN = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' });

function headline({ code, status, faction, others }: RecentRoom): string {
  const subject = faction ? FACTION_NAMES[faction] : `Room ${code}`;
  if (others.length > 0) return `${subject} with ${say.list(others)}`;
  return status === 'lobby' ? subject : `${subject} against bots`;
}

function progress({ status, turn }: RecentRoom): string {
  if (status === 'playing') return turn ? `Turn ${turn}` : 'Set-up';
  return status === 'lobby' ? 'In the lobby' : 'Finished';
}

export function RecentRooms(): ReactElement | null {
  const [rooms, setRooms] = useState(recentRooms);
  if (rooms.length === 0) return null;

  function forget(code: string): void {
    forgetRoom(code);
    setRooms(recentRooms());
  }

  return (
    <section className={styles.recent}>
      <h2>Your rooms</h2>
      <ul>
        {rooms.map((room) => (
          <li key={room.code}>
            <Link href={`/r/${room.code}`}>
              {room.faction ? <Sigil faction={room.faction} size={34} /> : <Users size={34} strokeWidth={1.25} />}
              <span>
                <strong>{headline(room)}</strong>
                <small>
                  {RULES[room.rules].name} · {progress(room)} · {WHEN.format(room.seenAt)}
                </small>
              </span>
            </Link>
            <IconButton label={`Take room ${room.code} off this list`} onClick={() => forget(room.code)}>
              <X />
            </IconButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
