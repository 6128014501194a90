import type { ReactElement } from 'react';
import { say, type View } from '../../rules/reference';
import type { LocalClock } from '../net/feed';
import { Sentence } from '../text/Sentence';
import { Countdown } from './Countdown';
import styles from './strip.module.css';

function sentenceOf({ result, window, waiting }: View): string {
  if (result) return 'The game is over.';
  if (waiting.length === 0) return window?.title ?? 'The table is playing on.';
  const doings = [...new Set(waiting.map((each) => each.doing))];
  const parts = doings.map((doing) => {
    const factions = waiting.filter((each) => each.doing === doing).map((each) => each.faction);
    return `${say.factions(factions)} ${doing}`;
  });
  return `Waiting for ${parts.join(', and for ')}.`;
}

/** As tall as a reaction window's strip, so that windows come and go without moving anything. */
export function Waiting({ view, clock }: { view: View; clock: LocalClock | null }): ReactElement {
  return (
    <div className={styles.strip} data-waiting>
      <div className={styles.line}>
        <p>
          <Sentence text={sentenceOf(view)} />
        </p>
        {clock && <Countdown clock={clock} />}
      </div>
      {clock?.held && <p className={styles.aside}>Someone is holding the clock.</p>}
    </div>
  );
}
