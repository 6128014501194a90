import { LineSheet } from '../why/LineSheet';
import { CardUses } from '../why/Uses';
import { ArrowLeft } from 'lucide-react';
import { lazy, type ReactElement, type ReactNode, Suspense, useEffect, useMemo } from 'react';
import type { Room } from '../../protocol';
import {
  areaName,
  AUDITOR,
  CARDS,
  copiesOf,
  FACTION_INFO,
  FACTION_NAMES,
  leader,
  type LeaderId,
  type LogLine,
  RICHESE_CARDS,
  say,
  type View,
  worldPlace,
} from '../../rules/reference';
import { LeaderDisc, Sigil } from '../art';
import { BattleReportView } from '../battle/BattleReportView';
import { ReferenceDialog } from '../reference/lazy';
import { closeTop } from '../reference/reading';
import { RuleLink, Sentence } from '../text';
import { closeLookup, lookBack, type Subject, useLookup } from '../text/lookup';
import { RuleText } from '../text/RuleText';
import { textOf } from '../text/tokens';
import { Button, Dialog } from '../ui';
import { completed } from './BattleResult';
import { FactionList } from './Factions';
import { FactionSheet } from './FactionSheet';
import { factionOf, myCall, traitorsOf } from './facts';
import { Log } from './Log';
import { MySheet } from './Mine';
import { NexusCardSheet } from './NexusCards';
import { CardFace, Facts } from './parts';
import { PowerEntry } from './Powers';
import styles from './sheets.module.css';
import { TableSheet } from './TableSheet';
import { TokenSheet } from './TokenSheet';
import { WorldSheet } from './WorldSheet';

const Tracker = lazy(async () => ({ default: (await import('../tracker/Tracker')).Tracker }));

interface Props {
  view: View;
  room: Room;
  log: LogLine[];
  /** The first line that I missed. */
  unread?: number;
}

function LeaderSheet({ view, id }: { view: View; id: LeaderId }): ReactElement {
  const { faction, mirrors, sharedBy } = leader(id);
  const status = view.leaders.find((each) => each.id === id);
  const betrays = view.factions.filter((each) => traitorsOf(view, each).includes(id));
  const dancer = view.pieces.faceDancers?.find((each) => each.leader === id);
  const passed = factionOf(view, view.seat)?.secrets?.passedTraitors.includes(id);
  const skill = view.pieces.skills?.find((each) => each.leader === id)?.id;
  const duties = FACTION_INFO[faction].advantages.filter((each) => id === AUDITOR && each.id.startsWith('audit'));
  return (
    <div className={styles.centred}>
      <LeaderDisc id={id} dead={status?.dead} skill={skill} size={168} />
      <Facts
        rows={[
          ['Faction', <Sentence text={say.faction(faction)} />],
          ['Strength', mirrors ? 'That of the opposing leader' : leader(id).strength],
          ['Status', status && (status.dead ? 'In the Tanks' : status.holder ? 'Alive' : 'Set aside')],
          ['Ghola of', status?.gholaOf && <Sentence text={say.faction(status.gholaOf)} />],
          [
            'Held by',
            status?.holder && (sharedBy || status.holder !== (status.gholaOf ?? faction)) && (
              <Sentence text={say.faction(status.holder)} />
            ),
          ],
          ['Times killed', status?.deaths || null],
          ['Fought this turn', status?.foughtIn && <Sentence text={say.inArea(status.foughtIn)} />],
          ['Traitor for', betrays.length > 0 && <Sentence text={say.factions(betrays.map((each) => each.id))} />],
          ['Face Dancer', dancer && (dancer.revealed ? 'Revealed' : 'Not yet revealed')],
          ['Traitor card', passed && 'You passed over it'],
          ['Loyalty', view.pieces.loyalLeader === id && 'The Traitor card is out of the game'],
        ]}
      />
      {skill && <PowerEntry view={view} power={{ kind: 'skill', id: skill }} />}
      {duties.map(({ text, rule }) => (
        <p key={rule} className={styles.quiet}>
          {text} <RuleLink rule={rule} />
        </p>
      ))}
    </div>
  );
}

/** Null where the game adds nothing to what the reference says. */
function pageOf(subject: Subject, { view, room, log, unread }: Props): [title: ReactNode, body: ReactNode] | null {
  switch (subject.kind) {
    case 'card': {
      const { name, rule } = CARDS[subject.id];
      if (copiesOf(view.setup, subject.id) === 0) return null;
      return [
        name,
        <div className={styles.centred}>
          <CardFace id={subject.id} size="large" />
          <CardUses view={view} card={subject.id} />
          <p className={styles.quiet}>
            {RICHESE_CARDS.includes(subject.id) ? 'A Richese card' : `${copiesOf(view.setup, subject.id)} in the deck`}{' '}
            · <RuleLink rule={rule} />
          </p>
        </div>,
      ];
    }
    case 'faction': {
      const faction = factionOf(view, subject.id);
      if (!faction) return null;
      return [
        <span className={styles.title}>
          <Sigil faction={subject.id} size={34} /> {FACTION_NAMES[subject.id]}
        </span>,
        <FactionSheet view={view} room={room} faction={faction} />,
      ];
    }
    case 'leader':
      return [leader(subject.id).name, <LeaderSheet view={view} id={subject.id} />];
    case 'token':
      return [textOf(subject.token).name, <TokenSheet token={subject.token} />];
    case 'world':
      if (!view.pieces.homeworlds?.some(({ id }) => id === subject.id)) return null;
      return [areaName(worldPlace(subject.id)), <WorldSheet view={view} id={subject.id} />];
    case 'nexus-card':
      return [`${FACTION_NAMES[subject.id]} Nexus card`, <NexusCardSheet view={view} card={subject.id} />];
    case 'skill':
    case 'stronghold':
      return [
        subject.kind === 'skill' ? 'Leader Skill' : 'Stronghold Card',
        <PowerEntry view={view} power={subject} />,
      ];
    case 'spice-card':
    case 'tech-token':
    case 'no-field':
    case 'inflation':
    case 'reference':
      return null;
    case 'rule':
      return [`Rule ${subject.id}`, <RuleText id={subject.id} />];
    case 'line':
      return ['Why', <LineSheet line={subject.line} />];
    case 'battle':
      return [`Battle of turn ${subject.report.turn}`, <BattleReportView report={completed(log, subject.report)} />];
    case 'mine': {
      const me = factionOf(view, view.seat);
      return ['Behind your shield', me && <MySheet view={view} me={me} />];
    }
    case 'factions':
      return ['Factions', <FactionList view={view} room={room} />];
    case 'table':
      return ['The table', <TableSheet view={view} />];
    case 'tracker':
      return [
        'Tracker',
        <Suspense>
          <Tracker view={view} />
        </Suspense>,
      ];
    case 'log':
      return [
        'Log',
        <div className={styles.log}>
          <Log log={log} unread={unread} startAtUnread />
        </div>,
      ];
  }
}

/** The dialog in which cards, leaders, factions, rules and records are read. */
export function Lookup(props: Props): ReactElement {
  const trail = useLookup((state) => state.trail);
  useEffect(() => closeLookup, []);
  const called = myCall(props.view) !== null;
  const { setup } = props.view;
  const scope = useMemo(
    () => ({ rules: setup.rules, factions: setup.seats.map(({ faction }) => faction), modules: setup.modules ?? [] }),
    [setup],
  );
  // One dialog for each step, so that going back finds the earlier page scrolled as it was left.
  return (
    <>
      {trail.map((subject, index) => {
        const page = pageOf(subject, props);
        const actions = (index > 0 || called) && (
          <>
            {index > 0 && (
              <Button onClick={lookBack}>
                <ArrowLeft aria-hidden /> Back
              </Button>
            )}
            {called && (
              <Button variant="primary" onClick={closeLookup}>
                Go to your decision
              </Button>
            )}
          </>
        );
        if (!page) return <ReferenceDialog key={index} {...{ subject, scope, actions }} />;
        const [title, body] = page;
        return (
          <Dialog key={index} title={title} onClose={closeTop} actions={actions}>
            {body}
          </Dialog>
        );
      })}
    </>
  );
}
