import { type ReactElement, useContext } from 'react';
import type { FactionId } from '../../rules/reference';
import { RoomContext } from './context';
import { holderOf, isPerson } from './members';
import styles from './Presence.module.css';

export function PresenceDot({ here }: { here: boolean }): ReactElement {
  const label = here ? 'Here' : 'Away';
  return <span className={styles.dot} data-here={here || undefined} role="img" aria-label={label} title={label} />;
}

/** Whether another person who plays this faction has the room open. */
export function FactionPresence({ faction }: { faction: FactionId }): ReactElement | null {
  const state = useContext(RoomContext);
  const member = state && holderOf(state.room, faction);
  if (!member || member === state.me || !isPerson(member) || state.room.status !== 'playing') return null;
  return <PresenceDot here={state.presence.members.includes(member.id)} />;
}
