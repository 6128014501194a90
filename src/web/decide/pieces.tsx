import type { ReactElement } from 'react';
import { type CardId, CARDS } from '../../rules/reference';
import { TreacheryCard } from '../art';

export function CardFace({ card, ...rest }: { card: CardId; selected?: boolean; disabled?: boolean }): ReactElement {
  const { name, type, subtitle } = CARDS[card];
  return <TreacheryCard kind={card} name={name} type={type} subtitle={subtitle} size="small" {...rest} />;
}
