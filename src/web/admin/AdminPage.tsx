import { DatabaseBackup, LogOut } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { AdminLog, Backup } from '../../protocol';
import { Wordmark } from '../art';
import { InlineForm } from '../home/InlineForm';
import { MessagePage } from '../home/MessagePage';
import { useTitle } from '../home/use-title';
import { get, postOnce } from '../net/http';
import { useRequest } from '../net/use-request';
import { Refusal } from '../room/parts';
import { Button, IconButton, Notice, Tabs } from '../ui';
import { ActLog } from './ActLog';
import styles from './Admin.module.css';
import { AdminContext, headersFor, keepKey, keptKey } from './api';
import { RoomSearch } from './RoomSearch';
import { sizeText } from './words';

const TABS = [
  { value: 'rooms', label: 'Rooms' },
  { value: 'log', label: 'Log' },
];

function SignIn({ onKey }: { onKey(key: string): void }): ReactElement {
  const [key, setKey] = useState('');
  const { busy, error, run } = useRequest();
  async function check(): Promise<void> {
    if (!key.trim()) throw new Error('Paste the key first.');
    await get('/api/admin/log', AdminLog, headersFor(key));
    onKey(key);
  }
  return (
    <MessagePage title="Admin">
      <p>
        The server printed the key at its first start. The command <code>kanly admin-key</code> makes a new one.
      </p>
      <InlineForm
        action="Sign in"
        primary
        busy={busy}
        onSubmit={() => run(check)}
        field={{ label: 'Admin key', type: 'password', value: key, error: error ?? undefined, onChange: setKey }}
      />
    </MessagePage>
  );
}

function Office({ adminKey, onSignOut }: { adminKey: string; onSignOut(): void }): ReactElement {
  const headers = useMemo(() => headersFor(adminKey), [adminKey]);
  const [tab, setTab] = useState('rooms');
  const [backup, setBackup] = useState<Backup>();
  const request = useRequest();
  const backUp = async (): Promise<void> => setBackup(await postOnce('/api/admin/backup', Backup, '{}', headers));
  useTitle('Admin');
  return (
    <AdminContext value={headers}>
      <main className={styles.page}>
        <header className={styles.header}>
          <Link href="/" aria-label="Kanly front page">
            <Wordmark size="1.2rem" />
          </Link>
          <h1>Admin</h1>
          <Button disabled={request.busy} onClick={() => request.run(backUp)}>
            <DatabaseBackup /> Back up
          </Button>
          <IconButton label="Sign out" onClick={onSignOut}>
            <LogOut />
          </IconButton>
        </header>
        <Refusal of={request} />
        {backup && (
          <Notice tone="success" onDismiss={() => setBackup(undefined)}>
            Saved in the server’s data folder as <code>{backup.file}</code> ({sizeText(backup.bytes)}).
          </Notice>
        )}
        <Tabs label="Admin" tabs={TABS} value={tab} onChange={setTab}>
          {tab === 'rooms' ? <RoomSearch /> : <ActLog key={backup?.file} />}
        </Tabs>
      </main>
    </AdminContext>
  );
}

export function AdminPage(): ReactElement {
  const [key, setKey] = useState(keptKey);
  function change(next: string | null): void {
    keepKey(next);
    setKey(next);
  }
  return key === null ? <SignIn onKey={change} /> : <Office adminKey={key} onSignOut={() => change(null)} />;
}
