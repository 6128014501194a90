import type { ReactElement } from 'react';
import type { Room, Settings } from '../../protocol';
import { RULES, RULES_CHOICES } from '../home/words';
import { useLobby } from './context';
import lobby from './Lobby.module.css';
import { describePace, paceChoices } from './pace';
import { Setting } from './Setting';
import styles from './Setup.module.css';
import { TableOptions } from './TableOptions';

const WINDOWS: { value: Settings['windows']; label: string }[] = [
  { value: 'automatic', label: 'Automatic' },
  { value: 'timed', label: 'Timed' },
  { value: 'quick', label: 'Quick' },
];

const WINDOW_TEXTS: Record<Room['windows'], string> = {
  timed: 'Play pauses a few seconds whenever someone might react, so a pause tells nothing of anyone’s hand.',
  quick: 'Play waits only for those who can react, so a pause gives away who holds a card such as Karama.',
};

function describeWindows({ settings, windows }: Room): string {
  if (settings.windows !== 'automatic') return WINDOW_TEXTS[settings.windows];
  return `${windows === 'timed' ? 'Timed, as several people play' : 'Quick until a second person joins'}. ${WINDOW_TEXTS[windows]}`;
}

export function Setup(): ReactElement {
  const { room, isHost, change } = useLobby();
  const { rules, windows, paceMs } = room.settings;
  return (
    <section className={lobby.panel}>
      <h2>Set-up</h2>
      <div className={styles.settings}>
        <Setting
          label="Rules"
          options={RULES_CHOICES}
          value={rules}
          text={RULES[rules].text}
          editable={isHost}
          onChange={(value) => change({ rules: value })}
        />
        <Setting
          label="Pace"
          options={paceChoices(paceMs)}
          value={paceMs}
          text={describePace(paceMs)}
          editable={isHost}
          onChange={(value) => change({ paceMs: value })}
        />
        <Setting
          label="Reaction windows"
          options={WINDOWS}
          value={windows}
          text={describeWindows(room)}
          editable={isHost}
          onChange={(value) => change({ windows: value })}
        />
      </div>
      <TableOptions />
    </section>
  );
}
