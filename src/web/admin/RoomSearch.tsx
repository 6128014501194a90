import { ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Standing, type Summary, Tables } from '../../protocol';
import { Pager } from '../home/Pager';
import { details, headline } from '../home/summaries';
import { capitalised } from '../home/words';
import { useFetched } from '../net/use-fetched';
import { Notice, Select, TextField } from '../ui';
import styles from './Admin.module.css';
import { useAdminHeaders } from './api';
import { RoomDialog } from './RoomDialog';
import { longestWait, stateOf } from './words';

const REFRESH_MS = 15_000;

function anyOr(labels: Record<string, string>): { value: string; label: string }[] {
  return [{ value: '', label: 'Any' }, ...Object.entries(labels).map(([value, label]) => ({ value, label }))];
}

const FILTERS = [
  { name: 'status', label: 'Stage', options: anyOr({ lobby: 'Lobby', playing: 'Playing', over: 'Finished' }) },
  {
    name: 'standing',
    label: 'Standing',
    options: anyOr(Object.fromEntries(Standing.options.map((each) => [each, capitalised(each)]))),
  },
  {
    name: 'stalledMinutes',
    label: 'Kept waiting',
    options: anyOr({ 0: 'At all', 10: '10 min', 60: 'An hour', 1440: 'A day', 10080: 'A week' }),
  },
];

function Row({ room, onOpen }: { room: Summary; onOpen(): void }): ReactElement {
  const [state, wait] = [stateOf(room), longestWait(room)];
  return (
    <li>
      <button type="button" className={styles.room} onClick={onOpen}>
        <span>
          <b>{room.code}</b> {state && <i>{state}</i>} {headline(room, null)}
          <small>{details(room)}</small>
          {wait && <small className={styles.wait}>{wait}</small>}
        </span>
        <ChevronRight size={20} aria-hidden />
      </button>
    </li>
  );
}

export function RoomSearch(): ReactElement {
  const [search, setSearch] = useState<Record<string, string>>({});
  const [page, setPage] = useState(0);
  const [opened, setOpened] = useState<Summary>();
  const given = Object.entries({ ...search, page: String(page) }).filter(([, value]) => value.trim() !== '');
  const { data, error, reload } = useFetched(`/api/admin/rooms?${new URLSearchParams(given)}`, Tables, {
    headers: useAdminHeaders(),
    everyMs: REFRESH_MS,
  });
  const setter = (name: string) => (value: string) => {
    setSearch({ ...search, [name]: value });
    setPage(0);
  };
  return (
    <div className={styles.tab}>
      <div className={styles.filters} role="search">
        <TextField
          label="Code, link or name"
          type="search"
          maxLength={200}
          value={search.q ?? ''}
          onChange={setter('q')}
        />
        {FILTERS.map(({ name, ...select }) => (
          <Select key={name} {...select} value={search[name] ?? ''} onChange={setter(name)} />
        ))}
      </div>
      {error && <Notice tone="danger">{error.message}</Notice>}
      <ul className={styles.rooms} aria-label="Rooms">
        {data?.rooms.map((room) => (
          <Row key={room.code} room={room} onOpen={() => setOpened(room)} />
        ))}
      </ul>
      {data?.rooms.length === 0 && <p className={styles.empty}>No room matches.</p>}
      <Pager page={page} more={data?.more} onPage={setPage} />
      {opened && <RoomDialog listed={opened} onChange={reload} onClose={() => setOpened(undefined)} />}
    </div>
  );
}
