import { ArrowLeftRight, BookOpen, House, Menu, Wifi, WifiOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import { FACTION_NAMES, type FactionId, type View } from '../../rules/reference';
import { Sigil } from '../art';
import { ChatButton } from '../chat/ChatButton';
import { openReference } from '../reference/reading';
import { useRoom } from '../room/context';
import { Refusal } from '../room/parts';
import { RoomActions, type RoomTask, TaskDialog } from '../room/RoomActions';
import { Roster } from '../room/Roster';
import { describeTiming } from '../room/time';
import { FreeUndo } from '../room/Undo';
import { useAct } from '../room/use-act';
import { SoundSwitch } from '../sound/SoundSwitch';
import { Button, Dialog, IconButton } from '../ui';
import { CopyLink } from './CopyLink';
import { describePace, paceChoices } from './pace';
import styles from './Playing.module.css';
import { Listing, Setting } from './Setting';

interface TableMenuProps {
  /** The faction whose view is shown. */
  faction: FactionId | null;
  away: boolean;
  /** The view of my other faction, if I play two. */
  other: View | undefined;
  onSwitch(faction: FactionId): void;
}

/** What the host can still change in play. */
function InPlay(): ReactElement {
  const { room, me } = useRoom();
  const acting = useAct();
  const { paceMs, timing } = room.settings;
  const isHost = me?.id === room.host;
  return (
    <>
      {timing.mode !== 'none' && <p className={styles.note}>{describeTiming(timing)}</p>}
      {room.members.some((member) => member.bot) && (
        <Setting
          label="Bots’ pace"
          options={paceChoices(paceMs)}
          value={paceMs}
          text={`${describePace(paceMs)}${isHost ? '' : ' The host can change this.'}`}
          editable={isHost}
          onChange={(value) => acting.act('settings', { paceMs: value })}
        />
      )}
      <Listing
        listed={room.settings.public}
        editable={isHost}
        onChange={(on) => acting.act('settings', { public: on })}
      />
      <Refusal of={acting} />
    </>
  );
}

export function TableMenu({ faction, away, other, onSwitch }: TableMenuProps): ReactElement {
  const { room } = useRoom();
  const [, navigate] = useLocation();
  const [open, setOpen] = useState<'menu' | RoomTask | null>(null);
  const close = (): void => setOpen(null);
  const second = other?.seat;

  return (
    <div className={styles.menu}>
      {faction && <FreeUndo faction={faction} />}
      {second && (
        <IconButton
          label={`Switch to ${FACTION_NAMES[second]}${other.prompt ? ', who must decide' : ''}`}
          className={styles.switch}
          data-due={other.prompt ? true : undefined}
          onClick={() => onSwitch(second)}
        >
          <Sigil faction={second} size={30} />
          <ArrowLeftRight />
        </IconButton>
      )}
      <IconButton label="Rules and reference" className={styles.reference} onClick={() => openReference()}>
        <BookOpen />
      </IconButton>
      <ChatButton />
      <IconButton label="Menu" onClick={() => setOpen('menu')}>
        <Menu />
      </IconButton>
      <Dialog open={open === 'menu'} title={`Room ${room.code}`} onClose={close}>
        <div className={styles.items}>
          <Roster />
          <Button
            onClick={() => {
              close();
              openReference();
            }}
          >
            <BookOpen /> Rules and reference
          </Button>
          <RoomActions onPick={setOpen} />
          <SoundSwitch />
          {room.status === 'playing' && <InPlay />}
          <CopyLink code={room.code} />
          <p className={styles.note}>Anyone with the link can watch.</p>
          <Button onClick={() => navigate('/')}>
            <House /> Front page
          </Button>
          <p className={styles.connection} data-away={away || undefined}>
            {away ? <WifiOff size={18} /> : <Wifi size={18} />}
            {away ? 'Reconnecting' : 'Connected'}. Every move is saved.
          </p>
        </div>
      </Dialog>
      {open !== 'menu' && <TaskDialog task={open} faction={faction} onClose={close} />}
    </div>
  );
}
