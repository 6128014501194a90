import type { ReactElement } from 'react';
import { type FactionId, NO_FIELD_TOKENS, say, type View } from '../../rules/reference';
import { NoField } from '../art';
import { RuleLink, Sentence } from '../text';
import { Enlarge } from '../text/Enlarge';
import { Hand, Section } from './parts';
import styles from './sheets.module.css';

function lastShipped({ pieces: { noField }, stacks }: View): string {
  if (!noField) return 'None has been shipped yet.';
  const token = noField.value === null ? 'A token' : `The ${noField.value}`;
  const stack = stacks.find((each) => each.noField);
  if (stack) return `${token} lies face down ${say.inPlace(stack.place)}.`;
  return `${token} was shipped last, and ${noField.revealed ? 'has been revealed' : 'came back unseen'}.`;
}

function NoFields({ view }: { view: View }): ReactElement {
  const last = view.pieces.noField;
  return (
    <Section title="No-Field tokens">
      <div className={styles.piece}>
        <Enlarge subject={{ kind: 'no-field' }} label="No-Field tokens">
          {last ? (
            <NoField value={last.value} size={44} />
          ) : (
            NO_FIELD_TOKENS.map((value) => <NoField key={value} value={value} size={44} label={`The ${value}`} />)
          )}
        </Enlarge>
        <p className={styles.quiet}>
          <Sentence text={lastShipped(view)} /> <RuleLink rule="RICH-29" />
        </p>
      </div>
    </Section>
  );
}

export function RichesePieces({ view, faction }: { view: View; faction: FactionId }): ReactElement | null {
  const { cache } = view.pieces;
  if (faction !== 'richese' || !cache) return null;
  return (
    <>
      <NoFields view={view} />
      <Section title={`Cache: ${say.count(cache.size, 'card')}`}>
        {cache.cards ? (
          <Hand cards={cache.cards} />
        ) : (
          <div className={styles.pile}>
            <Hand cards={[]} unknown={cache.size} />
          </div>
        )}
        {cache.lotWaits && <p className={styles.quiet}>One will be auctioned after the other cards.</p>}
      </Section>
    </>
  );
}
