import { useId, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import styles from './choices.module.css';

interface TabsProps<Value> {
  label: string;
  tabs: readonly { value: Value; label: ReactNode; badge?: ReactNode }[];
  value: Value;
  onChange: (value: Value) => void;
  className?: string;
  /** The chosen tab's content. It scrolls when the height is limited. */
  children: ReactNode;
}

export function Tabs<Value extends string>(props: TabsProps<Value>): ReactElement {
  const { label, tabs, value, onChange, className = '', children } = props;
  const id = useId();
  const chosen = tabs.findIndex((tab) => tab.value === value);

  function press(event: KeyboardEvent, from: number): void {
    const targets: Record<string, number> = { ArrowRight: from + 1, ArrowLeft: from - 1, Home: 0, End: -1 };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const index = (target + tabs.length) % tabs.length;
    const tab = tabs[index];
    if (tab) onChange(tab.value);
    document.getElementById(`${id}-${index}`)?.focus();
  }

  return (
    <div className={`${styles.tabs} ${className}`}>
      <div className={styles.tabList} role="tablist" aria-label={label}>
        {tabs.map((tab, index) => (
          <button
            key={tab.value}
            id={`${id}-${index}`}
            type="button"
            className={styles.tab}
            role="tab"
            tabIndex={index === Math.max(chosen, 0) ? 0 : -1}
            aria-selected={index === chosen}
            aria-controls={`${id}-panel`}
            onClick={() => onChange(tab.value)}
            onKeyDown={(event) => press(event, index)}
          >
            {tab.label} {tab.badge ? <span className={styles.badge}>{tab.badge}</span> : null}
          </button>
        ))}
      </div>
      <div
        key={value}
        id={`${id}-panel`}
        className={styles.panel}
        role="tabpanel"
        tabIndex={0}
        aria-labelledby={`${id}-${chosen}`}
      >
        {children}
      </div>
    </div>
  );
}
