import type { ReactElement } from 'react';
import { say, type View } from '../../rules/reference';
import { foreseenValue } from '../battle/facts';
import { Facts, Section } from '../table/parts';
import { Sentence } from '../text';
import { TruthRecord } from '../truthtrance/Record';
import styles from './Tracker.module.css';

type Dated = [turn: number, text: string];

function foreseen({ tracker, battle, turn }: View): Dated[] {
  const open = battle && !battle.report ? [battle.aggressor, battle.defender] : [];
  const now = open.flatMap(({ faction, foreseen: first, foreseenAlso }) =>
    [first, foreseenAlso].flatMap((each) =>
      battle && each && each.value !== null ? [{ ...each, turn, area: battle.area, of: faction }] : [],
    ),
  );
  return [...tracker.foresights, ...now].map((each) => [
    each.turn,
    `The ${each.element} of ${say.faction(each.of)} ${say.inArea(each.area)}: ${foreseenValue(each) ?? 'none'}`,
  ]);
}

function fromTupile({ pieces }: View): Dated[] {
  return (pieces.intelligence ?? []).flatMap(({ turn, faction, answer }): Dated[] =>
    answer
      ? [[turn, `${say.faction(faction)} held ${say.spice(answer.spice)} and ${say.count(answer.cards, answer.kind)}`]]
      : [],
  );
}

function aboutTraitors({ pieces }: View): Dated[] {
  return [
    ...(pieces.traitorsSeen ?? []).map(({ turn, by, holder, leader }): Dated => [
      turn,
      `${say.faction(by)} saw ${say.leader(leader)} with ${say.faction(holder)}`,
    ]),
    ...(pieces.traitorAnswers ?? []).map(({ turn, by, asked, holds }): Dated => [
      turn,
      `${say.faction(asked)} held ${holds ? 'a' : 'no'} Traitor card for a leader of ${say.faction(by)}`,
    ]),
  ];
}

export function Answers({ view }: { view: View }): ReactElement {
  const groups = Object.entries({
    Prescience: foreseen(view),
    Tupile: fromTupile(view),
    'Traitor cards': aboutTraitors(view),
  }).filter(([, lines]) => lines.length > 0);
  if (groups.length + view.truths.length === 0)
    return (
      <p className={styles.quiet}>
        Nothing yet. Answers to Truthtrance, Prescience and other questions are kept here with their turns.
      </p>
    );
  return (
    <>
      {groups.map(([title, lines]) => (
        <Section key={title} title={title}>
          <Facts
            rows={lines
              .toSorted(([a], [b]) => a - b)
              .toReversed()
              .map(([turn, text]) => [`Turn ${turn}`, <Sentence text={text} />])}
          />
        </Section>
      ))}
      <TruthRecord view={view} />
    </>
  );
}
