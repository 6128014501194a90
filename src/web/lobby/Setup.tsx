import type { ReactElement } from 'react';
import type { Room, Settings } from '../../protocol';
import { RULES, RULES_CHOICES } from '../home/words';
import { TimingSetting } from '../room/TimingSetting';
import { Switch } from '../ui';
import { useLobby } from './context';
import lobby from './Lobby.module.css';
import { describePace, paceChoices } from './pace';
import { Listing, Setting } from './Setting';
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
  if (settings.timing.mode === 'days') return `Quick, as there are days to move. ${WINDOW_TEXTS[windows]}`;
  return `${windows === 'timed' ? 'Timed, as several people play' : 'Quick until a second person joins'}. ${WINDOW_TEXTS[windows]}`;
}

export function Setup(): ReactElement {
  const { room, isHost, change } = useLobby();
  const { rules, windows, paceMs, timing, suggestions } = room.settings;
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
          label="Bots’ pace"
          options={paceChoices(paceMs)}
          value={paceMs}
          text={describePace(paceMs)}
          editable={isHost}
          onChange={(value) => change({ paceMs: value })}
        />
        <TimingSetting timing={timing} editable={isHost} onChange={(value) => change({ timing: value })} />
        <Setting
          label="Reaction windows"
          options={WINDOWS}
          value={windows}
          text={describeWindows(room)}
          editable={isHost}
          onChange={(value) => change({ windows: value })}
        />
      </div>
      {isHost ? (
        <Switch
          label="Suggested moves"
          hint="Anyone may ask what a bot would do in their seat."
          checked={suggestions}
          onChange={(on) => change({ suggestions: on })}
        />
      ) : (
        suggestions && <p className={styles.text}>Anyone may ask what a bot would do in their seat.</p>
      )}
      <Listing listed={room.settings.public} editable={isHost} onChange={(on) => change({ public: on })} />
      <TableOptions />
    </section>
  );
}
