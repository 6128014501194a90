import { ArrowLeftRight, Info } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { FACTION_INFO, FACTION_NAMES, type FactionId } from '../../rules/reference';
import { factionColours, Sigil } from '../art';
import { Button, IconButton } from '../ui';
import { holderOf, slotOf, useLobby } from './context';
import { FactionDialog } from './FactionDialog';
import styles from './Factions.module.css';

/** What I can do about this faction now. */
function Moves({ faction }: { faction: FactionId }): ReactElement | null {
  const { room, me, act } = useLobby();
  if (!me) return null;
  const holder = holderOf(room, faction);
  const free = room.settings.choosing === 'free';
  const single = me.seats.length === 1;

  if (holder === me) {
    if (!free) return null;
    return <Button onClick={() => act('pick', { faction: null, slot: slotOf(me, faction) })}>Give up</Button>;
  }
  if (holder) {
    return (
      <>
        {me.seats.map(
          ({ faction: mine }, slot) =>
            mine && (
              <Button
                key={mine}
                disabled={room.exchanges.some(({ give, take }) => give === mine && take === faction)}
                onClick={() => act('exchange', { take: faction, slot })}
              >
                <ArrowLeftRight /> {single ? 'Exchange' : `For ${FACTION_NAMES[mine]}`}
              </Button>
            ),
        )}
      </>
    );
  }
  // A single seat changes its faction in one step. Of two, one is given up first.
  const slot = single ? 0 : slotOf(me, null);
  if (slot < 0 || (!free && room.draft?.[0] !== me.id)) return null;
  return (
    <Button
      variant={free ? 'plain' : 'primary'}
      aria-label={`Pick ${FACTION_NAMES[faction]}`}
      onClick={() => act('pick', { faction, slot })}
    >
      Pick
    </Button>
  );
}

export function FactionCard({ faction, suggested }: { faction: FactionId; suggested: boolean }): ReactElement {
  const { room, me } = useLobby();
  const [reading, setReading] = useState(false);
  const { name, summary } = FACTION_INFO[faction];
  const holder = holderOf(room, faction);
  const mine = holder !== undefined && holder === me;
  const remark = room.settings.offered.includes(faction) ? suggested && 'suggested' : 'only if picked';

  return (
    <li className={styles.card} style={factionColours(faction)} data-mine={mine || undefined} aria-label={name}>
      <div className={styles.head}>
        <Sigil faction={faction} size={42} />
        <div>
          <h3>{name}</h3>
          <small data-held={holder ? true : undefined}>
            {holder ? (mine ? 'Yours' : holder.name) : ['Free', remark].filter(Boolean).join(' · ')}
          </small>
        </div>
        <IconButton label={`Advantages of ${name}`} onClick={() => setReading(true)}>
          <Info />
        </IconButton>
      </div>
      <p className={styles.summary}>{summary}</p>
      <div className={styles.moves}>
        <Moves faction={faction} />
      </div>
      {reading && <FactionDialog faction={faction} rules={room.settings.rules} onClose={() => setReading(false)} />}
    </li>
  );
}
