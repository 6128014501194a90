import { type ReactElement, useEffect, useRef } from 'react';
import styles from './form.module.css';

/** Whenever `after` takes a new value, scrolls the fields before this point clear of the form's footer. */
export function Reveal({ after, tall }: { after: string; tall?: boolean }): ReactElement {
  const mark = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (after) mark.current?.scrollIntoView({ block: 'nearest' });
  }, [after]);
  return <div ref={mark} className={styles.mark} data-tall={tall || undefined} />;
}
