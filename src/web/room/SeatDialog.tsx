import { Bot } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { say } from '../../rules/reference';
import { capitalised } from '../home/words';
import { CopyField } from '../lobby/CopyLink';
import { makeKey } from '../net/http';
import { Button, Dialog, Segmented } from '../ui';
import { useRoom } from './context';
import { Refusal, Topic } from './parts';
import { QrCode } from './QrCode';
import styles from './room.module.css';
import { useAct } from './use-act';

type Kind = Parameters<typeof makeKey>[1];

function KeyMaker({ kind, action, label }: { kind: Kind; action: string; label: string }): ReactElement {
  const { room, command } = useRoom();
  const acting = useAct();
  const [key, setKey] = useState<string>();
  if (!key)
    return (
      <>
        <Button disabled={acting.busy} onClick={() => acting.run(async () => setKey(await makeKey(command, kind)))}>
          {action}
        </Button>
        <Refusal of={acting} />
      </>
    );
  const link = `${location.origin}/r/${room.code}#key=${key}`;
  return (
    <>
      {kind === 'device-link' && <QrCode text={link} label="The link, for the other device’s camera" />}
      <CopyField label={label} hideLabel value={link} />
      <code className={styles.key}>{key}</code>
      <p className={styles.quiet}>Open the link, or type this key on the front page. It is shown only now.</p>
    </>
  );
}

function HandOver(): ReactElement {
  const { mine } = useRoom();
  const acting = useAct();
  const [round, setRound] = useState(0);
  return (
    <Topic
      title="Hand over"
      text="Whoever opens this link within a week takes your seat and its secrets for good, and you become a spectator. Your private messages do not pass on."
    >
      <KeyMaker
        key={round}
        kind="hand-over"
        action={mine?.handingOver ? 'Replace the hand-over link' : 'Make a hand-over link'}
        label="Hand-over link"
      />
      {mine?.handingOver && (
        <Button variant="danger" onClick={() => acting.act('hand-over', { cancel: true }, () => setRound(round + 1))}>
          Cancel the hand-over
        </Button>
      )}
      <Refusal of={acting} />
    </Topic>
  );
}

function StandIn({ onDone }: { onDone(): void }): ReactElement {
  const { room } = useRoom();
  const acting = useAct();
  const levels = room.botLevels;
  const [level, setLevel] = useState(levels[Math.floor(levels.length / 2)]);
  return (
    <Topic title="Step away" text="A bot plays your seat until you take it back. You still see your cards and chat.">
      <Segmented
        label="The bot’s level"
        hideLabel
        options={levels.map((value) => ({ value, label: capitalised(value) }))}
        value={level}
        onChange={setLevel}
      />
      <Button disabled={acting.busy} onClick={() => acting.act('stand-in', { level }, onDone)}>
        <Bot /> Let a bot play for me
      </Button>
      <Refusal of={acting} />
    </Topic>
  );
}

export function SeatDialog({ onClose }: { onClose(): void }): ReactElement | null {
  const { room, me, mine } = useRoom();
  if (!me || !mine) return null;
  return (
    <Dialog title="My seat" onClose={onClose}>
      <div className={styles.stack}>
        {room.status === 'playing' && !me.bot && <StandIn onDone={onClose} />}
        <Topic
          title="Another device"
          text={`Your seat is on ${say.count(mine.devices, 'device')}. This link adds one more, within ten minutes.`}
        >
          <KeyMaker key={mine.devices} kind="device-link" action="Make a device link" label="Device link" />
        </Topic>
        <Topic
          title="Recovery key"
          text="Keep it somewhere safe. If you lose this device, it brings your seat back and signs every other device out."
        >
          <KeyMaker
            kind="recovery-key"
            action={mine.hasRecoveryKey ? 'Replace my recovery key' : 'Make a recovery key'}
            label="Recovery link"
          />
        </Topic>
        <HandOver />
      </div>
    </Dialog>
  );
}
