import { type ReactElement, useContext } from 'react';
import { create } from 'zustand';
import type { View } from '../../rules/reference';
import { RoomContext } from '../room/context';
import { Tabs } from '../ui';
import { Answers } from './Answers';
import { Cards } from './Cards';
import { Notes } from './Notes';
import { Purses } from './Purses';
import { Race } from './Race';
import styles from './Tracker.module.css';
import { Traitors } from './Traitors';

const PAGES = { Cards, Traitors, Spice: Purses, Answers, Race, Notes };
type Page = keyof typeof PAGES;

/** It opens again at the page that was last read. */
const usePage = create<{ page: Page }>(() => ({ page: 'Cards' }));

export function Tracker({ view }: { view: View }): ReactElement {
  const state = useContext(RoomContext);
  const writes = Boolean(state?.mine) && !state?.room.lesson;
  const pages = (Object.keys(PAGES) as Page[]).filter((each) => each !== 'Notes' || writes);
  const chosen = usePage(({ page }) => (pages.includes(page) ? page : 'Cards'));
  const Shown = PAGES[chosen];
  return (
    <Tabs
      label="Tracker"
      className={styles.tracker}
      tabs={pages.map((value) => ({ value, label: value }))}
      value={chosen}
      onChange={(page) => usePage.setState({ page })}
    >
      <div className={styles.page}>
        <Shown view={view} />
      </div>
    </Tabs>
  );
}
