import type { ReactElement } from 'react';
import { Button } from '../ui';
import styles from './lists.module.css';

interface PagerProps {
  page: number;
  more: boolean | undefined;
  onPage(page: number): void;
}

export function Pager({ page, more, onPage }: PagerProps): ReactElement | null {
  if (page === 0 && !more) return null;
  return (
    <div className={styles.pager}>
      <Button disabled={page === 0} onClick={() => onPage(page - 1)}>
        Previous
      </Button>
      Page {page + 1}
      <Button disabled={!more} onClick={() => onPage(page + 1)}>
        Next
      </Button>
    </div>
  );
}
