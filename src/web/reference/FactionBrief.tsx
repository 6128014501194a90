import type { ReactElement } from 'react';
import { type AdvantageInfo, FACTION_BRIEFS, FACTION_INFO, type FactionId, LEADERS } from '../../rules/reference';
import { Spice } from '../art';
import { FactionBanner } from '../art/FactionBanner';
import { Facts, LeaderButton, Section } from '../table/parts';
import sheets from '../table/sheets.module.css';
import { RuleLink, Sentence } from '../text';
import { Tiles } from './Gallery';
import { PIECES } from './pieces';
import { meets, type Scope } from './scope';
import { WORLDS } from '../../rules/reference';

function Powers({
  title,
  powers,
  marked,
}: {
  title: string;
  powers: AdvantageInfo[];
  marked: boolean;
}): ReactElement | null {
  if (powers.length === 0) return null;
  return (
    <Section title={title}>
      <ul className={sheets.entries}>
        {powers.map(({ id, name, text, rule, advanced, alliance, lostFor }) => (
          <li key={id}>
            <b>{name}</b> {marked && advanced && <span className={sheets.tag}>Advanced</span>}{' '}
            {alliance === 'shared' && <span className={sheets.tag}>Yours and your ally’s</span>}{' '}
            {lostFor && <span className={sheets.tag}>Karama can cancel</span>}
            <p>
              <Sentence text={text} /> <RuleLink rule={rule} />
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** A faction's sheet as it is before any game. */
export function FactionBrief({ id, scope }: { id: FactionId; scope: Scope }): ReactElement {
  const { summary, freeRevivals, advantages } = FACTION_INFO[id];
  const { start, wins, karama, traitors, handLimit, startingCards, rule } = FACTION_BRIEFS[id];
  const { rules } = scope;
  const fact = (key: 'forces' | 'onMap'): ReactElement => {
    const [basic, advanced] = [start.basic[key], start.advanced[key]];
    return (
      <Sentence text={rules ? start[rules][key] : basic === advanced ? basic : `${basic}. Advanced: ${advanced}`} />
    );
  };
  const inPlay = advantages.filter(({ advanced }) => !advanced || rules !== 'basic');
  const usual = inPlay.filter((each) => each.id !== karama);
  const leaders = LEADERS.filter(
    ({ faction, sharedBy = [faction], sixth }) => sharedBy.includes(id) && !(sixth && rules === 'basic'),
  );
  const worlds = PIECES.filter(({ subject }) => subject.kind === 'world' && WORLDS[subject.id].native === id).filter(
    (each) => each.inPlay({ ...scope, factions: [id] }),
  );
  return (
    <div className={sheets.sheet} data-faction-brief={id}>
      <FactionBanner faction={id} />
      <p>{summary}</p>
      {!meets(scope, [id]) && <p className={sheets.quiet}>They are not at this table.</p>}
      <Section title="How they win">
        <p>
          {wins} <RuleLink rule="WIN-2" />
        </p>
      </Section>
      <Section title="Set-up">
        <Facts
          rows={[
            ['Spice', <Spice amount={start[rules ?? 'basic'].spice} />],
            ['Forces', fact('forces')],
            ['On the map', fact('onMap')],
            ['Free revivals', freeRevivals],
            ['Cards', `${startingCards} to start, and at most ${handLimit}`],
            ['Traitors', traitors],
            ['In full', <RuleLink rule={rule} />],
          ]}
        />
      </Section>
      <Section title="Leaders">
        <div className={sheets.leaders}>
          {leaders.map((each) => (
            <LeaderButton
              key={each.id}
              id={each.id}
              note={each.sharedBy ? 'Set aside' : each.sixth && !rules ? 'Advanced' : undefined}
            />
          ))}
        </div>
      </Section>
      <Powers title="Advantages" powers={usual.filter(({ alliance }) => !alliance)} marked={!rules} />
      <Powers title="With an ally" powers={usual.filter(({ alliance }) => alliance)} marked={!rules} />
      <Powers title="Karama" powers={inPlay.filter((each) => each.id === karama)} marked={!rules} />
      {worlds.length > 0 && (
        <Section title={worlds.length > 1 ? 'Homeworlds' : 'Homeworld'}>
          <Tiles pieces={worlds} />
        </Section>
      )}
    </div>
  );
}
