import { Fragment, type ReactElement } from 'react';
import type { Settings } from '../../protocol';
import { type AdvantageInfo, FACTION_INFO, type FactionId, plainText } from '../../rules/reference';
import { factionColours, Sigil } from '../art';
import { Dialog } from '../ui';
import styles from './Factions.module.css';

interface FactionDialogProps {
  faction: FactionId;
  rules: Settings['rules'];
  onClose(): void;
}

export function FactionDialog({ faction, rules, onClose }: FactionDialogProps): ReactElement {
  const { name, summary, freeRevivals, advantages } = FACTION_INFO[faction];
  const groups: [string, AdvantageInfo[]][] = [
    ['Advantages', advantages.filter((each) => !each.advanced && !each.alliance)],
    ['For an ally', advantages.filter((each) => !each.advanced && each.alliance)],
    [
      `In the Advanced game${rules === 'basic' ? ', not at this table' : ''}`,
      advantages.filter((each) => each.advanced),
    ],
  ];
  const title = (
    <>
      <Sigil faction={faction} size={32} /> {name}
    </>
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <div className={styles.sheet} style={factionColours(faction)}>
        <p>
          {summary} Free revivals each turn: {freeRevivals}.
        </p>
        {groups
          .filter(([, listed]) => listed.length > 0)
          .map(([heading, listed]) => (
            <section key={heading}>
              <h3>{heading}</h3>
              <dl>
                {listed.map((advantage) => (
                  <Fragment key={advantage.id}>
                    <dt>{advantage.name}</dt>
                    <dd>{plainText(advantage.text)}</dd>
                  </Fragment>
                ))}
              </dl>
            </section>
          ))}
      </div>
    </Dialog>
  );
}
