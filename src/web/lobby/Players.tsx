import { Bot, Check, LogOut, SlidersHorizontal, User } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Member, Seat } from '../../protocol';
import { FACTION_NAMES } from '../../rules/reference';
import { Sigil } from '../art';
import { capitalised } from '../home/words';
import { useRoom } from '../room/context';
import { PresenceDot } from '../room/Presence';
import { Button, IconButton } from '../ui';
import { Circles } from './Circles';
import { useLobby } from './context';
import lobby from './Lobby.module.css';
import { MemberDialog } from './MemberDialog';
import styles from './Players.module.css';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

function describeSeat({ faction, circle }: Seat): string {
  return `${faction ? FACTION_NAMES[faction] : 'No faction yet'}${circle === null ? '' : ` · sector ${circle}`}`;
}

function Standing({ member }: { member: Member }): ReactElement {
  const { room } = useLobby();
  if (member.bot) return <span className={styles.standing}>{capitalised(member.bot)}</span>;
  if (member.id === room.host) return <span className={styles.standing}>Host</span>;
  return (
    <span className={styles.standing} data-ready={member.ready}>
      {member.ready && <Check size={16} />}
      {member.ready ? 'Ready' : 'Not ready'}
    </span>
  );
}

export function Players(): ReactElement {
  const { room, me, isHost, busy, act } = useLobby();
  const { presence } = useRoom();
  const [editing, setEditing] = useState<string>();
  const edited = room.members.find((member) => member.id === editing);
  const free = room.capacity - room.members.length;

  function addBots(count: number): void {
    for (let added = 0; added < count; added++) act('add-bot', {});
  }

  return (
    <section className={lobby.panel}>
      <h2>Players</h2>
      <ul className={styles.list} aria-label="Players">
        {room.members.map((member) => (
          <li key={member.id}>
            {member.seats.map(({ faction }, slot) =>
              faction ? (
                <Sigil key={slot} faction={faction} size={38} />
              ) : (
                <span key={slot} className={styles.blank}>
                  {member.bot ? <Bot size={20} /> : <User size={20} />}
                </span>
              ),
            )}
            <div className={styles.who}>
              <strong>
                {!member.bot && member !== me && <PresenceDot here={presence.members.includes(member.id)} />}
                <bdi>{member.name}</bdi> {member === me && <small>(you)</small>}
              </strong>
              {member.seats.map((seat, slot) => (
                <small key={slot}>{describeSeat(seat)}</small>
              ))}
            </div>
            <Standing member={member} />
            {isHost && (
              <IconButton label={`Set up ${member.name}`} onClick={() => setEditing(member.id)}>
                <SlidersHorizontal />
              </IconButton>
            )}
          </li>
        ))}
      </ul>
      {isHost && free > 0 && (
        <div className={lobby.buttons}>
          <Button disabled={busy} onClick={() => addBots(1)}>
            <Bot /> Add a bot
          </Button>
          {free > 1 && (
            <Button disabled={busy} onClick={() => addBots(free)}>
              Fill with bots
            </Button>
          )}
        </div>
      )}
      {isHost && free > 0 && LOOPBACK.test(location.hostname) && (
        <p className={lobby.aside}>
          This room&rsquo;s link works only on this computer. For friends, start the server with{' '}
          <code>--host 0.0.0.0</code> and give them the network address that it prints.
        </p>
      )}
      <Circles />
      {me && (
        <Button onClick={() => act('leave', {})}>
          <LogOut /> Give up my seat
        </Button>
      )}
      {isHost && edited && <MemberDialog member={edited} onClose={() => setEditing(undefined)} />}
    </section>
  );
}
