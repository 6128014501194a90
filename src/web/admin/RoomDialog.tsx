import type { ReactElement } from 'react';
import { type AdminActBody, type AdminActName, type Member, type Standing, type Summary, Tables } from '../../protocol';
import { Sigil } from '../art';
import { details } from '../home/summaries';
import { useFetched } from '../net/use-fetched';
import { useRequest } from '../net/use-request';
import { factionsOf, isPerson } from '../room/members';
import { Refusal } from '../room/parts';
import { roughly, WHEN } from '../room/time';
import { Button, Dialog } from '../ui';
import styles from './Admin.module.css';
import { actOn, useAdminHeaders } from './api';
import { runningWaits, stateOf } from './words';

const STANDINGS: { act: 'restore' | 'close' | 'archive' | 'remove'; to: Standing; label: string; text: string }[] = [
  { act: 'restore', to: 'open', label: 'Restore', text: 'Opens the room again, as it was.' },
  { act: 'close', to: 'closed', label: 'Close room', text: 'Stops play and chat. It can still be looked at.' },
  { act: 'archive', to: 'archived', label: 'Archive', text: 'Closes it and takes it off its players’ lists.' },
  { act: 'remove', to: 'removed', label: 'Remove', text: 'Hides it from everyone. Nothing is erased.' },
];

function remarks(room: Summary, { id, standIn, muted }: Member): string {
  const wait = runningWaits(room).find(({ member }) => member === id);
  const all = [
    standIn && 'A bot stands in',
    muted && 'Muted',
    wait && `Awaited for ${roughly(Date.now() - wait.since)}`,
  ];
  return all.filter(Boolean).join(' · ');
}

interface RoomDialogProps {
  listed: Summary;
  onChange(): void;
  onClose(): void;
}

export function RoomDialog({ listed, onChange, onClose }: RoomDialogProps): ReactElement {
  const headers = useAdminHeaders();
  // It looks the room up by itself, since an act can take the room out of the list behind it.
  const found = useFetched(`/api/admin/rooms?q=${listed.code}`, Tables, { headers });
  const room = found.data?.rooms.find(({ code }) => code === listed.code) ?? listed;
  const request = useRequest();
  const running = room.status === 'playing' && room.standing === 'open';
  const state = stateOf(room);

  function button<Name extends AdminActName>(label: string, name: Name, body: AdminActBody<Name>): ReactElement {
    const act = async (): Promise<void> => {
      await actOn(headers, room.code, name, body);
      found.reload();
      onChange();
    };
    return (
      <Button variant={name === 'remove' ? 'danger' : 'plain'} disabled={request.busy} onClick={() => request.run(act)}>
        {label}
      </Button>
    );
  }

  return (
    <Dialog title={`Room ${room.code}`} onClose={onClose}>
      <div className={styles.sheet}>
        <p>
          {state && <i>{state}</i>} {details(room)}
          <small>
            Last move {WHEN.format(room.movedAt)}
            {room.standing !== 'removed' && (
              <>
                {' · '}
                <a href={`/r/${room.code}`} target="_blank" rel="noreferrer">
                  Open the room
                </a>
              </>
            )}
          </small>
        </p>
        <Refusal of={request} />
        <ul className={styles.rows} aria-label="People">
          {room.members.filter(isPerson).map((member) => (
            <li key={member.id}>
              {factionsOf(member).map((faction) => (
                <Sigil key={faction} faction={faction} size={26} />
              ))}
              <span>
                <bdi>{member.name}</bdi>
                <small>{remarks(room, member)}</small>
              </span>
              {running && !member.bot && button('Put a bot in', 'bot', { member: member.id })}
              {button(member.muted ? 'Unmute' : 'Mute', 'mute', { member: member.id, muted: !member.muted })}
            </li>
          ))}
        </ul>
        <ul className={`${styles.rows} ${styles.deeds}`} aria-label="The room">
          {running && room.pause?.by !== null && (
            <li>
              <small>Stops play and clocks. No player can resume it.</small>
              {button('Pause', 'pause', { paused: true })}
            </li>
          )}
          {running && room.pause && (
            <li>
              <small>Play goes on, with the time that was left.</small>
              {button('Resume', 'pause', { paused: false })}
            </li>
          )}
          {STANDINGS.filter(({ to }) => to !== room.standing).map(({ act, label, text }) => (
            <li key={act}>
              <small>{text}</small>
              {button(label, act, {})}
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
