import { Eye, Film, Users } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { type MyGames, type Summary, Tables } from '../../protocol';
import { Sigil } from '../art';
import { type Fetched, useFetched } from '../net/use-fetched';
import { factionsOf } from '../room/members';
import { Button, Notice } from '../ui';
import styles from './lists.module.css';
import { Pager } from './Pager';
import { details, headline, holdUp } from './summaries';

export const REFRESH_MS = 20_000;
/** More than this waits behind a button, so that one list does not bury the next. */
const FIRST_SHOWN = 6;

interface RowProps {
  room: Summary;
  you?: string | null;
  /** What a tap is for. */
  call?: string;
  urgent?: boolean;
}

function Row({ room, you = null, call, urgent }: RowProps): ReactElement {
  const me = room.members.find(({ id }) => id === you);
  const [faction] = me ? factionsOf(me) : [];
  const Icon = room.imported ? Film : room.status === 'lobby' ? Users : Eye;
  const note = me?.standIn && room.status === 'playing' ? 'A bot plays for you' : holdUp(room);
  return (
    <li>
      <Link href={`/r/${room.code}${room.imported ? '/replay' : ''}`} className={styles.row} data-urgent={urgent}>
        {faction ? <Sigil faction={faction} size={34} /> : <Icon size={34} strokeWidth={1.25} />}
        <span className={styles.words}>
          <strong>{headline(room, you)}</strong>
          <small>{details(room)}</small>
          {me && !urgent && note && <small>{note}</small>}
        </span>
        {call && <span className={styles.call}>{call}</span>}
      </Link>
    </li>
  );
}

interface ListProps {
  id: string;
  title: string;
  rows: ReactNode[];
  list: Fetched<{ more: boolean }>;
  page: number;
  onPage(page: number): void;
}

function List({ id, title, rows, list, page, onPage }: ListProps): ReactElement | null {
  const [all, setAll] = useState(false);
  if (rows.length === 0 && page === 0 && !list.error) return null;
  return (
    <section id={id} className={styles.list} aria-label={title}>
      <h2>{title}</h2>
      {list.error && <Notice tone="warning">{list.error.message}</Notice>}
      <ul>{all ? rows : rows.slice(0, FIRST_SHOWN)}</ul>
      {!all && rows.length > FIRST_SHOWN && <Button onClick={() => setAll(true)}>Show more</Button>}
      {all && <Pager page={page} more={list.data?.more} onPage={onPage} />}
    </section>
  );
}

export function MyGamesList(props: Pick<ListProps, 'page' | 'onPage'> & { list: Fetched<MyGames> }): ReactElement {
  const rows = (props.list.data?.rooms ?? [])
    .toSorted((a, b) => Number(b.yourMove) - Number(a.yourMove))
    .map((room) => (
      <Row key={room.code} room={room} you={room.you} {...(room.yourMove && { call: 'Your move', urgent: true })} />
    ));
  return <List id="games" title="My games" rows={rows} {...props} />;
}

/** Leaves out the rooms that are `mine`. */
export function PublicTables({ mine }: { mine: string[] }): ReactElement {
  const [page, setPage] = useState(0);
  const list = useFetched(`/api/tables?page=${page}`, Tables, { everyMs: REFRESH_MS });
  const rows = (list.data?.rooms ?? [])
    .filter(({ code }) => !mine.includes(code))
    .map((room) => {
      const open = room.status === 'lobby' && room.members.length < room.capacity;
      return <Row key={room.code} room={room} call={open ? 'Join' : 'Watch'} />;
    });
  return <List id="tables" title="Public tables" {...{ rows, list, page }} onPage={setPage} />;
}
