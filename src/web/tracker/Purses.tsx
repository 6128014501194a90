import type { ReactElement } from 'react';
import { blowOf, isWorm, type Range, say, type SpiceCard, spiceCardsLeft, type View } from '../../rules/reference';
import { SpiceIcon } from '../art';
import { Facts, Section } from '../table/parts';
import { Sentence } from '../text';
import { Entry, rivalsOf } from './parts';
import styles from './Tracker.module.css';
import { rangeText, tallied } from './words';

function Amount({ range }: { range: Range | undefined }): ReactElement {
  if (!range) return <>Not counted</>;
  return (
    <b className={styles.amount}>
      <SpiceIcon /> {rangeText(range)}
      <span className="visually-hidden"> spice</span>
    </b>
  );
}

function listed(cards: readonly SpiceCard[]): ReactElement | false {
  const names = tallied(cards.toSorted()).map(([card, count]) => {
    const amount = blowOf(card)?.amount;
    return `${say.spiceCard(card)}${amount ? `\u00a0${say.spice(amount)}` : ''}${count > 1 ? `\u00a0×${count}` : ''}`;
  });
  return cards.length > 0 && <Sentence text={names.join(', ')} />;
}

export function Purses({ view }: { view: View }): ReactElement {
  const { spice, spiceCards } = view.tracker;
  const left = spiceCardsLeft(view);
  const unsure = spice.alliances.filter(({ members }) =>
    members.every((each) => spice.factions[each]?.[0] !== spice.factions[each]?.[1]),
  );
  return (
    <>
      {rivalsOf(view).map(({ id, bribes }) => (
        <Entry key={id} members={[id]} aside={<Amount range={spice.factions[id]} />}>
          {bribes > 0 && (
            <p>
              <Sentence text={`And ${say.spice(bribes)} that waits for the Mentat Pause`} />
            </p>
          )}
        </Entry>
      ))}
      {unsure.map(({ members, range }) => (
        <Entry key={members.join()} members={members} aside={<Amount range={range} />} />
      ))}
      <p className={styles.quiet}>
        Counted from the payments that you saw. A range follows a hidden one, such as a price that allies may have
        split.
      </p>
      <Section title="Spice deck">
        <Facts
          rows={[
            ['Next', listed(view.nextSpiceCard ? [view.nextSpiceCard] : [])],
            ['Worms', `${left.filter(isWorm).length} among the ${say.count(left.length, 'card')} to come`],
            ['To come', listed(left)],
            ['Turned', listed(spiceCards)],
          ]}
        />
      </Section>
    </>
  );
}
