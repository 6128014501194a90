import { X } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { Frame } from '../../protocol';
import { FACTION_NAMES } from '../../rules/reference';
import { MessagePage } from '../home/MessagePage';
import { useTitle } from '../home/use-title';
import { useFetched } from '../net/use-fetched';
import { type RoomState, useRoom } from '../room/context';
import { Lines } from '../room/Lines';
import { callOn } from '../room/title';
import { TableScreen } from '../table/TableScreen';
import { Button, Notice, Select } from '../ui';
import { Controls } from './Controls';
import styles from './Replay.module.css';

const PUBLIC = { value: 'public', label: 'Spectator' };

/** The views that the server gives me, the usual one first. */
function viewpoints({ room, views }: RoomState): { value: string; label: string }[] {
  if (room.status !== 'over')
    return views.map(({ seat }) => (seat ? { value: seat, label: FACTION_NAMES[seat] } : PUBLIC));
  const factions = (views[0]?.factions ?? []).map(({ id }) => ({ value: id, label: FACTION_NAMES[id] }));
  return [{ value: 'all', label: 'All secrets' }, ...factions, PUBLIC];
}

const inert = { clock: null, hold: () => undefined, send: () => Promise.reject(new Error('This is a replay.')) };

/** A finished game opens at its start, and a running one at the present. */
export function Replay(): ReactElement | null {
  const state = useRoom();
  const { room, views, logs } = state;
  const [, navigate] = useLocation();
  const options = viewpoints(state);
  const [chosen, choose] = useState<string>();
  const seat = (options.find(({ value }) => value === chosen) ?? options[0] ?? PUBLIC).value;
  const log = logs[views.findIndex((view) => view.seat === seat)] ?? logs[0] ?? [];
  const [wanted, setLine] = useState(room.status === 'over' ? 0 : log.length - 1);
  const line = Math.max(0, Math.min(wanted, log.length - 1));

  const path = `/api/rooms/${room.code}/replay?line=${line}${seat === PUBLIC.value ? '' : `&seat=${seat}`}`;
  const { data: frame, error, current, reload } = useFetched(path, Frame);
  const told = useMemo(() => log.slice(0, (frame?.last ?? 0) + 1), [log, frame]);
  const call = callOn(state);
  useTitle(call ?? 'Replay');

  const failure = error && (
    <>
      <Notice tone="danger">{error.message}</Notice>
      <Button onClick={reload}>Try again</Button>
    </>
  );
  if (!frame) return failure && <MessagePage title="The replay did not open">{failure}</MessagePage>;

  const menu = (
    <Button variant={call ? 'primary' : 'plain'} className={styles.leave} onClick={() => navigate(`/r/${room.code}`)}>
      <X /> {call ?? 'Leave replay'}
    </Button>
  );
  const past = (
    <>
      {failure}
      {room.imported && frame.first === 0 && (
        <Notice>This game came from a file. It may not have been played as shown.</Notice>
      )}
      <Lines label="This step" lines={told.slice(frame.first)} />
    </>
  );
  return (
    <div className={styles.replay}>
      <TableScreen {...inert} {...{ room, menu, past }} view={frame.view} log={told} />
      <Controls {...{ log, frame, line }} arrived={current} onLine={setLine}>
        <Select
          label="Seen as"
          hideLabel
          options={options}
          value={seat}
          disabled={options.length < 2}
          onChange={choose}
        />
      </Controls>
    </div>
  );
}
