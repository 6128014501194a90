import { type ReactElement, useContext } from 'react';
import { useLocation } from 'wouter';
import { post } from '../net/http';
import { useRequest } from '../net/use-request';
import { RoomContext } from '../room/context';
import { nameOf } from '../room/members';
import { Button, Notice } from '../ui';
import styles from './ending.module.css';

export function Rematch(): ReactElement | null {
  const state = useContext(RoomContext);
  const [, navigate] = useLocation();
  const { busy, error, run } = useRequest();
  if (!state?.mine || state.room.standing !== 'open' || state.room.lesson) return null;
  const { room, you } = state;
  const { rematch } = state.mine;
  const open = async (): Promise<void> => {
    const { code } = rematch ?? (await post(`/api/rooms/${room.code}/rematch`, {}));
    navigate(`/r/${code}`);
  };
  return (
    <div className={styles.rematch}>
      <p role="status">{rematch && rematch.by !== you && `${nameOf(room, rematch.by)} invites you to a rematch.`}</p>
      <Button variant="primary" disabled={busy} onClick={() => run(open)}>
        {rematch ? 'Go to the rematch' : 'Rematch'}
      </Button>
      {error && <Notice tone="danger">{error}</Notice>}
    </div>
  );
}
