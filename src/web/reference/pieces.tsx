// Every card, leader, token and world, in the order of the gallery.
import type { ReactNode } from 'react';
import {
  type AmbassadorId,
  AMBASSADORS,
  areaName,
  CARD_IDS,
  CARDS,
  copiesOf,
  DISCOVERY_IDS,
  FACTION_IDS,
  FACTION_NAMES,
  HERO_TRAITOR,
  LEADERS,
  MODULE_IDS,
  MODULES,
  NEXUS_MODES,
  nexusEffects,
  NO_FIELD_TOKENS,
  SKILL_IDS,
  SKILLS,
  spiceDeck,
  STRONGHOLD_CARD_IDS,
  STRONGHOLD_CARDS,
  TECH_TOKEN_IDS,
  TECH_TOKENS,
  TERROR_IDS,
  WORLD_IDS,
  worldPlace,
  WORLDS,
} from '../../rules/reference';
import { InflationToken, LeaderDisc, NoField, PowerBadge, TechToken } from '../art';
import { NexusCard } from '../art/NexusCard';
import { Planet } from '../art/Planet';
import { type Token, TokenIcon } from '../art/Token';
import { CardFace } from '../decide/pieces';
import { SpiceCardFace, spiceCardName } from '../table/SpiceCards';
import type { Subject } from '../text/lookup';
import { discoveryToken, textOf } from '../text/tokens';
import { meets, type Scope } from './scope';

export interface Piece {
  group: string;
  name: string;
  /** What a search looks through, beside the name. */
  text: string;
  subject: Subject;
  picture: ReactNode;
  /** The picture shows the name. */
  named?: true;
  inPlay(scope: Scope): boolean;
}

const SIZE = 56;

const needs =
  (...need: NonNullable<Parameters<typeof meets>[1]>): Piece['inPlay'] =>
  (scope) =>
    meets(scope, need);

function tokenPiece(group: string, token: Token, inPlay: Piece['inPlay']): Piece {
  const { name, text } = textOf(token);
  return {
    group,
    name,
    text,
    subject: { kind: 'token', token },
    picture: <TokenIcon token={token} size={SIZE} />,
    inPlay,
  };
}

export const PIECES: Piece[] = [
  ...CARD_IDS.map((id): Piece => ({
    group: 'Treachery cards',
    name: CARDS[id].name,
    text: `${CARDS[id].subtitle ?? CARDS[id].type} ${CARDS[id].text}`,
    subject: { kind: 'card', id },
    picture: <CardFace card={id} />,
    named: true,
    inPlay: ({ modules, factions }) => copiesOf({ modules, seats: factions.map((faction) => ({ faction })) }, id) > 0,
  })),
  ...LEADERS.map(({ id, name, faction, sixth, sharedBy = [faction] }): Piece => ({
    group: 'Leaders',
    name,
    text: FACTION_NAMES[faction],
    subject: { kind: 'leader', id },
    picture: <LeaderDisc id={id} size={SIZE} />,
    named: true,
    inPlay: (scope) => meets(scope, sharedBy) && !(sixth && scope.rules === 'basic'),
  })),
  {
    group: 'Leaders',
    name: MODULES['cheap-hero-traitor'].name,
    text: MODULES['cheap-hero-traitor'].text,
    subject: { kind: 'rule', id: MODULES['cheap-hero-traitor'].rule },
    picture: <LeaderDisc id={HERO_TRAITOR} size={SIZE} traitor />,
    named: true,
    inPlay: needs('cheap-hero-traitor'),
  },
  ...[...new Set(spiceDeck({ modules: MODULE_IDS }))].map((id): Piece => ({
    group: 'Spice cards',
    name: spiceCardName(id),
    text: '',
    subject: { kind: 'spice-card', id },
    picture: <SpiceCardFace card={id} />,
    named: true,
    inPlay: (scope) => spiceDeck(scope).includes(id),
  })),
  ...SKILL_IDS.map((id): Piece => ({
    group: 'Leader Skills',
    name: SKILLS[id].name,
    text: `${SKILLS[id].upper} ${SKILLS[id].lower}`,
    subject: { kind: 'skill', id },
    picture: <PowerBadge kind="skill" id={id} size={SIZE} />,
    inPlay: needs('leader-skills'),
  })),
  ...STRONGHOLD_CARD_IDS.map((id): Piece => ({
    group: 'Stronghold Cards',
    name: STRONGHOLD_CARDS[id].name,
    text: STRONGHOLD_CARDS[id].text,
    subject: { kind: 'stronghold', id },
    picture: <PowerBadge kind="stronghold" id={id} size={SIZE} />,
    inPlay: (scope) =>
      meets(scope, ['stronghold-cards']) && (id !== 'hidden-mobile-stronghold' || meets(scope, ['ixians'])),
  })),
  ...FACTION_IDS.map((id): Piece => ({
    group: 'Nexus cards',
    name: FACTION_NAMES[id],
    text: NEXUS_MODES.flatMap((mode) => nexusEffects(id, mode).map(({ text }) => text)).join(' '),
    subject: { kind: 'nexus-card', id },
    picture: <NexusCard card={id} width={SIZE} label={null} />,
    inPlay: needs('nexus-cards'),
  })),
  ...WORLD_IDS.map((id): Piece => {
    const { native, advanced, high, low, occupied } = WORLDS[id];
    return {
      group: 'Homeworlds',
      name: areaName(worldPlace(id)),
      text: `${high} ${low} ${occupied}`,
      subject: { kind: 'world', id },
      picture: <Planet id={id} size={SIZE} />,
      inPlay: (scope) =>
        meets(scope, ['homeworlds']) && meets(scope, [native]) && !(advanced && scope.rules === 'basic'),
    };
  }),
  ...(Object.keys(AMBASSADORS) as AmbassadorId[]).map((id) =>
    tokenPiece('Ambassadors', { kind: 'ambassador', id }, needs('ecaz')),
  ),
  ...TERROR_IDS.map((id) => tokenPiece('Terror tokens', { kind: 'terror', id }, needs('moritani'))),
  ...DISCOVERY_IDS.map((id) => tokenPiece('Discoveries', discoveryToken(id), needs('discoveries'))),
  ...TECH_TOKEN_IDS.map((id): Piece => ({
    group: 'Tech Tokens',
    name: TECH_TOKENS[id].name,
    text: TECH_TOKENS[id].text,
    subject: { kind: 'tech-token', id },
    picture: <TechToken id={id} size={SIZE} />,
    inPlay: needs('tech-tokens'),
  })),
  tokenPiece('Other tokens', { kind: 'aftermath' }, needs('moritani')),
  {
    group: 'Other tokens',
    name: 'No-Field',
    text: 'Richese',
    subject: { kind: 'no-field' },
    picture: <NoField value={NO_FIELD_TOKENS.at(-1) ?? null} size={SIZE} />,
    inPlay: needs('richese'),
  },
  {
    group: 'Other tokens',
    name: 'Inflation',
    text: 'CHOAM Charity',
    subject: { kind: 'inflation' },
    picture: <InflationToken side="double" size={SIZE} />,
    inPlay: needs('choam'),
  },
];
