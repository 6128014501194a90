// Options that stand for a piece other than a leader or a Treachery card.
import type { ReactElement } from 'react';
import { type ChoiceField, NO_FIELD_TOKENS, SKILL_IDS, STRONGHOLD_CARD_IDS } from '../../../rules/reference';
import { InflationToken, NoField, type Power } from '../../art';
import { TokenIcon } from '../../art/Token';
import { tokenWithId } from '../../text/tokens';

/** The card that takes the place of an option's words. */
export function powerOf({ key }: ChoiceField, option: string): Power | undefined {
  const skill = key === 'skill' && SKILL_IDS.find((id) => id === option);
  if (skill) return { kind: 'skill', id: skill };
  const stronghold = key === 'stronghold' && STRONGHOLD_CARD_IDS.find((id) => id === option);
  return stronghold ? { kind: 'stronghold', id: stronghold } : undefined;
}

export function noFieldOf({ key }: ChoiceField, option: string): number | undefined {
  return key === 'token' ? NO_FIELD_TOKENS.find((value) => String(value) === option) : undefined;
}

/** The token that goes before an option's words. */
export function tokenOf(field: ChoiceField, option: string): ReactElement | undefined {
  const value = noFieldOf(field, option);
  if (value !== undefined) return <NoField value={value} size={28} />;
  const ambassador = field.key === 'ambassador' && tokenWithId(option);
  if (ambassador) return <TokenIcon token={ambassador} size={22} />;
  const inflating = field.key === 'side' && (option === 'double' || option === 'cancel');
  return inflating ? <InflationToken side={option} size={28} /> : undefined;
}
