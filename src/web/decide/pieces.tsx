import type { ComponentProps, ReactElement } from 'react';
import { type CardId, CARDS, leader, type LeaderId } from '../../rules/reference';
import { LeaderDisc, TreacheryCard } from '../art';

export function CardFace({ card, ...rest }: { card: CardId; selected?: boolean; disabled?: boolean }): ReactElement {
  const { name, type, subtitle } = CARDS[card];
  return <TreacheryCard kind={card} name={name} type={type} subtitle={subtitle} size="small" {...rest} />;
}

type DiscLook = Pick<ComponentProps<typeof LeaderDisc>, 'dead' | 'traitor' | 'size'>;

export function Disc({ id, ...look }: { id: LeaderId } & DiscLook): ReactElement {
  const { faction, name, strength } = leader(id);
  return <LeaderDisc faction={faction} name={name} strength={strength} {...look} />;
}
