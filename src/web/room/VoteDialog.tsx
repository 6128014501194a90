import { Check, Ellipsis, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Vote } from '../../protocol';
import { Sentence } from '../text';
import { Button, Dialog, Notice } from '../ui';
import { useRoom } from './context';
import { Lines } from './Lines';
import { nameOf } from './members';
import { Refusal } from './parts';
import styles from './room.module.css';
import { timeLeft } from './time';
import { useAct } from './use-act';
import { useNow } from './use-now';

function Undone({ vote }: { vote: Vote }): ReactElement {
  const { logs, undoFrom } = useRoom();
  const lines = logs[0]?.slice(undoFrom?.[0] ?? Infinity) ?? [];
  return (
    <>
      {vote.revealed.length > 0 ? (
        <Notice tone="warning">
          <strong>Revealed since then, and not to be unseen</strong>
          <ul className={styles.revealed}>
            {vote.revealed.map((text) => (
              <li key={text}>
                <Sentence text={text} />
              </li>
            ))}
          </ul>
        </Notice>
      ) : (
        <Notice tone="success">Nothing was revealed to the table since then.</Notice>
      )}
      <section className={styles.topic}>
        <h3>What would be undone</h3>
        {lines.length > 0 ? (
          <Lines label="What would be undone" lines={lines} />
        ) : (
          <p className={styles.quiet}>Only choices that do not show in your log.</p>
        )}
      </section>
    </>
  );
}

function Tally({ vote }: { vote: Vote }): ReactElement {
  const { room } = useRoom();
  const now = useNow();
  return (
    <ul className={styles.tally} aria-label="Votes">
      {vote.voters.map((id) => {
        const cast = vote.yes.includes(id) ? 'for' : vote.no.includes(id) ? 'against' : 'undecided';
        const Icon = { for: Check, against: X, undecided: Ellipsis }[cast];
        return (
          <li key={id} data-cast={cast}>
            <Icon size={16} role="img" aria-label={cast} /> <bdi>{nameOf(room, id)}</bdi>
          </li>
        );
      })}
      <li role="timer">Closes in {timeLeft(vote.deadline - now)}</li>
    </ul>
  );
}

export function VoteDialog({ vote, onClose }: { vote: Vote; onClose(): void }): ReactElement {
  const { room, you } = useRoom();
  const acting = useAct();
  const [by, absent] = [vote.by === you ? 'You ask' : `${nameOf(room, vote.by)} asks`, nameOf(room, vote.member)];
  const choice = (label: string, agree: boolean, primary = agree): ReactElement => (
    <Button
      variant={primary ? 'primary' : 'plain'}
      disabled={acting.busy}
      onClick={() => acting.act('vote', { vote: vote.id, agree }, onClose)}
    >
      {label}
    </Button>
  );

  function choices(): ReactElement | null {
    if (you === null) return null;
    if (you === vote.by) return choice('Withdraw', false);
    if (you === vote.member) return choice('I am here', false, true);
    if (!vote.voters.includes(you)) return null;
    return (
      <>
        {choice('Refuse', false)}
        {choice('Agree', true)}
      </>
    );
  }

  return (
    <Dialog title={vote.kind === 'undo' ? 'Go back?' : `A bot for ${absent}?`} onClose={onClose} actions={choices()}>
      <div className={styles.stack}>
        <p>
          {vote.kind === 'undo'
            ? `${by} the table for an undo. Everyone must agree, and play waits meanwhile.`
            : `${by} for a bot to play for ${absent}, who can take the seat back at any time. A majority decides.`}
        </p>
        <Tally vote={vote} />
        <Refusal of={acting} />
        {vote.kind === 'undo' && <Undone vote={vote} />}
      </div>
    </Dialog>
  );
}
