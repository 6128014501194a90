import { useEffect, useRef, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { Room } from '../../protocol';
import { FACTION_NAMES, type FactionView, type Result, say, type View } from '../../rules/reference';
import { Dunes, factionColours, Sigil, Spice } from '../art';
import { Charts } from '../ending/Charts';
import { hiddenPieces } from '../ending/hidden';
import { Rematch } from '../ending/Rematch';
import { SeedCheck } from '../ending/SeedCheck';
import { CopyField } from '../lobby/CopyLink';
import { lookUp, RuleLink, Sentence } from '../text';
import { Button } from '../ui';
import { Discoveries } from './Discoveries';
import { faceDancersOf, myFactions, playerName, strongholdNames } from './facts';
import { Facts, noteRows } from './parts';
import { Seed } from './TableSheet';
import styles from './Victory.module.css';

interface Props {
  view: View;
  room: Room;
  result: Result;
  onBoard: () => void;
}

function Revealed({ view, room, result, faction }: Omit<Props, 'onBoard'> & { faction: FactionView }): ReactElement {
  const { id, spice, secrets, ally } = faction;
  const dancers = faceDancersOf(view, id).flatMap(({ leader, revealed }) =>
    leader ? `${say.leader(leader)}${revealed ? ' (revealed)' : ''}` : [],
  );
  const listed = (items: string[]): ReactElement => <Sentence text={items.join(', ') || 'None'} />;
  return (
    <li style={factionColours(id)} data-winner={result.winners.includes(id) || undefined}>
      <h3>
        <Sigil faction={id} size={28} /> {FACTION_NAMES[id]} <small>{playerName(room, id)}</small>
        {spice !== null && <Spice amount={spice} />}
      </h3>
      <Facts
        rows={[
          ['Strongholds', listed(strongholdNames(faction))],
          ['Ally', ally && listed([say.faction(ally)])],
          ['Cards', secrets && listed(secrets.hand.map(say.card))],
          dancers.length > 0
            ? ['Face Dancers', listed(dancers)]
            : ['Traitors', secrets && listed(secrets.traitors.map(say.leader))],
          ['Pledged', secrets?.pledge ? <Spice amount={secrets.pledge} /> : null],
          ...hiddenPieces(view, id).map(([label, text]): [string, ReactElement] => [label, <Sentence text={text} />]),
          ...noteRows(view.notes.filter((each) => each.faction === id)),
        ]}
      />
    </li>
  );
}

export function Victory({ view, room, result, onBoard }: Props): ReactElement {
  const { winners, reason, rule } = result;
  const mine = myFactions(view, room);
  const won = mine.some((each) => winners.includes(each));
  const verdict = mine.length === 0 ? 'The game is over' : won ? 'You win' : 'You lose';
  const ranked = view.factions.toSorted(
    (a, b) =>
      Number(winners.includes(b.id)) - Number(winners.includes(a.id)) ||
      strongholdNames(b).length - strongholdNames(a).length,
  );
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <section className={styles.victory} aria-label="The result" data-victory data-won={won || undefined}>
      <div className={styles.hero}>
        <div className={styles.sky}>
          <Dunes worm={false} />
        </div>
        <div className={styles.sigils}>
          {winners.map((id) => (
            <Sigil key={id} faction={id} size={84} />
          ))}
        </div>
        <h2 ref={heading} tabIndex={-1}>
          {verdict}
        </h2>
        <p className={styles.winners}>
          {winners.length > 0 ? `Arrakis falls to ${say.list(winners.map((id) => FACTION_NAMES[id]))}` : 'Nobody wins'}{' '}
          on turn {view.turn}
        </p>
        <p className={styles.reason}>
          <Sentence text={reason} /> <RuleLink rule={rule} />
        </p>
        <Rematch />
        <div className={styles.ways}>
          <Button onClick={onBoard}>Final board</Button>
          <Button onClick={() => lookUp({ kind: 'log' })}>Full log</Button>
          <Link href={`/r/${room.code}/replay`} className={styles.home}>
            Replay
          </Link>
          <Link href="/" className={styles.home}>
            Home
          </Link>
        </div>
      </div>
      <div className={styles.secrets}>
        <h2>Behind the shields</h2>
        <ul>
          {ranked.map((faction) => (
            <Revealed key={faction.id} view={view} room={room} result={result} faction={faction} />
          ))}
        </ul>
        <Discoveries view={view} />
        <Charts view={view} />
        <h2>Fair shuffles</h2>
        <SeedCheck view={view} code={room.code} />
        <Seed view={view} />
        <h2>Share this game</h2>
        <CopyField label="Link to the result and replay" value={`${location.origin}/r/${room.code}`} />
      </div>
    </section>
  );
}
