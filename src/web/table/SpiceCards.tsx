import type { ReactElement } from 'react';
import {
  areaName,
  blowOf,
  DISCOVERY_CARDS,
  DISCOVERY_TYPES,
  GREAT_MAKER,
  plainText,
  SANDTROUT,
  say,
  type SpiceCard as SpiceCardId,
  type View,
} from '../../rules/reference';
import { type CardSize, SpiceCard } from '../art';
import { TokenIcon } from '../art/Token';
import { RuleLink, Sentence } from '../text';
import { Enlarge } from '../text/Enlarge';
import sheets from './sheets.module.css';
import styles from './tokens.module.css';

export function spiceCardName(card: SpiceCardId): string {
  const blow = blowOf(card);
  return blow ? areaName(blow.territory) : plainText(say.spiceCard(card)).replace(/^the /, '');
}

export function SpiceCardFace({ card, size }: { card: SpiceCardId; size?: CardSize }): ReactElement {
  const blow = blowOf(card);
  const type = DISCOVERY_CARDS[card]?.type;
  const creature = card === SANDTROUT ? 'sandtrout' : 'worm';
  return (
    <span className={styles.spiceCard} data-great={card === GREAT_MAKER || undefined}>
      <SpiceCard name={spiceCardName(card)} size={size} amount={blow?.amount} creature={blow ? undefined : creature} />
      {type && <TokenIcon token={{ kind: 'discovery', id: null, type }} size={30} label="Discovery" />}
    </span>
  );
}

/** What a card of the Discoveries does beyond its name. */
export function specialText(card: SpiceCardId): [text: string, rule: string] | undefined {
  if (card === GREAT_MAKER)
    return ['a worm, after which the factions vote on a Nexus and Fremen reserves may ride.', 'DISC-8'];
  const [discovery, blow] = [DISCOVERY_CARDS[card], blowOf(card)];
  if (!discovery || !blow) return undefined;
  const token = `a ${DISCOVERY_TYPES[discovery.type].name} token is put in ${say.place(discovery.tokenAt)}`;
  return [
    `forces and spice in ${say.area(blow.territory)} are lost, ${say.spice(blow.amount)} blows there, and ${token}.`,
    'DISC-3',
  ];
}

/** The Spice cards that the viewer can see. */
export function SpiceCards({ view: { spicePiles, nextSpiceCard } }: { view: View }): ReactElement {
  const shown = [
    ...spicePiles.map(({ top }, index) => ({
      card: top,
      caption: spicePiles.length > 1 ? `Pile ${'AB'.charAt(index)}` : 'Last card',
    })),
    { card: nextSpiceCard, caption: 'Next card' },
  ].flatMap(({ card, caption }) => (card ? [{ card, caption, special: specialText(card) }] : []));
  return (
    <>
      <div className={styles.captioned}>
        {shown.map(({ card, caption }) => (
          <figure key={caption}>
            <Enlarge subject={{ kind: 'spice-card', id: card }}>
              <SpiceCardFace card={card} />
            </Enlarge>
            <figcaption>{caption}</figcaption>
          </figure>
        ))}
      </div>
      {shown.map(
        ({ caption, special }) =>
          special && (
            <p key={caption} className={sheets.quiet}>
              <Sentence text={`${caption}: ${special[0]}`} /> <RuleLink rule={special[1]} />
            </p>
          ),
      )}
    </>
  );
}
