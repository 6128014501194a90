// The pieces of Ecaz and Moritani, and what their powers leave with other factions.
import type { ReactElement } from 'react';
import {
  type AmbassadorId,
  areaName,
  type FactionId,
  leader,
  say,
  type TerrorId,
  type View,
} from '../../rules/reference';
import { Spice } from '../art';
import { type Token, TokenIcon } from '../art/Token';
import { RuleLink, Sentence } from '../text';
import { discoveryToken } from '../text/tokens';
import { Facts, LeaderButton, Section } from './parts';
import sheets from './sheets.module.css';
import { TokenButton } from './TokenButton';
import styles from './tokens.module.css';

interface Props {
  view: View;
  faction: FactionId;
}

type Entry = [token: Token, where: string];

function Entries({ entries }: { entries: readonly Entry[] }): ReactElement {
  return (
    <div className={styles.tokens}>
      {entries.map(([token, where], index) => (
        <TokenButton key={index} token={token} note={where} />
      ))}
    </div>
  );
}

function FaceDown({ token, count }: { token: Token; count: number }): ReactElement | null {
  if (count === 0) return null;
  return (
    <p className={styles.pile}>
      {Array.from({ length: count }, (_, index) => (
        <TokenIcon key={index} token={token} />
      ))}
      <span>{count} in the supply</span>
    </p>
  );
}

function Ambassadors({ view }: { view: View }): ReactElement | null {
  if (!view.pieces.ambassadors) return null;
  const { placed, supply, inSupply, used, removed, pool } = view.pieces.ambassadors;
  const all = (ids: readonly AmbassadorId[] | null, where: string): Entry[] =>
    (ids ?? []).map((id) => [{ kind: 'ambassador', id }, where]);
  return (
    <Section title="Ambassadors">
      <Entries
        entries={[
          ...Object.entries(placed).flatMap(([area, id]) => all([id], `In ${areaName(area)}`)),
          ...all(supply, 'In the supply'),
          ...all(
            used.filter((id) => !removed.includes(id)),
            'Used',
          ),
          ...all(removed, 'Out of the game'),
        ]}
      />
      {!supply && <FaceDown token={{ kind: 'ambassador', id: null }} count={inSupply} />}
      {pool && (
        <details className={styles.more}>
          <summary>{pool.length} in the pool</summary>
          <Entries entries={all(pool, 'In the pool')} />
        </details>
      )}
    </Section>
  );
}

function Loyalty({ view }: { view: View }): ReactElement | null {
  const loyal = view.pieces.loyalLeader;
  if (!loyal) return null;
  return (
    <Section title="Loyalty">
      <div className={styles.beside}>
        <LeaderButton id={loyal} note="Loyal" />
        <p className={sheets.quiet}>
          This leader’s Traitor card is out of the game. <RuleLink rule="ECAZ-3" />
        </p>
      </div>
    </Section>
  );
}

function Coalition({ view, faction }: Props): ReactElement | null {
  const { coalition } = view.pieces;
  if (!coalition?.members.includes(faction)) return null;
  const { members, together, target } = coalition;
  const where = together.length > 0 ? `: ${say.list(together.map(say.area))}` : '';
  return (
    <Section title="Occupy">
      <p>
        <Sentence
          text={`${say.factions(members)} hold ${together.length} of the ${target} strongholds that win if held together${where}.`}
        />{' '}
        <RuleLink rule="ECAZ-50" />
      </p>
    </Section>
  );
}

function Terror({ view }: { view: View }): ReactElement | null {
  const { terror, aftermath, extortion, assassinations } = view.pieces;
  if (!terror) return null;
  const entry = (id: TerrorId | null, where: string): Entry => [{ kind: 'terror', id }, where];
  const spent = assassinations?.revealed ?? [];
  return (
    <Section title="Terror">
      <Entries
        entries={[
          ...terror.placed.map(({ token, area }) => entry(token, `In ${areaName(area)}`)),
          ...terror.supply.flatMap((id) => (id ? [entry(id, 'In the supply')] : [])),
          ...terror.revealed.map((id) => entry(id, 'Revealed')),
          ...(aftermath ? [[{ kind: 'aftermath' }, `In ${areaName(aftermath)}`] satisfies Entry] : []),
        ]}
      />
      <FaceDown token={{ kind: 'terror', id: null }} count={terror.supply.filter((id) => !id).length} />
      <Facts
        rows={[
          ['Extortion, due in the Mentat Pause', extortion ? <Spice amount={extortion} /> : null],
          ['Shown to assassinate', spent.length > 0 && <Sentence text={say.list(spent.map(say.leader))} />],
          ['Assassinate Leaders', assassinations?.forfeited && 'Lost, by calling a traitor'],
        ]}
      />
    </Section>
  );
}

function Sightings({ view, faction }: Props): ReactElement | null {
  const seen = view.pieces.traitorsSeen?.filter(({ by, holder }) => by === faction || holder === faction) ?? [];
  if (seen.length === 0) return null;
  return (
    <Section title="Seen by the Harkonnen Ambassador">
      <Facts
        rows={seen.map(({ turn, by, holder, leader: id }) => [
          `Turn ${turn}`,
          <Sentence text={`${say.faction(by)} saw that ${say.faction(holder)} held ${say.leader(id)}.`} />,
        ])}
      />
    </Section>
  );
}

export function HousePieces({ view, faction }: Props): ReactElement {
  const thopter = view.pieces.ornithopterToken;
  return (
    <>
      {faction === 'ecaz' && <Ambassadors view={view} />}
      {faction === 'ecaz' && <Loyalty view={view} />}
      <Coalition view={view} faction={faction} />
      {faction === 'moritani' && <Terror view={view} />}
      <Sightings view={view} faction={faction} />
      {thopter?.holder === faction && (
        <Section title="Discovery">
          <TokenButton token={discoveryToken('ornithopter-token')} note={thopter.readied ? 'Readied' : 'Kept'} />
        </Section>
      )}
    </>
  );
}

/** The leader who belongs to nobody for good. */
export function Duke({ view }: { view: View }): ReactElement | null {
  const duke = view.leaders.find(({ id }) => leader(id).sharedBy);
  if (!duke) return null;
  const { id, dead, holder } = duke;
  const service = view.pieces.dukeService;
  const terms = service?.to !== holder ? '' : ` for one battle${service.until === 'turn' ? ' in this turn' : ''}`;
  const status = dead
    ? 'In the Tanks.'
    : holder
      ? `With ${say.faction(holder)}${terms}.`
      : 'Set aside, held by nobody.';
  return (
    <Section title={leader(id).name}>
      <div className={styles.beside}>
        <LeaderButton id={id} dead={dead} />
        <p className={sheets.quiet}>
          <Sentence text={status} /> He is never a traitor. <RuleLink rule="ECAZ-52" />
        </p>
      </div>
    </Section>
  );
}
