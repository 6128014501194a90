import { Bot, Hourglass, Lock, type LucideIcon, Pause, Vote as Ballot } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { abandonedMs, type Member, type Vote } from '../../protocol';
import { Button } from '../ui';
import { Clocks } from './Clocks';
import { useRoom } from './context';
import { nameOf } from './members';
import { Refusal } from './parts';
import styles from './room.module.css';
import { roughly } from './time';
import { owesVote } from './title';
import { type Acting, useAct } from './use-act';
import { usePlayTime } from './use-now';
import { VoteDialog } from './VoteDialog';

const STAND_INS: Record<NonNullable<Member['standIn']>, string> = {
  chosen: 'A bot is playing for you.',
  timeouts: 'You ran out of time, so a bot is playing for you.',
  vote: 'The table voted a bot into your seat.',
  admin: 'The admin put a bot in your seat.',
};

function Strip({ icon: Icon, text, children }: { icon: LucideIcon; text: string; children?: ReactNode }): ReactElement {
  return (
    <div className={styles.strip}>
      <Icon size={18} aria-hidden />
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

function Paused({ by, acting: { busy, act } }: { by: string | null; acting: Acting }): ReactElement {
  const { room, me } = useRoom();
  const who = by === null ? 'The admin' : by === me?.id ? 'You' : nameOf(room, by);
  return (
    <Strip icon={Pause} text={`${who} paused the game.`}>
      {me && by !== null && (
        <Button variant="primary" disabled={busy} onClick={() => act('pause', { paused: false })}>
          Resume
        </Button>
      )}
    </Strip>
  );
}

/** An undo stops play, so its question opens by itself. So does one about my own seat. */
function Voting({ vote }: { vote: Vote }): ReactElement {
  const state = useRoom();
  const owed = owesVote(state);
  const [open, setOpen] = useState(owed && (vote.kind === 'undo' || vote.member === state.you));
  const subject = vote.kind === 'undo' ? 'an undo' : `a bot for ${nameOf(state.room, vote.member)}`;
  return (
    <>
      <Strip icon={Ballot} text={`Vote on ${subject}: ${vote.yes.length} of ${vote.voters.length} in favour.`}>
        <Button variant={owed ? 'primary' : 'plain'} onClick={() => setOpen(true)}>
          {owed ? 'Vote' : 'Details'}
        </Button>
      </Strip>
      {open && <VoteDialog vote={vote} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Offers the vote on the seat that has kept the table waiting longest, once that is long enough. */
function Stalled({ acting: { busy, act } }: { acting: Acting }): ReactElement | null {
  const { room, you, presence } = useRoom();
  const now = usePlayTime();
  const [wait] = room.waits.filter(({ member }) => member !== you).toSorted((a, b) => a.since - b.since);
  if (!wait || now - wait.since < abandonedMs(room.settings.timing)) return null;
  const away = presence.members.includes(wait.member) ? '' : ', who is away,';
  return (
    <Strip icon={Hourglass} text={`${nameOf(room, wait.member)}${away} has taken ${roughly(now - wait.since)}.`}>
      <Button disabled={busy} onClick={() => act('propose-bot', { member: wait.member })}>
        Propose a bot
      </Button>
    </Strip>
  );
}

/** All that stops or steers play from outside the game. An untimed game in which all is well shows nothing. */
export function Notices(): ReactElement | null {
  const { room, me } = useRoom();
  const acting = useAct();
  if (room.status !== 'playing') return null;
  if (room.standing !== 'open') return <Strip icon={Lock} text="The admin has closed this room." />;
  return (
    <>
      <Clocks />
      {room.pause && <Paused by={room.pause.by} acting={acting} />}
      {room.vote && <Voting key={room.vote.id} vote={room.vote} />}
      {me?.standIn && (
        <Strip icon={Bot} text={STAND_INS[me.standIn]}>
          <Button variant="primary" disabled={acting.busy} onClick={() => acting.act('reclaim', {})}>
            Take my seat back
          </Button>
        </Strip>
      )}
      {me && !me.bot && !room.vote && room.stoppedAt === null && <Stalled acting={acting} />}
      <Refusal of={acting} />
    </>
  );
}
