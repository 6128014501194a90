import { type ReactElement, useEffect, useRef } from 'react';
import styles from './form.module.css';

/** Whenever `after` takes a new value, scrolls the fields before this point clear of the form's footer. */
export function Reveal({ after }: { after: string }): ReactElement {
  const mark = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!after || !mark.current) return;
    const footer = mark.current.closest(`.${styles.form}`)?.querySelector(`.${styles.footer}`);
    mark.current.style.scrollMarginBottom = `${footer?.clientHeight ?? 0}px`;
    mark.current.scrollIntoView({ block: 'nearest' });
  }, [after]);
  return <div ref={mark} className={styles.mark} />;
}
