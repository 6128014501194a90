import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { post } from '../net/http';
import { useRequest } from '../net/use-request';
import { Button, Notice } from '../ui';

export function FirstGameButton({ variant = 'primary' }: { variant?: 'primary' | 'plain' }): ReactElement {
  const [, navigate] = useLocation();
  const { busy, error, run } = useRequest();
  const start = async (): Promise<void> => navigate(`/r/${(await post('/api/first-game', {})).code}`);
  return (
    <>
      <Button variant={variant} disabled={busy} onClick={() => run(start)}>
        Play a first game
      </Button>
      {error && <Notice tone="danger">{error}</Notice>}
    </>
  );
}
