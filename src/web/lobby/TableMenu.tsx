import { ArrowLeftRight, House, Menu, Wifi, WifiOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import type { Room } from '../../protocol';
import { FACTION_NAMES, type FactionId, type View } from '../../rules/reference';
import { Sigil } from '../art';
import type { Command } from '../net/http';
import { useRequest } from '../net/use-request';
import { Button, Dialog, IconButton, Notice } from '../ui';
import { CopyLink } from './CopyLink';
import { describePace, paceChoices } from './pace';
import styles from './Playing.module.css';
import { Setting } from './Setting';

interface TableMenuProps {
  room: Room;
  isHost: boolean;
  away: boolean;
  /** The view of my other faction, if I play two. */
  other: View | undefined;
  command: Command;
  onSwitch(faction: FactionId): void;
}

export function TableMenu({ room, isHost, away, other, command, onSwitch }: TableMenuProps): ReactElement {
  const [, navigate] = useLocation();
  const [open, setOpen] = useState(false);
  const { error, run } = useRequest();
  const { paceMs } = room.settings;
  const second = other?.seat;

  return (
    <div className={styles.menu}>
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
      <IconButton label="Menu" onClick={() => setOpen(true)}>
        <Menu />
      </IconButton>
      <Dialog open={open} title={`Room ${room.code}`} onClose={() => setOpen(false)}>
        <div className={styles.items}>
          {room.members.some((member) => member.bot) && (
            <Setting
              label="Pace"
              options={paceChoices(paceMs)}
              value={paceMs}
              text={`${describePace(paceMs)}${isHost ? '' : ' The host can change this.'}`}
              editable={isHost}
              onChange={(value) => run(() => command('settings', { paceMs: value }))}
            />
          )}
          {error && <Notice tone="danger">{error}</Notice>}
          <CopyLink code={room.code} />
          <p className={styles.note}>Anyone with the link can watch. A seat stays with the browser that took it.</p>
          <Button onClick={() => navigate('/')}>
            <House /> Front page
          </Button>
          <p className={styles.connection} data-away={away || undefined}>
            {away ? <WifiOff size={18} /> : <Wifi size={18} />}
            {away ? 'Reconnecting' : 'Connected'}. Every move is saved.
          </p>
        </div>
      </Dialog>
    </div>
  );
}
