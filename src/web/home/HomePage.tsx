import { ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { MyGames } from '../../protocol';
import { Dunes, Wordmark } from '../art';
import { Invitation } from '../learn/Invitation';
import { useFetched } from '../net/use-fetched';
import { FriendsCard } from './FriendsCard';
import styles from './HomePage.module.css';
import { ImportReplay } from './ImportReplay';
import { ReferenceLinks } from './ReferenceLinks';
import { MyGamesList, PublicTables, REFRESH_MS } from './RoomLists';
import { SoloCard } from './SoloCard';
import { useTitle } from './use-title';

/** The list of games is below the fold, so this stands at the top. */
function Due({ codes: [first, ...others] }: { codes: string[] }): ReactElement | null {
  if (!first) return null;
  return others.length === 0 ? (
    <Link href={`/r/${first}`} className={styles.due}>
      Your move <ChevronRight size={20} />
    </Link>
  ) : (
    <a href="#games" className={styles.due}>
      Your move in {others.length + 1} games <ChevronRight size={20} />
    </a>
  );
}

export function HomePage(): ReactElement {
  const [page, setPage] = useState(0);
  const games = useFetched(`/api/games?page=${page}`, MyGames, { everyMs: REFRESH_MS });
  const rooms = games.data?.rooms ?? [];
  const due = rooms.filter((room) => room.yourMove).map((room) => room.code);
  useTitle(due.length > 0 ? 'Your move' : undefined);
  return (
    <div className={styles.page}>
      <header className={styles.hero}>
        <Dunes />
        <h1>
          <Wordmark />
        </h1>
        <p>Six factions, one desert planet, and nobody to trust.</p>
        <small>An online table for the 2019 Dune board game</small>
        <Due codes={due} />
      </header>
      <main className={styles.main}>
        <Invitation />
        <SoloCard />
        <FriendsCard />
        <ReferenceLinks />
        <MyGamesList list={games} page={page} onPage={setPage} />
        <PublicTables mine={rooms.map((room) => room.code)} />
        <ImportReplay />
      </main>
      <footer className={styles.footer}>
        Kanly is an unofficial fan project, with none of the publisher&rsquo;s art or text. It is not connected with or
        endorsed by Gale Force Nine or the owners of Dune.
      </footer>
    </div>
  );
}
