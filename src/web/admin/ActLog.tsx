import { type ReactElement, useState } from 'react';
import { AdminLog } from '../../protocol';
import { Pager } from '../home/Pager';
import { useFetched } from '../net/use-fetched';
import { WHEN } from '../room/time';
import { Notice } from '../ui';
import styles from './Admin.module.css';
import { useAdminHeaders } from './api';
import { sentenceOf } from './words';

export function ActLog(): ReactElement {
  const [page, setPage] = useState(0);
  const { data, error } = useFetched(`/api/admin/log?page=${page}`, AdminLog, { headers: useAdminHeaders() });
  return (
    <div className={styles.tab}>
      {error && <Notice tone="danger">{error.message}</Notice>}
      <ol className={styles.acts} aria-label="Acts">
        {data?.acts.map((act, index) => (
          <li key={index}>
            <span>{sentenceOf(act)}</span>
            <small>
              {WHEN.format(act.at)} · from {act.address ?? 'the command line'}
            </small>
          </li>
        ))}
      </ol>
      {data?.acts.length === 0 && <p className={styles.empty}>The admin has done nothing yet.</p>}
      <Pager page={page} more={data?.more} onPage={setPage} />
    </div>
  );
}
