import type { ReactElement } from 'react';
import { FACTION_NAMES } from '../../rules/reference';
import { Button, Notice } from '../ui';
import { nameOf, slotOf, useLobby } from './context';
import styles from './Lobby.module.css';

/** The open offers to exchange factions that I made or was made. */
export function Exchanges(): ReactElement | null {
  const { room, me, act } = useLobby();
  if (!me) return null;
  const offers = room.exchanges.filter(({ from, to }) => from === me.id || to === me.id);
  return (
    <>
      {offers.map(({ from, to, give, take }) => (
        <Notice key={from}>
          <div className={styles.offer}>
            <span>
              {from === me.id ? `You offered ${nameOf(room, to)}` : `${nameOf(room, from)} offers you`}{' '}
              {FACTION_NAMES[give]} in exchange for {FACTION_NAMES[take]}.
            </span>
            {to === me.id && (
              <Button variant="primary" onClick={() => act('exchange', { take: give, slot: slotOf(me, take) })}>
                Accept
              </Button>
            )}
            <Button onClick={() => act('exchange', { take: null })}>{to === me.id ? 'Decline' : 'Withdraw'}</Button>
          </div>
        </Notice>
      ))}
    </>
  );
}
