import { Eye, Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Runner, say, TECH_TOKENS, type View } from '../../rules/reference';
import { techTokensOf } from '../table/facts';
import { Facts } from '../table/parts';
import { RuleLink, Sentence } from '../text';
import { Entry } from './parts';
import { Pips } from './RaceStrip';
import styles from './Tracker.module.css';

function listed(phrases: readonly string[]): ReactElement | false {
  return phrases.length > 0 && <Sentence text={say.list(phrases)} />;
}

function SideEntry({ view, side }: { view: View; side: Runner }): ReactElement {
  const { members, held, extras, contested, short, otherWin } = side;
  const tokens = members.flatMap((each) => techTokensOf(view, each));
  const { coalition } = view.pieces;
  const joint = coalition?.members.some((each) => members.includes(each)) && coalition;
  const aside = (
    <>
      {short === 0 || otherWin ? 'Enough to win' : `Needs ${short} more`} <Pips side={side} />
    </>
  );
  return (
    <Entry members={members} aside={aside}>
      <Facts
        rows={[
          ['Holds', listed([...held.map(say.area), ...extras])],
          ['Contests', listed(contested.map(say.area))],
          ['Tech Tokens', listed(tokens.map(({ id }) => TECH_TOKENS[id].name))],
          ['Held together', joint && `${joint.together.length} of the ${joint.target} that would also win`],
          ['Special victory', otherWin && <RuleLink rule={otherWin} />],
        ]}
      />
    </Entry>
  );
}

export function Race({ view }: { view: View }): ReactElement {
  const { sides, atTheEnd } = view.race;
  const { prediction } = view.pieces;
  return (
    <>
      {sides
        .toSorted((a, b) => a.short - b.short)
        .map((side) => (
          <SideEntry key={side.members.join()} view={view} side={side} />
        ))}
      <p className={styles.remark}>
        <Hourglass aria-hidden />
        <span>
          <Sentence
            text={`If turn ${view.finalTurn} ended like this with no side at its target, ${say.factions(atTheEnd.winners)} would win.`}
          />{' '}
          <RuleLink rule={atTheEnd.rule} />
        </span>
      </p>
      {prediction && (
        <p className={styles.remark}>
          <Eye aria-hidden />
          <Sentence text={`The prediction is ${say.faction(prediction.faction)} in turn ${prediction.turn}.`} />
        </p>
      )}
    </>
  );
}
