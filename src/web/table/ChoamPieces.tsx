import type { ReactElement } from 'react';
import { FACTION_INFO, type FactionId, type Note, type Pieces, say, type View } from '../../rules/reference';
import { InflationToken } from '../art';
import { RuleLink, Sentence } from '../text';
import { Enlarge } from '../text/Enlarge';
import { CardFace, Section } from './parts';
import styles from './sheets.module.css';

/** The side that is up, while the token is on the table. */
export function inflationSide({ inflation }: Pieces): 'double' | 'cancel' | undefined {
  return typeof inflation === 'object' ? inflation.side : undefined;
}

/** The notes that no piece here is drawn beside. */
export function plainNotes({ notes }: View): Note[] {
  return notes.filter((note) => !note.piece);
}

function Inflation({ view, note }: { view: View; note: Note }): ReactElement {
  const side = inflationSide(view.pieces);
  const advantage = FACTION_INFO[note.faction].advantages.find((each) => each.id === 'inflation');
  return (
    <Section title={note.label}>
      <div className={styles.piece} data-idle={!side || undefined}>
        <Enlarge subject={{ kind: 'inflation' }} label="Inflation">
          <InflationToken side={side ?? 'double'} size={44} />
        </Enlarge>
        <p>
          {side && 'Charity: '}
          {note.text} {advantage && <RuleLink rule={advantage.rule} />}
        </p>
      </div>
    </Section>
  );
}

/** The Inflation token and the Worthless cards whose powers still hold, for one faction or the whole table. */
export function ChoamPieces({ view, faction }: { view: View; faction?: FactionId }): ReactElement {
  const notes = view.notes.filter((note) => !faction || note.faction === faction);
  const inflation = notes.find((note) => note.piece === 'inflation');
  const lasting = [...new Set(view.pieces.lastingPowers?.map(({ power }) => power))]
    .map((card) => ({ card, effects: notes.filter((note) => note.piece === card) }))
    .filter(({ effects }) => effects.length > 0);
  return (
    <>
      {lasting.length > 0 && (
        <Section title="Powers in force">
          {lasting.map(({ card, effects }) => (
            <div key={card} className={styles.piece}>
              <CardFace id={card} />
              <p>
                <Sentence text={effects.map((note) => `${say.faction(note.faction)}: ${note.text}.`).join(' ')} />
              </p>
            </div>
          ))}
        </Section>
      )}
      {inflation && <Inflation view={view} note={inflation} />}
    </>
  );
}
