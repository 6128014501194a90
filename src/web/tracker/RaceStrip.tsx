import { Crown, Eye, Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import { FACTION_NAMES, type Runner, say, TECH_TOKENS, type View } from '../../rules/reference';
import { factionColours, Sigil, TechToken } from '../art';
import { techTokensOf } from '../table/facts';
import styles from './RaceStrip.module.css';

function namesOf({ members }: Runner): string {
  return say.list(members.map((each) => FACTION_NAMES[each]));
}

/** A mark for each stronghold that the side needs: full if held, half if contested. */
export function Pips({ side }: { side: Runner }): ReactElement {
  const count = side.held.length + side.extras.length;
  const stateOf = (at: number): string => (at < count ? 'held' : at < count + side.contested.length ? 'contested' : '');
  return (
    <span className={styles.pips} aria-hidden>
      {Array.from({ length: Math.max(side.target, count) }, (_, at) => (
        <i key={at} data-state={stateOf(at)} />
      ))}
    </span>
  );
}

function Side({ view, side }: { view: View; side: Runner }): ReactElement {
  const { members, held, extras, contested, target, short, otherWin } = side;
  const tokens = members.flatMap((each) => techTokensOf(view, each));
  const wins = short === 0 || otherWin !== null;
  // Several sides that are level get no mark.
  const { winners } = view.race.atTheEnd;
  const outlasts = winners.length > 0 && winners.every((each) => members.includes(each));
  const { prediction } = view.pieces;
  const foretold = prediction && members.includes(prediction.faction) ? prediction.turn : null;
  const summary = [
    `${namesOf(side)}: ${held.length + extras.length} of ${say.count(target, 'stronghold')}`,
    contested.length > 0 && `${contested.length} contested`,
    tokens.length > 0 && say.list(tokens.map(({ id }) => TECH_TOKENS[id].name)),
    wins && 'enough to win',
    outlasts && 'wins if nobody does by the final turn',
    foretold && `predicted to win in turn ${foretold}`,
  ]
    .filter(Boolean)
    .join(', ');
  return (
    <li style={members[0] && factionColours(members[0])} title={summary} data-wins={wins || undefined}>
      <span className="visually-hidden">{summary}</span>
      <span className={styles.face} aria-hidden>
        {members.map((each) => (
          <Sigil key={each} faction={each} size="1.25em" />
        ))}
        <Pips side={side} />
        <span className={styles.tokens}>
          {tokens.map(({ id }) => (
            <TechToken key={id} id={id} size={15} />
          ))}
        </span>
        {wins && <Crown />}
        {outlasts && <Hourglass />}
        {foretold && (
          <b>
            <Eye />
            {foretold}
          </b>
        )}
      </span>
    </li>
  );
}

export function RaceStrip({ view }: { view: View }): ReactElement {
  // In storm order, like the factions above it.
  const rankOf = ({ members }: Runner): number => view.order.findIndex((each) => members.includes(each));
  const sides = view.race.sides.toSorted((a, b) => rankOf(a) - rankOf(b));
  return (
    <section className={styles.strip} aria-label="How close each side is to winning">
      <span className={styles.label} aria-hidden>
        To win
      </span>
      <ul>
        {sides.map((side) => (
          <Side key={side.members.join()} view={view} side={side} />
        ))}
      </ul>
    </section>
  );
}
