import type { ReactElement } from 'react';
import { type FactionId, type LeaderId, possibleTraitors, say, type View, without } from '../../rules/reference';
import { factionOf, faceDancersOf } from '../table/facts';
import { Facts, Section } from '../table/parts';
import { Sentence } from '../text';
import { Entry, Fold, rivalsOf } from './parts';
import styles from './Tracker.module.css';

function listed(ids: readonly LeaderId[]): ReactElement | false {
  return ids.length > 0 && <Sentence text={ids.map(say.leader).join(', ')} />;
}

/** Who may hold the card of one of my leaders. */
function standingOf(view: View, id: LeaderId): [tone: string, text: string] {
  const { held } = view.tracker.traitors;
  const rivals = rivalsOf(view).map((each) => each.id);
  const holder = rivals.find((each) => held[each]?.known.includes(id));
  if (holder) return ['danger', `Held by ${say.faction(holder)}`];
  const suspects = rivals.filter((each) => possibleTraitors(view, each).includes(id));
  if (suspects.length === 0) return ['safe', 'Safe'];
  const silent = suspects.filter((each) => held[each]?.spared.some(({ leader }) => leader === id));
  const cleared = without(rivals, suspects);
  const anyone = cleared.length > 0 ? `any rival but ${say.factions(cleared)}` : 'any rival';
  const who = cleared.length < suspects.length ? anyone : say.factions(suspects).replace(' and ', ' or ');
  return ['', `May be held by ${who}${silent.length > 0 ? `. Not called by ${say.factions(silent)}` : ''}`];
}

function MyLeaders({ view }: { view: View }): ReactElement {
  const mine = view.leaders.filter(({ holder }) => holder === view.seat);
  const rows = mine.map(({ id }) => {
    const [tone, text] = standingOf(view, id);
    return (
      <li key={id} data-tone={tone}>
        <Sentence text={say.leader(id)} />
        <Sentence text={text} />
      </li>
    );
  });
  return (
    <Section title="Your leaders">
      <ul className={styles.rows}>{rows}</ul>
      <Facts
        rows={[
          ['You hold', view.seat && listed(view.tracker.traitors.held[view.seat]?.known ?? [])],
          ['You passed over', listed(factionOf(view, view.seat)?.secrets?.passedTraitors ?? [])],
        ]}
      />
    </Section>
  );
}

function Held({ view, faction }: { view: View; faction: FactionId }): ReactElement | null {
  const notes = view.tracker.traitors.held[faction];
  if (!notes) return null;
  const { count, known, spared } = notes;
  const noun = faceDancersOf(view, faction).length > 0 ? 'Face Dancer' : 'traitor';
  const possible = possibleTraitors(view, faction);
  const silent = spared.filter(({ leader }) => possible.includes(leader));
  return (
    <Entry members={[faction]} aside={`${known.length} of ${say.count(count, noun)} known`}>
      {known.length > 0 && <p>Holds {listed(known)}</p>}
      {silent.length > 0 && (
        <p>
          <Sentence
            text={`Did not call ${say.list(silent.map(({ leader, turn }) => `${say.leader(leader)} (turn ${turn})`))}`}
          />
        </p>
      )}
      {possible.length > 0 && (
        <Fold title={`${count - known.length} unknown, out of ${possible.length} possible`}>
          <p>{listed(possible)}</p>
        </Fold>
      )}
    </Entry>
  );
}

export function Traitors({ view }: { view: View }): ReactElement {
  if (view.turn === 0) return <p className={styles.quiet}>This fills in once set-up is over.</p>;
  return (
    <>
      {view.seat && <MyLeaders view={view} />}
      {rivalsOf(view).map(({ id }) => (
        <Held key={id} view={view} faction={id} />
      ))}
      <p className={styles.quiet}>A leader who was not called is only a hint, as a faction may keep silent.</p>
    </>
  );
}
