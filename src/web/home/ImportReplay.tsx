import { Upload } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { useLocation } from 'wouter';
import { importReplay } from '../net/http';
import { useRequest } from '../net/use-request';
import { Button, Notice } from '../ui';
import styles from './lists.module.css';

export function ImportReplay(): ReactElement {
  const [, navigate] = useLocation();
  const input = useRef<HTMLInputElement>(null);
  const { busy, error, run, dismiss } = useRequest();
  return (
    <div className={styles.import}>
      <Button disabled={busy} onClick={() => input.current?.click()}>
        <Upload /> {busy ? 'Reading the game…' : 'Open a game file'}
      </Button>
      <input
        ref={input}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) run(async () => navigate(`/r/${await importReplay(file)}/replay`));
          // Or choosing the same file again would go unnoticed.
          target.value = '';
        }}
      />
      {error && (
        <Notice tone="danger" onDismiss={dismiss}>
          {error}
        </Notice>
      )}
    </div>
  );
}
