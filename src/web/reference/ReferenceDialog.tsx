import type { ReactElement, ReactNode } from 'react';
import {
  type AdvantageInfo,
  areaName,
  AUDITOR,
  blowOf,
  type CardId,
  CARDS,
  copiesOf,
  FACTION_INFO,
  FACTION_NAMES,
  leader,
  type LeaderId,
  MODULES,
  NO_FIELD_TOKENS,
  RICHESE_CARDS,
  SANDTROUT,
  say,
  SKILLS,
  type SpiceCard,
  STRONGHOLD_CARDS,
  TECH_TOKENS,
  worldPlace,
  WORLDS,
} from '../../rules/reference';
import { InflationToken, LeaderDisc, NoField, PowerCard, TechToken } from '../art';
import { NexusCard } from '../art/NexusCard';
import { Planet } from '../art/Planet';
import { NexusEffects } from '../table/NexusCards';
import { CardFace, Facts } from '../table/parts';
import sheets from '../table/sheets.module.css';
import { specialText, SpiceCardFace, spiceCardName } from '../table/SpiceCards';
import { TokenSheet } from '../table/TokenSheet';
import { WorldEffects } from '../table/WorldSheet';
import { RuleLink, Sentence } from '../text';
import type { Subject } from '../text/lookup';
import { RuleText } from '../text/RuleText';
import { textOf } from '../text/tokens';
import { Dialog } from '../ui';
import { FactionBrief } from './FactionBrief';
import { closeTop, useReading } from './reading';
import { Reference } from './Reference';
import styles from './reference.module.css';
import { EVERYTHING, type Scope, scopeQuery } from './scope';

function Enlarged({ children, notes }: { children: ReactNode; notes: { text: string; rule: string }[] }): ReactElement {
  return (
    <div className={sheets.centred}>
      {children}
      {notes.map(({ text, rule }) => (
        <p key={rule}>
          <Sentence text={text} /> <RuleLink rule={rule} />
        </p>
      ))}
    </div>
  );
}

function advantages(faction: 'choam' | 'richese', ...ids: string[]): AdvantageInfo[] {
  return FACTION_INFO[faction].advantages.filter(({ id }) => ids.includes(id));
}

function sourceOf(card: CardId, scope: Scope | null): string {
  if (RICHESE_CARDS.includes(card)) return 'A Richese card.';
  const copies = copiesOf({ modules: scope?.modules ?? [], seats: [] }, card);
  if (copies > 0) return `${copies} in the ${scope ? 'deck' : 'base deck'}.`;
  const box = EVERYTHING.modules.find((id) => copiesOf({ modules: [id], seats: [] }, card) > 0);
  return box ? `One of the ${MODULES[box].name}.` : '';
}

function spiceCardNote(card: SpiceCard): { text: string; rule: string } {
  const [special, blow] = [specialText(card), blowOf(card)];
  if (special) return { text: special[0].charAt(0).toUpperCase() + special[0].slice(1), rule: special[1] };
  if (card === SANDTROUT) return MODULES.sandtrout;
  if (!blow)
    return {
      text: 'From turn 2 a worm devours the spice and forces where spice last blew, and a Nexus follows.',
      rule: 'BLOW-5',
    };
  return {
    text: `${say.spice(blow.amount)} blows in sector ${blow.sector} of ${say.area(blow.territory)}, unless the storm is there.`,
    rule: 'BLOW-2',
  };
}

function LeaderCard({ id }: { id: LeaderId }): ReactElement {
  const { faction, strength, mirrors, sixth, sharedBy } = leader(id);
  return (
    <Enlarged notes={id === AUDITOR ? advantages('choam', 'auditor', 'audit') : []}>
      <LeaderDisc id={id} size={168} />
      <Facts
        rows={[
          ['Faction', <Sentence text={say.factions([...(sharedBy ?? [faction])])} />],
          ['Strength', mirrors ? 'That of the opposing leader' : strength],
          ['Traitor card', sharedBy && 'None'],
          ['Plays in', sixth && 'The Advanced game'],
        ]}
      />
    </Enlarged>
  );
}

function TableReference({ scope }: { scope: Scope | null }): ReactElement {
  const place = useReading((state) => state.place);
  return (
    <div className={styles.framed}>
      <Reference scope={scope} place={place} onPlace={(next) => useReading.setState({ place: next })} />
      <p className={styles.elsewhere}>
        In a new tab:
        <a href={`/rules/${place}${scopeQuery(scope)}`} target="_blank">
          This page
        </a>
        <a href="/battle" target="_blank">
          Battle calculator
        </a>
      </p>
    </div>
  );
}

function pageOf(subject: Subject, scope: Scope | null): [title: string, body: ReactNode] | null {
  switch (subject.kind) {
    case 'reference':
      return ['Reference', <TableReference scope={scope} />];
    case 'rule':
      return [`Rule ${subject.id}`, <RuleText id={subject.id} />];
    case 'faction':
      return [FACTION_NAMES[subject.id], <FactionBrief id={subject.id} scope={scope ?? EVERYTHING} />];
    case 'card':
      return [
        CARDS[subject.id].name,
        <Enlarged notes={[{ text: sourceOf(subject.id, scope), rule: CARDS[subject.id].rule }]}>
          <CardFace id={subject.id} size="large" />
        </Enlarged>,
      ];
    case 'leader':
      return [leader(subject.id).name, <LeaderCard id={subject.id} />];
    case 'token':
      return [textOf(subject.token).name, <TokenSheet token={subject.token} />];
    case 'world': {
      const { native, rule } = WORLDS[subject.id];
      return [
        areaName(worldPlace(subject.id)),
        <Enlarged notes={[{ text: `Home of ${say.faction(native)}.`, rule }]}>
          <Planet id={subject.id} size={96} />
          <WorldEffects id={subject.id} />
        </Enlarged>,
      ];
    }
    case 'nexus-card':
      return [
        `${FACTION_NAMES[subject.id]} Nexus card`,
        <Enlarged notes={[]}>
          <NexusCard card={subject.id} width={84} />
          <NexusEffects card={subject.id} />
        </Enlarged>,
      ];
    case 'skill':
    case 'stronghold': {
      const { rule } = subject.kind === 'skill' ? SKILLS[subject.id] : STRONGHOLD_CARDS[subject.id];
      return [
        subject.kind === 'skill' ? 'Leader Skill' : 'Stronghold Card',
        <Enlarged notes={[{ text: '', rule }]}>
          <PowerCard {...subject} />
        </Enlarged>,
      ];
    }
    case 'spice-card':
      return [
        spiceCardName(subject.id),
        <Enlarged notes={[spiceCardNote(subject.id)]}>
          <SpiceCardFace card={subject.id} size="large" />
        </Enlarged>,
      ];
    case 'tech-token':
      return [
        TECH_TOKENS[subject.id].name,
        <Enlarged notes={[TECH_TOKENS[subject.id], MODULES['tech-tokens']]}>
          <TechToken id={subject.id} size={120} />
        </Enlarged>,
      ];
    case 'no-field':
      return [
        'No-Field tokens',
        <Enlarged notes={advantages('richese', 'no-field', 'hidden-forces')}>
          <div className={sheets.pieces}>
            {NO_FIELD_TOKENS.map((value) => (
              <NoField key={value} value={value} size={84} label={`The ${value}`} />
            ))}
          </div>
        </Enlarged>,
      ];
    case 'inflation':
      return [
        'Inflation',
        <Enlarged notes={advantages('choam', 'inflation')}>
          <div className={sheets.pieces}>
            <InflationToken side="double" size={96} label="Double" />
            <InflationToken side="cancel" size={96} label="Cancel" />
          </div>
        </Enlarged>,
      ];
    default:
      return null;
  }
}

export function ReferenceDialog(props: {
  subject: Subject;
  scope: Scope | null;
  actions?: ReactNode;
}): ReactElement | null {
  const page = pageOf(props.subject, props.scope);
  return (
    page && (
      <Dialog title={page[0]} onClose={closeTop} actions={props.actions} wide={props.subject.kind === 'reference'}>
        {page[1]}
      </Dialog>
    )
  );
}
