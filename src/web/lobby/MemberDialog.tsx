import { Fragment, type ReactElement } from 'react';
import type { Member } from '../../protocol';
import { CIRCLES, FACTION_NAMES } from '../../rules/reference';
import { capitalised } from '../home/words';
import { Button, Dialog, Notice, Segmented, Select } from '../ui';
import { pickable, useLobby } from './context';
import styles from './Players.module.css';

const DEALT = { value: 'dealt', label: 'Dealt at the start' } as const;

/** What the host decides for one player: the circle, and for a bot its level and faction. */
export function MemberDialog({ member, onClose }: { member: Member; onClose(): void }): ReactElement {
  const { room, me, error, act } = useLobby();
  const { id, name, bot, seats } = member;
  const all = room.members.flatMap((each) => each.seats);

  const actions = (
    <>
      {member !== me && (
        <Button variant="danger" onClick={() => act('remove', { member: id })}>
          Remove from the room
        </Button>
      )}
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={name} onClose={onClose} actions={actions}>
      <div className={styles.form}>
        {bot && (
          <Segmented
            label="Level"
            options={room.botLevels.map((value) => ({ value, label: capitalised(value) }))}
            value={bot}
            onChange={(level) => act('configure-bot', { member: id, level })}
          />
        )}
        {seats.map((seat, slot) => {
          const others = all.filter((each) => each !== seat);
          const which = seats.length > 1 ? ` ${slot + 1}` : '';
          const factions = pickable(room.settings).map((value) => ({
            value,
            label: FACTION_NAMES[value],
            disabled: others.some(({ faction }) => faction === value),
          }));
          const circles = CIRCLES.map((value) => ({
            value,
            label: `Sector ${value}`,
            disabled: others.some(({ circle }) => circle === value),
          }));
          return (
            <Fragment key={slot}>
              {bot && room.settings.choosing === 'free' && (
                <Select
                  label={`Faction${which}`}
                  options={[DEALT, ...factions]}
                  value={seat.faction ?? 'dealt'}
                  onChange={(value) =>
                    act('configure-bot', { member: id, slot, faction: value === 'dealt' ? null : value })
                  }
                />
              )}
              <Select<number | 'dealt'>
                label={`Circle${which}`}
                options={[DEALT, ...circles]}
                value={seat.circle ?? 'dealt'}
                onChange={(value) => act('circle', { member: id, slot, circle: value === 'dealt' ? null : value })}
              />
            </Fragment>
          );
        })}
        {error && <Notice tone="danger">{error}</Notice>}
      </div>
    </Dialog>
  );
}
