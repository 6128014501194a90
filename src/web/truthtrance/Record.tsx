import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type PromiseStanding, say, type View } from '../../rules/reference';
import { Section } from '../table/parts';
import { Sentence } from '../text/Sentence';
import { IconButton } from '../ui';
import { ANSWERS, entriesOf, entriesThisTurn, type Entry, STANDINGS } from './answers';
import styles from './truthtrance.module.css';

export function Standing({ standing }: { standing: PromiseStanding }): ReactElement {
  return (
    <span className={styles.standing} data-promise={standing}>
      {STANDINGS[standing]}
    </span>
  );
}

function sortOf({ about, composed, answer }: Entry): string {
  if (answer === 'unknown') return 'It binds nobody.';
  if (about === 'fact') return composed ? 'The table vouches for it, as things then stood.' : 'On their honour.';
  return composed ? 'A promise for the turn, which the table enforces.' : 'A promise for the turn, on their honour.';
}

function Exchange({ entry }: { entry: Entry }): ReactElement {
  const { asker, respondent, sentence, question, answer, released } = entry;
  const standing = entry.standing ?? (released && 'released');
  return (
    <div className={styles.exchange}>
      <Sentence text={`${say.faction(asker)} asked ${say.faction(respondent)}`} />
      <blockquote>{sentence ? <Sentence text={sentence} /> : question}</blockquote>
      <p>
        <b>{ANSWERS[answer]}.</b> {standing && <Standing standing={standing} />}{' '}
        {standing !== 'released' && <small>{sortOf(entry)}</small>}
      </p>
    </div>
  );
}

/** Every question of the game, with its answer. */
export function TruthRecord({ view }: { view: View }): ReactElement | null {
  const entries = entriesOf(view);
  if (entries.length === 0) return null;
  return (
    <Section title="Truthtrance">
      {[...new Set(entries.map(({ turn }) => turn))].map((turn) => (
        <details key={turn} className={styles.turn} open={turn === view.turn}>
          <summary>{turn === view.turn ? 'This turn' : `Turn ${turn}`}</summary>
          {entries
            .filter((entry) => entry.turn === turn)
            .map((entry) => (
              <Exchange key={entry.at} entry={entry} />
            ))}
        </details>
      ))}
    </Section>
  );
}

/** This turn's answers, beneath the decision, but for the seat's own promises and those of a battle that is over. */
export function LatestAnswers({ view }: { view: View }): ReactElement {
  const [dismissed, setDismissed] = useState<number[]>([]);
  const planned = view.prompt?.kind === 'plan' && view.battle?.area;
  const isFought = ({ about, battle }: Entry): boolean =>
    Boolean(about !== 'fact' && battle && battle !== view.battle?.area && !view.conflicts.includes(battle));
  const entries = entriesThisTurn(view).filter(
    (entry) => entry.answer !== 'unknown' && !entry.standing && !isFought(entry) && !dismissed.includes(entry.at),
  );
  return (
    <>
      {entries.map((entry) => (
        <section
          key={entry.at}
          className={styles.answer}
          data-first={(planned && entry.battle === planned) || undefined}
          aria-label="Truthtrance answer"
        >
          <Exchange entry={entry} />
          <IconButton label="Dismiss this answer" onClick={() => setDismissed([...dismissed, entry.at])}>
            <X />
          </IconButton>
        </section>
      ))}
    </>
  );
}
