import { create } from 'zustand';
import type {
  BattleReport,
  CardId,
  FactionId,
  LeaderId,
  LogLine,
  NexusCardId,
  SpiceCard,
  TechTokenId,
  WorldId,
} from '../../rules/reference';
import type { Power } from '../art';
import type { Token } from '../art/Token';

/** Something that a player can open and read about. */
export type Subject =
  | { kind: 'card'; id: CardId }
  | { kind: 'faction'; id: FactionId }
  | { kind: 'leader'; id: LeaderId }
  | { kind: 'token'; token: Token }
  | { kind: 'world'; id: WorldId }
  | { kind: 'nexus-card'; id: NexusCardId }
  | { kind: 'spice-card'; id: SpiceCard }
  | { kind: 'tech-token'; id: TechTokenId }
  | { kind: 'no-field' | 'inflation' | 'reference' }
  | { kind: 'rule'; id: string }
  | { kind: 'line'; line: LogLine }
  | Power
  | { kind: 'battle'; report: BattleReport }
  | { kind: 'mine' | 'factions' | 'log' | 'table' | 'tracker' };

/** What is being read, last, after the pages that led to it. The table shows it in a dialog. */
export const useLookup = create<{ trail: Subject[] }>(() => ({ trail: [] }));

export function lookUp(subject: Subject): void {
  useLookup.setState(({ trail }) => ({ trail: [...trail, subject] }));
}

export function lookBack(): void {
  useLookup.setState(({ trail }) => ({ trail: trail.slice(0, -1) }));
}

export function closeLookup(): void {
  useLookup.setState({ trail: [] });
}
